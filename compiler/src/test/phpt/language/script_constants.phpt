--TEST--
Constants of the entry script hold only once they are defined
--FILE--
<?php
try { echo EARLY; } catch (Error $e) { echo $e->getMessage(), "\n"; }
const EARLY = 1;
--EXPECT--
Undefined constant "EARLY"
