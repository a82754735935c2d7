--TEST--
Text functions agree with PHP on seeded, hostile input
--FILE--
<?php
set_error_handler(function ($level, $message) use (&$results) {
    $results .= $message;
});
$markup = ['<', '>', '&', ';', '"', "'", '#', 'x', '41', 'amp', 'eacute', 'apos', ' ', "\n", 'é', "\xe2", "\x80", '?', '!', '--', '/', 'b', '(', "\0", '\\'];
$address = ['http', ':', '//', '/', '@', '?', '#', 'a', '80', '[', ']', '=', '&', '.', '%4', '1', '+', ' '];
$letters = str_split('aeiouchgtswnkdbmpxy ');
$cases = [
    'htmlspecialchars' => [$markup, fn ($text) => htmlspecialchars($text, mt_rand(0, 255) & ~64, ['UTF-8', 'SJIS', 'cp1252'][mt_rand(0, 2)], (bool) mt_rand(0, 1))],
    'htmlentities' => [$markup, fn ($text) => htmlentities($text, mt_rand(0, 255) & ~64, null, (bool) mt_rand(0, 1))],
    'html_entity_decode' => [['&', '&#', '&#x', ';', '39', 'e9', 'amp', 'eacute', 'apos', 'nvlt'], fn ($text) => html_entity_decode($text, mt_rand(0, 63), ['UTF-8', 'ISO-8859-15'][mt_rand(0, 1)])],
    'strip_tags' => [$markup, fn ($text) => strip_tags($text, mt_rand(0, 1) ? '<b>' : null)],
    'slashes' => [$markup, fn ($text) => [addcslashes($text, "\0..!\177..\377"), stripcslashes($text), stripslashes($text), addslashes($text)]],
    'wordwrap' => [$letters, fn ($text) => wordwrap($text, mt_rand(1, 5), ['a', 'ae'][mt_rand(0, 1)], (bool) mt_rand(0, 1))],
    'quoted_printable' => [[...$markup, '=', "\r"], fn ($text) => [quoted_printable_encode(str_repeat($text, 9)), quoted_printable_decode($text)]],
    'phonetics' => [$letters, fn ($text) => [metaphone($text), soundex($text)]],
    'parse_url' => [$address, parse_url(...)],
    'parse_str' => [$address, fn ($text) => [parse_str($text, $parsed), $parsed, http_build_query($parsed)]],
    'version_compare' => [['1', '2', '.', '-', 'a', 'RC', 'pl', 'dev'], fn ($text) => version_compare("1$text", '1.2-RC1')],
    'inet_pton' => [[':', '::', '0', '1', 'ffff', '.', '1.2.3.4'], fn ($text) => inet_ntop((string) inet_pton($text))],
    'unpack' => [[...str_split('aAZhHcnNJeGxX@*/'), '2', '3'], fn ($text) => unpack($text, "a \0\xfe456789abcdefgh")],
    'pack' => [[...str_split('aAZhHcnNJeGx@*'), '2', '3'], fn ($text) => pack($text, '1f', 2, 3.5, 'x')],
    'sscanf' => [['%d', '%s', '%2c', '%x', '%f', '%[0-9]', '%n', '%*i', ' ', '1', '%3'], fn ($text) => sscanf('12 0x1f -3.5e2 word', $text)],
    'unserialize' => [['a:1:{', 'i:0;', 's:1:"a";', '}', 'R:1;', 'r:1;', 'O:8:"stdClass":1:{', 'd:1.5;', 'N;', 'b:', ':', '9'], unserialize(...)],
];
foreach ($cases as $name => [$pieces, $action]) {
    mt_srand(1);
    $results = '';
    for ($round = 0; $round < 1500; $round++) {
        $text = implode(array_map(fn () => $pieces[mt_rand(0, count($pieces) - 1)], range(0, mt_rand(0, 9))));
        try {
            $results .= serialize($action($text));
        } catch (Error $e) {
            $results .= $e->getMessage();
        }
    }
    echo "$name ", md5($results), "\n";
}
--EXPECT--
htmlspecialchars 8d5b3212e61e7771f2b878c49463a63e
htmlentities 24d526fb3c0da7fecf4a9e76b6798ded
html_entity_decode d0405cc8fec0a0221b36d52b16bbf9ed
strip_tags 5ad19e0af4693efe83a1883ef13ed878
slashes 8cad2dbd0caea26af229cd6666e5c4cf
wordwrap 155e08af0a581eb2120741805ece0d26
quoted_printable c4410b17fb5f7dc4dcac4f9dbe64a29c
phonetics 4ba7ec634e52805ecb3ab594d07f304a
parse_url 860a83967cdd2234105b79acb5c8c48d
parse_str ff5c2f88a940a0a18901a78fc95241a5
version_compare 1d4a4a77a9a0e10a097e5281759c401c
inet_pton b066251bf1adea9c39b68b8aa58fd034
unpack d14f02987da16aa5e88c5bb776c78d5b
pack bc2333d289c6e4962986eab114cd4d72
sscanf 3a0c42c4dfcc2ebafc9808ac66ae0377
unserialize 9850bb898a4655368fe782cb999a6e5e
