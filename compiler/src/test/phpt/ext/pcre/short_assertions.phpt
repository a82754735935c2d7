--TEST--
Assertions of one byte, and patterns that end at the end, match as in PCRE2
--FILE--
<?php
$subjects = ['', 'a', "a.js\n", 'x.json a.js', "\u{e9}a, \u{e9}.b\\,c ,", "ab\nab\n\n", str_repeat("\u{20ac}", 30) . 'a'];
$patterns = ['/(?<!\s)[,.](?=\w)/', '/(?<![\\\\a])./u', '/\w+(?!,)/', '/(?<=[ab])(?!.)/', '/(?![^a])/u', '/\.(js|css)$/', '/.{2}a?\z/u', '/x|b$/', '/(?:b$)?/', '/ab$/m'];
foreach ($patterns as $pattern) {
    $digests = [];
    // The second time, the pattern has been compiled to bytecode.
    foreach ([30_000, 0] as $calls) {
        $digests[] = crc32(serialize(array_map(fn ($subject) => [preg_match_all($pattern, $subject, $found, PREG_OFFSET_CAPTURE), $found], $subjects)));
        for (; $calls > 0; $calls--) {
            preg_match($pattern, 'a,b.js ab');
        }
    }
    echo $pattern, ' ', implode(' ', $digests), "\n";
}
--EXPECT--
/(?<!\s)[,.](?=\w)/ 1725617884 1725617884
/(?<![\\a])./u 3423067098 3423067098
/\w+(?!,)/ 2799442265 2799442265
/(?<=[ab])(?!.)/ 1664489424 1664489424
/(?![^a])/u 251614824 251614824
/\.(js|css)$/ 1121453365 1121453365
/.{2}a?\z/u 2882946698 2882946698
/x|b$/ 317365685 317365685
/(?:b$)?/ 2798412848 2798412848
/ab$/m 1678658581 1678658581
