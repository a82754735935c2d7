--TEST--
A fetch through a reference turns false into an array quietly
--FILE--
<?php
$a = false;
[, &$x] = $a;
$b = false;
$alias = &$b;
$b['k']['l'] = 1;
$b = false;
unset($b['k']['l']);
$b['k'] = 1;
echo json_encode([$a, $b]);
--EXPECTF--
Deprecated: Automatic conversion of false to array is deprecated in %s on line 9
[{"1":null},{"k":1}]
