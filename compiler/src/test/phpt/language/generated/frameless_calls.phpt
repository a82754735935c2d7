--TEST--
A frameless built-in reads its variables last, and gives a TMP
--FILE--
<?php
$i = 1;
var_dump(min($i, ($i = 5) + 1));
$s = 'abc';
var_dump(substr($s, strlen($s = 'xy') - 1));
try { min(1.5, $i) * chr(64); } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
try { min(1.5, $i) * array_reverse([$i]); } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
--EXPECT--
int(5)
string(1) "y"
Unsupported operand types: float * string
Unsupported operand types: array * float
