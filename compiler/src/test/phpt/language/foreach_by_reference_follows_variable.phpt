--TEST--
A loop by reference follows whatever its variable holds
--FILE--
<?php
class Noisy { public $p = 1; public $q = 2; function __destruct() { echo "gone "; } }
function loops() {
    foreach ($undefined as &$value) {}
    var_dump($undefined);
    foreach ([fn() => [1, 2], fn() => new Noisy] as $first) {
        foreach ([fn() => [7, 8, 9], fn() => new Noisy, fn() => (object) ['x' => 1], fn() => new ArrayObject([1]), fn() => 1] as $second) {
            $subject = $first();
            $step = 0;
            foreach ($subject as $key => &$value) {
                echo "$key ";
                if ($step++ == 0) {
                    $subject = $second();
                    echo "replaced ";
                }
            }
            unset($subject);
            echo ".\n";
        }
    }
}
loops();
--EXPECTF--
Warning: Undefined variable $undefined in %s on line 4

Warning: foreach() argument must be of type array|object, null given in %s on line 4

Warning: Undefined variable $undefined in %s on line 5
NULL
0 replaced 0 1 2 .
0 replaced p q gone .
0 replaced x .
0 replaced .
0 replaced 
Warning: foreach() argument must be of type array|object, int given in %s on line 10
.
p gone replaced 0 1 2 .
p gone replaced p q gone .
p gone replaced x .
p gone replaced .
p gone replaced 
Warning: foreach() argument must be of type array|object, int given in %s on line 10
.
