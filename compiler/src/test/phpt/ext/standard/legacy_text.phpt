--TEST--
hebrev, strptime and locales
--FILE--
<?php
mt_srand(3);
$pieces = ["\xe0", "\xe1\xfa", 'ab', '1', ' ', ' ', '.', '(', '-', "\n", "\r"];
$all = '';
for ($round = 0; $round < 500; $round++) {
    $all .= hebrev(implode(array_map(fn () => $pieces[array_rand($pieces)], range(0, mt_rand(0, 14)))), mt_rand(0, 6));
}
echo md5($all), "\n";
foreach (['%F %r' => '2024-02-29 07:08:09 pm!', '%a %b %e %y' => 'friday Mar  1 68', '%H%M' => '930', '%d' => '32'] as $format => $text) {
    echo json_encode(@strptime($text, $format)), "\n";
}
var_dump(setlocale(LC_ALL, 'xx_XX', ['POSIX']), nl_langinfo(ABMON_3), nl_langinfo(CODESET), setlocale(LC_TIME, 'C.UTF-8'), setlocale(LC_TIME, '0'));
--EXPECT--
72e1d912323fc1f23b2b7e4d1c4a777d
{"tm_sec":9,"tm_min":8,"tm_hour":19,"tm_mday":29,"tm_mon":1,"tm_year":124,"tm_wday":4,"tm_yday":59,"unparsed":"!"}
{"tm_sec":0,"tm_min":0,"tm_hour":0,"tm_mday":1,"tm_mon":2,"tm_year":168,"tm_wday":5,"tm_yday":60,"unparsed":""}
{"tm_sec":0,"tm_min":30,"tm_hour":9,"tm_mday":0,"tm_mon":0,"tm_year":0,"tm_wday":0,"tm_yday":0,"unparsed":""}
false
string(1) "C"
string(3) "Mar"
string(14) "ANSI_X3.4-1968"
string(7) "C.UTF-8"
string(7) "C.UTF-8"
