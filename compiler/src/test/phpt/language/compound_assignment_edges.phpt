--TEST--
An undefined variable exists after a failed compound assignment, and an array can be appended to
--FILE--
<?php
function divide() { try { $x /= 0; } catch (DivisionByZeroError) {} var_dump($x); }
divide();
function append() { $list = []; $list .= $undefined; return $list; }
echo append();
function properties() { try { $o->$name .= $value; } catch (Error) {} unset($o->p); }
properties();
--EXPECTF--
Warning: Undefined variable $x in %s on line 2
NULL

Warning: Undefined variable $undefined in %s on line 4

Warning: Array to string conversion in %s on line 4
Array
Warning: Undefined variable $name in %s on line 6

Warning: Undefined variable $value in %s on line 6

Warning: Undefined variable $o in %s on line 6
