--TEST--
References and copy-on-write
--FILE--
<?php
$a = [1, 2, 3];
foreach ($a as &$value) { $value *= 2; }
$kept = $a; $kept[2] = 'shared';
unset($value);
$b = $a; $b[0] = 'copy';
function &pick(array &$from, $key) { return $from[$key]; }
$alias = &pick($a, 'new'); $alias[] = 1;
[$x, [, $y]] = [1, [2, 3]]; [$x, $y] = [$y, $x];
echo json_encode([$a, $b, $kept, $x, $y]);
--EXPECT--
[{"0":2,"1":4,"2":"shared","new":[1]},["copy",4,"shared"],[2,4,"shared"],3,1]
