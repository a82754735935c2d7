--TEST--
A foreach by reference goes on in a copy that its body made and then shared
--FILE--
<?php function f() { $a = [1, 2, 3]; foreach ($a as &$n) { $keep[] = $a; $a[5] = 0; unset($a[5]); $keep[] = $a; $n = 9; } unset($n); echo json_encode($keep), "\n"; } f();
--EXPECT--
[[9,2,3],[9,9,3],[9,9,3],[9,9,9],[9,9,9],[9,9,9]]
