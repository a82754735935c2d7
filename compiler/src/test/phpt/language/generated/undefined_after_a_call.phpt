--TEST--
An undefined variable stays so after an unknown callee takes it by value
--FILE--
<?php
function f($callee) { $callee($x); var_dump($x); }
f(fn($value) => 1);
f(fn(&$value) => 1);
--EXPECTF--
Warning: Undefined variable $x in %s on line 2

Warning: Undefined variable $x in %s on line 2
NULL
NULL
