--TEST--
Searches find the same starts before and after a pattern is compiled to bytecode
--FILE--
<?php
mt_srand(11);
$pieces = ['bot', 'Crawler', 'spid', 'a', 'é', ' ', ' ', "\r\n", "\n", '@', '.org', '12', '{{', '{', '?', '&k=', '`', '[', 'Z'];
$pieces[4] = "\u{e9}";
$patterns = ['/bot|crawler|spider/i', '/\r?\n/', '/[?&](\w+)=([^&]*)/', '/(\w+)@(\w*)\.org/', '/\b\w{4}\b/', '/\{\{|\{%/', '/^\d+/m',
    '/[A-Z]\w+/', '/[^\x00-\x7f]+/u', '/\pL+\d/u', '/[a-z]*?\d$/', '/(?:(a)|(b))o?t?\B/', '/[a-z]*/', '/[@\[`{]a/i', '/\w+?@/', '/[a-z]\K\s\z/'];
$subjects = [];
for ($i = 0; $i < 300; $i++) {
    for ($subject = ''; mt_rand(0, 12);) {
        $subject .= $pieces[mt_rand(0, count($pieces) - 1)];
    }
    $subjects[] = $subject;
}
foreach ($patterns as $pattern) {
    $digests = [];
    for ($round = 0; $round < 2; $round++) {
        $results = array_map(fn ($subject) => [preg_match_all($pattern, $subject, $found, PREG_OFFSET_CAPTURE), $found], $subjects);
        $digests[] = crc32(serialize($results));
        preg_match_all($pattern, str_repeat(implode($subjects), $round ? 0 : 150));
    }
    echo $pattern, ' ', implode(' ', $digests), "\n";
}
--EXPECT--
/bot|crawler|spider/i 1985414916 1985414916
/\r?\n/ 3604230273 3604230273
/[?&](\w+)=([^&]*)/ 804952784 804952784
/(\w+)@(\w*)\.org/ 2021076444 2021076444
/\b\w{4}\b/ 3027159713 3027159713
/\{\{|\{%/ 3493198647 3493198647
/^\d+/m 3583463451 3583463451
/[A-Z]\w+/ 750675700 750675700
/[^\x00-\x7f]+/u 1048627352 1048627352
/\pL+\d/u 3191726697 3191726697
/[a-z]*?\d$/ 2541002724 2541002724
/(?:(a)|(b))o?t?\B/ 4253969652 4253969652
/[a-z]*/ 1416217849 1416217849
/[@\[`{]a/i 909115141 909115141
/\w+?@/ 4094463423 4094463423
/[a-z]\K\s\z/ 3416754766 3416754766
