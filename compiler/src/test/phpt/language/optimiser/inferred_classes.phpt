--TEST--
A value of a declared class may still be null, a subclass or a reference
--FILE--
<?php
class Base { private function tag() { return 'private'; } private $size = 'own'; static function look(Shape $shape) { return $shape->tag() . $shape->size; } }
class Shape extends Base { public int $size = 1; public ?Shape $next = null; function tag(): int { return 5; } function grow($by): int { return $this->size += $by; } }
final class Dot extends Shape { function grow($by, &$extra = null): int { $extra = 'set'; return 0; } }
function walk(Shape $shape) { $next = $shape->next; var_dump($next->size); $shape->grow(1, $next); var_dump($next); }
function poke(?Dot $dot) { try { return $dot->grow(1); } catch (Error $error) { return $error->getMessage(); } }
walk(new Shape);
walk(new Dot);
var_dump(poke(null), poke(new Dot), Base::look(new Shape));
--EXPECTF--
Warning: Attempt to read property "size" on null in %s on line 5
NULL
NULL

Warning: Attempt to read property "size" on null in %s on line 5
NULL
string(3) "set"
string(40) "Call to a member function grow() on null"
int(0)
string(10) "privateown"
