--TEST--
Nesting past the stated limits is refused
--INI--
fatal_error_backtraces=0
--FILE--
<?php
try {
    eval(str_repeat('(', 10001) . '1' . str_repeat(')', 10001) . ';');
} catch (ParseError $e) {
    echo $e->getMessage(), "\n";
}
eval(str_repeat('try {', 33) . str_repeat('} finally {}', 33));
--EXPECTF--
Brackets are nested more than 10000 deep

Fatal error: Try statements are nested more than 32 deep in %s on line 1
