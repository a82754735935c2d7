--TEST--
String functions give PHP's results at every length and alignment
--FILE--
<?php
// Seeded random strings whose lengths and matches fall on each side of a word's eight bytes.
function roll(int $sides): int
{
    static $state = 77;
    $state = ($state * 1103515245 + 12345) & 0x7fffffff;
    return ($state >> 8) % $sides;
}

function text(int $pieces): string
{
    $all = ['a', 'a', 'b', 'A', 'Z', 'z', '@', '[', '`', '{', ' ', ',', '"', "'", '&', '<', '=', '>', '?', '/', '\\', "\0", "\1", "\n", "\x7f", '!', '#', "\u{e9}", "\u{20ac}", 'plain text'];
    for ($text = ''; $pieces > 0; $pieces--) {
        $text .= roll(200) ? $all[roll(count($all))] : chr(128 + roll(128));
    }
    // What follows a string in its array must not be seen.
    return substr($text . $all[roll(count($all))], 0, strlen($text));
}

$cases = [
    'search' => fn ($text, $part) => [strpos($text, $part), strrpos($text, $part), stripos($text, $part), strripos($text, $part), strrchr($text, $part),
        str_starts_with($text, $part), str_ends_with($text, $part), substr_count($text, $part ?: ','), strcspn($text, $part), strspn($text, $part)],
    'case' => fn ($text, $part) => [strtolower($text), strtoupper($text), strcasecmp($text, strtoupper($text) . $part) <=> 0, strcasecmp($text, $part) <=> 0],
    'split' => fn ($text, $part) => [$parts = explode($part ?: ',', $text), implode($part, $parts), str_replace($part, '--', $text), str_replace($part, 'x', $text),
        trim($text, $part), strtr($text, [$part ?: 'a' => '1', 'aa' => '2', 'b' => '', 'plain t' => '3'])],
    'keys' => fn ($text, $part) => [isset([$text => 1][strrev(strrev($text))]), $text === $part, $text . $part . $text, "$part$text$part"],
    'html' => fn ($text) => [htmlspecialchars($text), htmlspecialchars($text, roll(4), 'UTF-8'), htmlspecialchars($text, ENT_QUOTES | ENT_HTML5), html_entity_decode(htmlentities($text))],
    'json' => fn ($text) => [$json = json_encode([$text => $text], roll(16) | roll(2) * JSON_UNESCAPED_SLASHES | roll(2) * JSON_UNESCAPED_UNICODE | JSON_INVALID_UTF8_SUBSTITUTE),
        json_decode($json, true), json_decode("\"$text\""), json_last_error(), json_decode("\"$text", false, 9, JSON_INVALID_UTF8_IGNORE), json_last_error()],
    'utf8' => fn ($text) => [mb_strlen($text), mb_substr($text, roll(20) - 5, roll(20) - 5), mb_check_encoding($text), preg_match('//u', $text), mb_strtolower($text), mb_strtoupper($text),
        mb_convert_encoding($text, 'ISO-8859-1', 'UTF-8'), mb_convert_encoding($text, 'UTF-8', 'ISO-8859-1'), mb_detect_encoding($text, ['ASCII', 'UTF-8'], true), mb_detect_encoding($text, ['UTF-8', 'ISO-8859-1'], true)],
    'slices' => function ($text, $part) {
        $whole = str_repeat($text . '-', 150);
        $rest = substr($whole, roll(9), -1 - roll(9));
        $start = substr($whole, 0, -1);
        $whole .= $part;
        $start .= 'x';
        $whole[0] = '!';
        return [strpos($rest, $part), $rest[3], trim(substr($rest, 2)), $part . $rest, sprintf('%s', $rest), str_ends_with($rest, $part), $rest, $start, $whole];
    },
    'numbers' => function () {
        $integer = (roll(2) ? 1 : -1) * (10 ** roll(19) - roll(3) * roll(1000));
        $real = (roll(2) ? 1 : -1) * roll(1_000_000) / 10 ** roll(9) * 10 ** roll(12);
        return ["$integer", "$real", json_encode($real, JSON_PRESERVE_ZERO_FRACTION), serialize($real), number_format($real, roll(10)), number_format($integer, roll(3)),
            sprintf('%0' . roll(12) . 'd|%+' . roll(12) . "d|%-05d|%'*8s%%", $integer, $integer, $integer, $integer), sprintf('%+0' . roll(15) . '.' . roll(11) . 'f of %1$.2f', $real)];
    },
];
foreach ($cases as $name => $case) {
    $digest = 0;
    for ($i = 0; $i < 1500; $i++) {
        $digest = crc32($digest . serialize(@$case(text(roll(10) ? roll(24) : roll(900)), text(roll(4)))));
    }
    echo "$name $digest\n";
}
echo PHP_INT_MIN, ' ', sprintf('%d %.2f %.2f %.0f %.1f', PHP_INT_MAX, 1.005, 0.125, 2.5, -0.04), "\n";
--EXPECT--
search 3792934960
case 1594752535
split 519285549
keys 4166754812
html 3699976346
json 4127849343
utf8 2717091823
slices 3341205329
numbers 2964897133
-9223372036854775808 9223372036854775807 1.00 0.12 2 -0.0
