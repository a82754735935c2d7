--TEST--
Compound assignments to typed properties that fail on the fast path or through a reference
--FILE--
<?php
class Box { public float $f = 1.5; public int $i = 5; }
function run(Box $box, $zero) {
    for ($round = 0; $round < 2; $round++) {
        try { $box->f /= $zero; } catch (Error $e) { echo $e->getMessage(), "\n"; }
        try { $box->i <<= $zero - 1; } catch (Error $e) { echo $e->getMessage(), "\n"; }
    }
    var_dump($box);
    $alias = &$box->i;
    try { $box->i += 1e30; } catch (Error $e) { echo $e->getMessage(), "\n"; }
}
run(new Box, 0);
--EXPECT--
Division by zero
Bit shift by negative number
Division by zero
Bit shift by negative number
object(Box)#1 (2) {
  ["f"]=>
  float(0)
  ["i"]=>
  int(0)
}
Cannot assign float to reference held by property Box::$i of type int
