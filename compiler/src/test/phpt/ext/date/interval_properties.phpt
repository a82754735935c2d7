--TEST--
An interval's fields act as properties
--FILE--
<?php
$interval = new DateInterval('P1Y2DT3H');
$interval->d += 5;
$interval->invert = 1;
foreach ($interval as $name => $value) echo $name, '=', json_encode($value), ' ';
var_dump(isset($interval->days), empty($interval->m), (new DateTime('2020-01-01 UTC'))->add($interval)->format('c'));
--EXPECT--
y=1 m=0 d=7 h=3 i=0 s=0 f=0 invert=1 days=false from_string=false bool(true)
bool(true)
string(25) "2018-12-24T21:00:00+00:00"
