--TEST--
An uncaught exception is released once reported, and one from a last destructor ends the script at once
--FILE--
<?php
class Noisy { function __construct(public $name) {} function __destruct() { echo "~$this->name "; } }
class Carrier extends Exception { public $load; }
function suspended() { try { yield new Noisy('yielded'); } finally { throw new Exception('late'); } }
$generator = suspended();
$generator->current();
$global = new Noisy('global');
function carrier() { $e = new Carrier; $e->load = new Noisy('carried'); return $e; }
throw carrier();
--EXPECTF--
Fatal error: Uncaught Carrier in %s:8
Stack trace:
#0 %s(9): carrier()
#1 {main}
  thrown in %s on line 8
~carried ~global 
Fatal error: Uncaught Exception: late in %s:4
Stack trace:
#0 [internal function]: suspended()
#1 {main}
  thrown in %s on line 4
