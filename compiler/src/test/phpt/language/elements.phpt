--TEST--
Compound assignments to elements of each layout
--FILE--
<?php
function run() {
    $ints = [1, 2, PHP_INT_MAX]; $floats = [0.5]; $map = ['a' => 1, 5 => 'x', 'n' => null]; $shared = $map;
    for ($i = 0; $i < 3; $i++) { $ints[$i]++; $floats[0] += $i; $map['a'] *= 3; $map[5] .= $i; $map['n']++; $map["5"] .= '-'; $ints[0] <<= 1; }
    $ints[1] /= 2;
    var_dump(isset($map['n'], $ints[2]), empty($map['a']), isset($ints[3]), isset($shared['n']), isset($map[5][1]));
    echo json_encode([$ints, $floats, $map, $shared]);
}
run();
--EXPECT--
bool(true)
bool(false)
bool(false)
bool(false)
bool(true)
[[16,1.5,9.223372036854776e+18],[3.5],{"a":27,"5":"x0-1-2-","n":3},{"a":1,"5":"x","n":null}]
