--TEST--
mb_substr finds characters in any order in a string that it has seen before
--FILE--
<?php
mt_srand(3);
foreach (["a\u{e9}b\u{20ac}\u{1f600} plain words", 'only ASCII ', "bad \xff\xc3 \u{e9}"] as $piece) {
    foreach ([1, 40] as $times) {
        $text = str_repeat($piece, $times);
        $slices = [];
        for ($i = 0, $at = 0; $i < 300; $i++) {
            $at = mt_rand(0, 9) ? $at + mt_rand(-3, 5) : mt_rand(-20, strlen($text) + 5);
            $slices[] = mb_substr($text, $at, mt_rand(-2, 12));
        }
        echo crc32(implode('|', $slices)), ' ', mb_strwidth($text), ' ', mb_stripos($text, 'A', 1), "\n";
    }
}
--EXPECT--
1233011871 18 8
1189108223 720 8
2052563081 11 5
713610144 440 5
521544225 8 1
1946654550 320 1
