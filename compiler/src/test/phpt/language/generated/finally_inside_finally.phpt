--TEST--
An exception inside a finally block that was entered normally
--FILE--
<?php
function put(&$x, $value) { $x = $value; }
class Box { static $shared; }
function f($m) {
    $i = 4;
    try {
        try {} catch (Exception) {} finally { put($a[$i], -abs($m)); $p->string = null; }
    } finally {
        try {} catch (Exception) {} finally { [$i, Box::$shared] = $a; }
    }
}
try { f(3); } catch (Error $e) { echo $e->getMessage(), "\n"; }
--EXPECTF--
Warning: Undefined array key 0 in %s on line 9

Warning: Undefined array key 1 in %s on line 9
Attempt to assign property "string" on null
