--TEST--
A built-in class lists its parent's constants first, and a user's class its own
--FILE--
<?php
class Mine extends RecursiveArrayIterator { const OWN = 1; }
echo implode(' ', array_keys((new ReflectionClass('RecursiveArrayIterator'))->getConstants())), "\n";
echo implode(' ', array_keys((new ReflectionClass('Mine'))->getConstants())), "\n";
--EXPECT--
STD_PROP_LIST ARRAY_AS_PROPS CHILD_ARRAYS_ONLY
OWN STD_PROP_LIST ARRAY_AS_PROPS CHILD_ARRAYS_ONLY
