--TEST--
Long chains of operators compile
--FILE--
<?php
$x = 1;
var_dump(strlen(eval('return $x' . str_repeat(' . $x', 3000) . ';')), eval('return ' . str_repeat('$y ?? ', 3000) . '2;'));
--EXPECT--
int(3001)
int(2)
