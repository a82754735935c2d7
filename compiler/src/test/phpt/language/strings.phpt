--TEST--
Strings are bytes, and a write never shows through a copy
--FILE--
<?php
$s = "caf\xe9"; $t = $s; $s .= "\0\xff"; $u = $s; $s[0] = 'C'; $t .= '!'; $u[7] = 'x';
echo bin2hex($s), ' ', bin2hex($t), ' ', bin2hex($u), ' ', strlen($u), "\n";
var_dump("10" == "1e1", "abc" <=> "abd", "5" + "2.5", $s[-2] === "\0");
--EXPECT--
436166e900ff 636166e921 636166e900ff2078 8
bool(true)
int(-1)
float(7.5)
bool(true)
