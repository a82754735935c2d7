--TEST--
Constant expressions do not look inside objects, and enums check their cases
--FILE--
<?php
enum Twice: int { case A = 1; case B = 1; }
class Box { public $size = 1; const LOOP = self::MISSING; }
function size($size = (new Box)->size) {}
function spread($all = [...new ArrayObject]) {}
#[Deprecated(OLD)] const OLD = 'itself';
foreach ([fn () => Twice::A, size(...), spread(...), fn () => Box::LOOP, fn () => OLD] as $attempt) {
    try { $attempt(); } catch (Error $e) { echo $e->getMessage(), "\n"; }
}
--EXPECTF--
Duplicate value in enum Twice for cases A and B
Undefined constant self::MISSING
Only arrays can be unpacked in constant expression
Undefined constant self::MISSING

Deprecated: Constant OLD is deprecated, itself in %s on line 7
