--TEST--
Generators delegate, receive values and run finally blocks
--FILE--
<?php
function inner() { try { $got = yield 1; echo "got $got\n"; yield 2; } finally { echo "inner done\n"; } return 'r'; }
function outer() { $result = yield from inner(); yield $result => 3; }
$g = outer(); echo $g->current(), $g->send('a'), "\n"; $g->next(); echo $g->key(), "\n";
$dropped = inner(); $dropped->current(); $dropped = null;
$fiber = new Fiber(function ($x) { echo Fiber::suspend($x + 1), "\n"; });
$fiber->resume($fiber->start(1) * 10);
--EXPECT--
1got a
2
inner done
r
inner done
20
