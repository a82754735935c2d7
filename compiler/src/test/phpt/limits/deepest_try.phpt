--TEST--
Try statements nest 32 deep
--FILE--
<?php
$x = 0;
eval(str_repeat('foreach ([1] as $v) try {', 32) . 'throw new Exception;' . str_repeat('} catch (Error) {} finally { $x++; if ($x == 32) return; }', 32));
var_dump($x);
--EXPECT--
int(32)
