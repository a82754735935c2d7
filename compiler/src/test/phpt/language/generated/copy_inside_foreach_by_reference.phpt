--TEST--
A copy taken inside foreach by reference shares the later elements
--FILE--
<?php
$a = [1, 2, 3];
foreach ($a as &$v) { $b ??= $a; $v = 0; }
unset($v);
echo json_encode([$a, $b]), "\n";
function literal() { return [1, 2, 3]; }
$a = literal();
foreach ($a as $k => &$v) { if (!isset($once)) { $once = $a = literal(); } $v = 9; }
echo json_encode([$a, $once, literal()]), "\n";
--EXPECT--
[[0,0,0],[0,0,0]]
[[9,9,9],[1,2,3],[1,2,3]]
