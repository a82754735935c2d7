--TEST--
Ties and NAN among three floats
--FILE--
<?php
function extremes(float $a, float $b, float $c) { return [min($a, $b, $c), max($a, $b, $c)]; }
foreach ([[0.0, -0.0, 1.0], [-0.0, 0.0, -1.0], [NAN, 1.0, 2.0], [1.0, NAN, 2.0], [1.0, 2.0, NAN]] as $three) {
    vprintf("%s %s\n", array_map(fn ($x) => var_export($x, true), extremes(...$three)));
}
--EXPECT--
0.0 1.0
-1.0 -0.0
NAN NAN
1.0 2.0
1.0 2.0
