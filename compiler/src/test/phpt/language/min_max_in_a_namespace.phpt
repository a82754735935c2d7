--TEST--
A namespace's own max leaves the rule of min for a pair alone
--FILE--
<?php namespace A { function max($a,$b){return 'own';} $o='1'; var_dump(max(1,2), min($o,1), \A\max(1,2)); } namespace { $o='1'; var_dump(min($o,1), max(1,1.0)); }
--EXPECT--
string(3) "own"
int(1)
string(3) "own"
int(1)
int(1)
