--TEST--
A dump that __debugInfo starts knows what its caller is inside
--FILE--
<?php
class Dumper { public $a = 1; function __debugInfo() { var_dump($this); print_r($this); var_export($this); return ['b' => 2]; } }
var_dump(new Dumper);
class Peeker { function __debugInfo() { var_dump($GLOBALS['list']); return []; } }
$list = [new Peeker];
var_dump($list);
--EXPECT--
*RECURSION*
Dumper Object
 *RECURSION*\Dumper::__set_state(array(
   'a' => 1,
))object(Dumper)#1 (1) {
  ["b"]=>
  int(2)
}
array(1) {
  [0]=>
  *RECURSION*
object(Peeker)#1 (0) {
  }
}
