--TEST--
Small functions behave the same when they hand over to their general code
--FILE--
<?php
class Loud { function __construct(public $name) {} function __destruct() { echo "~$this->name in ", debug_backtrace()[1]['function'] ?? 'main', "\n"; } }
final class Pair {
    public $count = 0;
    function __construct(public readonly int $id, public ?Loud $left = null, public $right = null) {}
    function swap() { $old = $this->left; $this->left = $this->right; $this->right = $old; return $this; }
    function setLeft(?Loud $left) { $this->count++; $this->left = $left; }
    function label() { return "#$this->id " . $this->right; }
    function ratio($by) { return $this->id / $by; }
    function at(array $list, $key) { return $list[$key] ?? throw new OutOfRangeException("no $key"); }
}
for ($round = 0; $round < 2; $round++) {
    $pair = new Pair(3, new Loud('a'), new Loud('b'));
    echo $pair->swap()->left->name, "\n";
    $pair->setLeft(new Loud('c'));
    echo $pair->count, "\n";
    $pair->right = [];
    echo $pair->label(), "\n";
    try { $pair->swap(); } catch (TypeError $error) { echo $error->getMessage(), ' ', $pair->left->name, "\n"; }
    try { $pair->__construct(4, null); } catch (Error $error) { echo $error->getMessage(), ' ', $pair->left->name, "\n"; }
    try { var_dump($pair->ratio(2.0), $pair->ratio(0.0)); } catch (Error $error) { echo $error->getTrace()[0]['function'], "\n"; }
    try { var_dump($pair->at([1], 0), $pair->at([], 1)); } catch (Exception $error) { echo $error->getMessage(), "\n"; }
    unset($error);
    $pair = null;
}
--EXPECTF--
b
~b in setLeft
1
~a in main

Warning: Array to string conversion in %s on line 8
#3 Array
Cannot assign array to property Pair::$left of type ?Loud c
Cannot modify readonly property Pair::$id c
ratio
no 1
~c in main
b
~b in setLeft
1
~a in main

Warning: Array to string conversion in %s on line 8
#3 Array
Cannot assign array to property Pair::$left of type ?Loud c
Cannot modify readonly property Pair::$id c
ratio
no 1
~c in main
