--TEST--
A list that is destructured at once keeps its order of evaluation and release
--FILE--
<?php
class Loud { function __construct(public $name) {} function __destruct() { echo "~$this->name "; } }
function run() {
    [$a, $a] = [new Loud('first'), new Loud('second')];
    echo "assigned\n";
    [$x, $y] = [1, 2];
    [$x, $y] = [$y, $x + $y];
    [, $z] = [new Loud('skipped'), $y];
    [$p, $q] = [$z];
    var_dump($x, $y, $z, $p, $q);
}
run();
--EXPECTF--
~first assigned
~skipped 
Warning: Undefined array key 1 in %s on line 9
int(2)
int(3)
int(3)
int(3)
NULL
~second
