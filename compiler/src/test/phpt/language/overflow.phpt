--TEST--
Integers overflow to floats, also late in a hot loop
--FILE--
<?php
function grow($n) { for ($i = 0; $i < 70; $i++) { $n = $n * 2 + 1; } return $n; }
function count_up($from) { for ($i = $from, $steps = 0; $steps < 4; $i++, $steps++) {} return $i; }
var_dump(grow(1), grow(-1), count_up(PHP_INT_MAX - 2), PHP_INT_MIN - 1, 7 / 2, 6 / 2, 2 ** 63, -7 % 3, 1 << 64);
$list = [1, 2, 3];
for ($i = 0; $i < 3; $i++) { $list[$i] *= PHP_INT_MAX; }
var_dump($list);
--EXPECT--
float(2.3611832414348226E+21)
int(-1)
float(9.223372036854776E+18)
float(-9.223372036854776E+18)
float(3.5)
int(3)
float(9.223372036854776E+18)
int(-1)
int(0)
array(3) {
  [0]=>
  int(9223372036854775807)
  [1]=>
  float(1.8446744073709552E+19)
  [2]=>
  float(2.7670116110564327E+19)
}
