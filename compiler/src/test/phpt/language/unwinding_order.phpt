--TEST--
An exception releases the failed operands, then pending arguments, then older temporaries
--FILE--
<?php
class Noisy { function __construct(public $name) {} function __destruct() { echo "~$this->name "; } }
function fail() { throw new Exception; }
function take(...$all) {}
try { [new Noisy('element'), [new Noisy('left')] - [new Noisy('right')]]; } catch (TypeError) { echo "\n"; }
try { [new Noisy('element'), take(new Noisy('outer'), take(new Noisy('inner'), fail()))]; } catch (Exception) { echo "\n"; }
--EXPECT--
~left ~right ~element 
~inner ~outer ~element
