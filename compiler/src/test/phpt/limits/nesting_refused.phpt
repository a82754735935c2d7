--TEST--
Nesting past the stated limits is refused
--INI--
fatal_error_backtraces=0
--FILE--
<?php
foreach ([
    fn() => str_repeat('(', 10001) . '1' . str_repeat(')', 10001) . ';',
    fn() => str_repeat('!', 20001) . '1;',
    fn() => str_repeat('if ($a) echo 1; else ', 10000) . ';',
    fn() => '$a' . str_repeat('->b(1, 2)', 100000) . ';',
    fn() => str_repeat(';', 10000001),
] as $source) {
    try {
        eval($source());
    } catch (ParseError $e) {
        echo $e->getMessage(), "\n";
    }
}
eval(str_repeat('try {', 33) . str_repeat('} finally {}', 33));
--EXPECTF--
Brackets are nested more than 10000 deep
Code is nested too deeply: more than 20000 parts of it are unfinished
Code is nested too deeply: more than 20000 parts of it are unfinished
An expression is longer than 200000 tokens
The source has more than 10000000 tokens

Fatal error: Try statements are nested more than 32 deep in %s on line 1
