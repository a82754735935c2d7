--TEST--
A class may have thousands of properties
--FILE--
<?php
$declarations = implode(array_map(fn($i) => "public int \$p$i = $i;", range(1, 3000)));
eval("class Wide { $declarations function ends() { return \$this->p1 + \$this->p3000; } } class Wider extends Wide { public \$last = 1; }");
$wide = clone new Wider;
$wide->p2 += 10;
var_dump($wide->ends(), array_sum((array) $wide));
--EXPECT--
int(3001)
int(4501511)
