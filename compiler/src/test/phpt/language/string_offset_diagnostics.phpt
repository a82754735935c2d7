--TEST--
Unsetting through a string, and a missing key with a NUL byte
--FILE--
<?php
$text = 'abc';
foreach (['key', 0] as $key) {
    try { unset($text[$key][0]); } catch (Error $e) { echo $e->getMessage(), "\n"; }
}
echo []["a\0b"];
--EXPECTF--
Cannot unset string offsets
Cannot use string offset as an array

Warning: Undefined array key "a" in %s on line 6
