--TEST--
Searches and case changes agree with PHP on either side of their fast paths
--FILE--
<?php
mt_srand(5);
$results = [];
for ($round = 0; $round < 600; $round++) {
    $text = str_repeat(['a', 'Z', '@', '{', "\xc1", "\xe1"][$round % 6], mt_rand(1, 700));
    for ($changes = mt_rand(0, 3); $changes > 0; $changes--) {
        $text[mt_rand(0, strlen($text) - 1)] = ['q', 'Q', '[', '`', "\0", "\xff"][mt_rand(0, 5)];
    }
    $other = substr_replace(strtoupper($text), 'q', mt_rand(0, strlen($text)), 1);
    $offset = mt_rand(0, strlen($text));
    $results[] = [strtolower($text), strtoupper($text), substr_count($text, 'q', $offset), substr_count($text, "\xe1"), strrpos($text, 'q', -$offset),
        strrpos($text, "\xff", $offset), strrchr($text, "\0"), stripos($text, 'Qa', $offset), strpos($text, 'qZ'), strcasecmp($text, $other),
        strncmp($text, $other, $offset), strcspn($text, "q\xff", $offset), strspn($text, "aZ\xc1"), array_unique([$offset, "$offset", $text, 1.0, 1])];
}
echo md5(serialize($results)), "\n";
--EXPECT--
d5a0dfe9d1cf62a387e6cd3b0b3e066f
