--TEST--
Conversions, case, slices and filters
--FILE--
<?php
$text = "Stra\u{df}e \u{65e5}\u{672c}\u{8a9e} \u{3a3}\u{391}\u{3a3}";
foreach (['UTF-16LE', 'SJIS', 'EUC-JP', 'EUC-JP-2004', 'ISO-2022-JP', 'UTF-7', 'ISO-8859-1'] as $encoding) {
    $bytes = mb_convert_encoding($text, $encoding);
    echo $encoding, ' ', bin2hex($bytes), ' ', mb_strlen($bytes, $encoding), ' ', bin2hex(mb_substr($bytes, 7, 2, $encoding)), "\n";
}
echo json_encode([mb_strtoupper($text), mb_convert_case($text, MB_CASE_TITLE), mb_strimwidth($text, 0, 12, '~'), mb_stripos($text, "\u{3c3}"), mb_scrub("a\xF0\x9F\x98b\xFF"),
    mb_ereg_replace('(\w)\s', '<\1>', $text), bin2hex(iconv('UTF-8', 'CP1252//TRANSLIT', "\u{20ac}\u{201c}")),
    filter_var_array(['a' => ' 12', 'b' => 'x@example.org', 'c' => '10.0.0.1'], ['a' => FILTER_VALIDATE_INT, 'b' => FILTER_VALIDATE_EMAIL, 'c' => ['filter' => FILTER_VALIDATE_IP, 'flags' => FILTER_FLAG_NO_PRIV_RANGE]]),
    json_decode('[[1]]', true, 2), json_last_error_msg()], JSON_PRETTY_PRINT);
--EXPECT--
UTF-16LE 5300740072006100df0065002000e5652c679e8a2000a3039103a303 14 e5652c67
SJIS 537472613f652093fa967b8cea2083b0839f83b0 14 93fa967b
EUC-JP 537472618fa9ce6520c6fccbdcb8ec20a6b2a6a1a6b2 14 c6fccbdc
EUC-JP-2004 53747261a9d56520c6fccbdcb8ec20a6b2a6a1a6b2 14 c6fccbdc
ISO-2022-JP 537472613f65201b2442467c4b5c386c1b2842201b24422632262126321b2842 14 1b2442467c4b5c1b2842
UTF-7 537472612b414e382d65202b5a65566e4c497165202b41364d446b514f6a2d 14 2b5a65566e4c412d
ISO-8859-1 53747261df65203f3f3f203f3f3f 14 3f3f
[
    "STRASSE \u65e5\u672c\u8a9e \u03a3\u0391\u03a3",
    "Stra\u00dfe \u65e5\u672c\u8a9e \u03a3\u03b1\u03c2",
    "Stra\u00dfe \u65e5\u672c~",
    11,
    "a?b?",
    "Stra\u00df<e>\u65e5\u672c<\u8a9e>\u03a3\u0391\u03a3",
    "8093",
    {
        "a": 12,
        "b": "x@example.org",
        "c": false
    },
    null,
    "Maximum stack depth exceeded"
]
