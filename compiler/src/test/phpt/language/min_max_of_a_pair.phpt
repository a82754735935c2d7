--TEST--
Only a call by name gives min and max of two values their own rule for ties
--FILE--
<?php
foreach (['min', 'max'] as $function) {
    var_dump($function(1, 1.0), $function('1', 1), $function(NAN, 1), $function(1.0, NAN));
}
$one = '1';
var_dump(min($one, 1), max($one, 1), min(1, 1.0), max(NAN, 1), min(...[1, 1.0]));
--EXPECT--
int(1)
string(1) "1"
float(NAN)
float(1)
int(1)
string(1) "1"
float(NAN)
float(1)
int(1)
string(1) "1"
float(1)
int(1)
int(1)
