--TEST--
A result that nobody uses goes before the function's variables, or in its place among them
--FILE--
<?php
class Noisy { function __construct(public $name) {} function __destruct() { echo "~$this->name "; } function make($a) { return [new Noisy('made')]; } }
function fresh($argument) { $local = new Noisy('local'); return new Noisy('result'); }
function named() { $first = new Noisy('first'); $result = new Noisy('result'); $last = new Noisy('last'); return $result; }
function pick($a, $b) { return $a; }
fresh(new Noisy('argument')); echo "\n";
named(); echo "\n";
pick(new Noisy('a'), new Noisy('b')); echo "\n";
(new Noisy('this'))->make(new Noisy('argument')); echo "\n";
fresh(named()); echo count(array_filter(array_map('fresh', [1]))), "\n";
--EXPECT--
~result ~argument ~local 
~first ~result ~last 
~a ~b 
~made ~argument ~this 
~first ~last ~result ~result ~local ~local ~result 1
