--TEST--
A generator destroyed inside finally drops its variables before its temporaries
--FILE--
<?php
class Noisy { function __construct(public $name) {} function __destruct() { echo $this->name, "\n"; } }
function g() { $local = new Noisy('variable'); try {} finally { $pair = [new Noisy('temporary'), yield]; } }
$g = g();
$g->current();
unset($g);
--EXPECT--
variable
temporary
