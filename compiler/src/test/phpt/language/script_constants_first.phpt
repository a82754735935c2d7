--TEST--
The first definition of a constant wins
--FILE--
<?php
if ($argc > 0) { define('LIMIT', 3); }
@define('LIMIT', 4);
const STEP = 2.5;
function next_limit() { return LIMIT + STEP; }
var_dump(next_limit(), (float) "0.1", (float) "-12.500", "1." + 1, ".5" + 1, (float) "123456789012.345");
$stack = $copy = [1, 2, 3];
function drain(array $stack) { return [array_pop($stack), array_pop($stack), min(3, 2, 1), max(1.5, 2.5, 0.5), $stack]; }
echo json_encode([drain($stack), $copy]);
--EXPECT--
float(5.5)
float(0.1)
float(-12.5)
float(2)
float(1.5)
float(123456789012.345)
[[3,2,1,2.5,[1]],[1,2,3]]
