--TEST--
A compound assignment that throws leaves a typed number at zero
--FILE--
<?php
class Box { public int $i = 5; public float $f = 1.5; public string $s = '4'; public ?int $n = 5; public mixed $m = 4; public $u = 3; static int $t = 4; }
$box = new Box;
foreach (['i', 'f', 's', 'n', 'm', 'u'] as $name) { try { $box->$name /= 0; } catch (Error) {} }
try { Box::$t %= 0; } catch (Error) {}
var_dump($box, Box::$t);
$box->i = 7;
$alias = &$box->i;
try { $alias *= []; } catch (Error) {}
var_dump($alias);
--EXPECT--
object(Box)#1 (6) {
  ["i"]=>
  int(0)
  ["f"]=>
  float(0)
  ["s"]=>
  string(1) "4"
  ["n"]=>
  int(0)
  ["m"]=>
  int(0)
  ["u"]=>
  int(3)
}
int(0)
int(0)
