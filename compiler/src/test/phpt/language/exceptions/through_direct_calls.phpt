--TEST--
An exception leaves directly called functions in good order
--FILE--
<?php
class Loud { function __construct(public $name) {} function __destruct() { echo "~$this->name\n"; } }
function descend(int $depth): int {
    $local = new Loud($depth);
    if ($depth === 0) { throw new RangeException('bottom'); }
    try { return descend($depth - 1) + 1; } finally { echo "finally $depth\n"; }
}
foreach ([fn () => descend(2), fn () => array_map('descend', [1]), fn () => descend('0')] as $call) {
    try { $call(); } catch (RangeException $error) { echo count($error->getTrace()), " frames\n"; }
}
function half(int $number): int { return $number % 2 ? throw new DomainException("$number is odd") : intdiv($number, 2); }
foreach ([3, 4] as $number) {
    try { echo half($number), "\n"; } catch (DomainException $error) { echo $error->getMessage(), "\n"; }
}
--EXPECT--
~0
finally 1
~1
finally 2
~2
4 frames
~0
finally 1
~1
4 frames
~0
2 frames
3 is odd
2
