--TEST--
min() and max() of two equal or unordered values
--FILE--
<?php
function both($x, $y) { var_dump(min($x, $y), max($x, $y)); }
function floats(float $x, float $y) { for ($i = 0; $i < 1; $i++) { var_dump(min($x, $y), max($x, $y)); } }
both(1, 1.0); both(null, 0); both('1', 1); both(NAN, 1); both(1, NAN); both(2, 3.5);
floats(0.0, -0.0); floats(NAN, 1.0); floats(1.0, NAN);
--EXPECT--
float(1)
int(1)
int(0)
NULL
int(1)
string(1) "1"
int(1)
int(1)
float(NAN)
float(NAN)
int(2)
float(3.5)
float(-0)
float(0)
float(1)
float(1)
float(NAN)
float(NAN)
