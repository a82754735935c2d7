--TEST--
Functions on numbers alone give the same results when a guess fails
--FILE--
<?php
function fact($n) { return $n < 2 ? 1 : $n * fact($n - 1); }
function gcd($a, $b) { return $b ? gcd($b, $a % $b) : abs($a); }
function remainder(int $a, int $b): int { return $a % $b; }
function isEven(int $n): bool { return $n === 0 || !isEven($n - 1); }
function halve(float $x, int $times): float { while ($times-- > 0) { $x *= 0.5; } return $x; }
function depth($n) { return $n ? 1 + depth($n - 1) : 0; }
function maybe($n) { if ($n > 0) { return $n; } }
var_dump(fact(20), fact(21), fact(5), fact(3.5), fact("4"), gcd(-12, 18), gcd(PHP_INT_MIN, 0), isEven(7), halve(3, 2), depth(150000), maybe(0));
try { remainder(remainder(7, 4), 0); } catch (DivisionByZeroError $e) { echo $e->getLine(), ' ', $e->getTrace()[0]['function'], json_encode($e->getTrace()[0]['args']), "\n"; }
--EXPECT--
int(2432902008176640000)
float(5.109094217170944E+19)
int(120)
float(8.75)
int(24)
int(6)
float(9.223372036854776E+18)
bool(false)
float(0.75)
int(150000)
NULL
4 remainder[3,0]
