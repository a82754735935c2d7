--TEST--
Random patterns match as they do in PCRE2
--FILE--
<?php
// Seeded random patterns. Each line is a digest of what PCRE2 gives for a hundred of them.
function roll(int $sides): int
{
    static $state = 20250;
    $state = ($state * 1103515245 + 12345) & 0x7fffffff;
    return ($state >> 8) % $sides;
}

function pick(string $choices): string
{
    $all = explode(" ", str_replace("%", "\u{e9}", $choices));
    return $all[roll(count($all))];
}

function piece(int $depth): string
{
    $kind = roll($depth > 2 ? 12 : 18);
    if ($kind < 10) {
        $atom = pick('a a b b c ab A . . \w \d \s \W [ab] [^a] [a-c\n] % [^%] \pL \R \3 (?2)');
    } elseif ($kind < 12) {
        return pick('^ $ \b \B \A \z \Z \K (?<=a) (?<!b|cc) (?<=a{1,2}) (?i) (*:m) (*F)');
    } elseif ($kind < 17) {
        $atom = pick('( ( ( (?: (?: (?> (?= (?! (?|') . pattern($depth + 1) . ')';
    } else {
        $atom = pick('(?(3) (?(?=a) (?(?!b)') . piece($depth + 1) . '|' . piece($depth + 1) . ')';
    }
    return roll(2) ? $atom : $atom . pick('* + ? * + ? {2} {0,2} {2,}') . ['', '', '?', '+'][roll(4)];
}

function pattern(int $depth): string
{
    $pattern = piece($depth);
    while (roll(5) < 3) {
        $pattern .= (roll(4) ? '' : '|') . piece($depth);
    }
    return $pattern;
}

for ($round = 0; $round < 7; $round++) {
    $results = '';
    for ($i = 0; $i < 100; $i++) {
        // Patterns with no references take other paths through the optimiser.
        $pattern = $i % 2 ? '(?(DEFINE)(x)(a|b(?2)?c))(a)?(?:' . pattern(0) . ')'
            : str_replace(['\3', '(?2)', '(?(3)'], ['c', 'b', '(?:'], pattern(0));
        $pattern = "/$pattern/" . pick('u S S i m s su U D');
        // Some are used until they are compiled to bytecode.
        for ($j = $i % 9 ? 0 : 4000; $j > 0; $j--) {
            @preg_match_all($pattern, "ab c\nA1ba");
        }
        for ($j = 0; $j < 4; $j++) {
            for ($subject = ''; roll(8);) {
                $subject .= pick("a a a b b c A 1 - \n %");
            }
            $count = @preg_match_all($pattern, $subject, $matches, PREG_SET_ORDER | PREG_OFFSET_CAPTURE);
            $results .= $pattern . json_encode([$subject, $count, $count ? $matches : null], JSON_INVALID_UTF8_SUBSTITUTE) . "\n";
        }
    }
    echo crc32($results), "\n";
}
--EXPECT--
1006639757
1167022754
397989278
2620609861
1607118822
3093570519
2676498501
