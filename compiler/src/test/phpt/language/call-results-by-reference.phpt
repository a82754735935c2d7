--TEST--
A call's result binds by reference only if it is one
--FILE--
<?php
function value() { return [1]; }
function &shared(): array { static $list = [1]; return $list; }
function &forwarded(): array { return shared(); }
$holder = new stdClass;
$holder->a = &value();
[&$first] = value();
$alias = &forwarded(); $alias[] = 2;
echo json_encode(shared()), "\n";
--EXPECTF--
Notice: Only variables should be assigned by reference in %s on line 6

Notice: Attempting to set reference to non referenceable value in %s on line 7
[1,2]
