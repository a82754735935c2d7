--TEST--
A property that a built-in has taken by reference still acts as a value
--FILE--
<?php
class Stack {
    public array $items = [];
    public $count = 0;
    function push($item) { $this->items[] = $item; $this->count++; }
    function pop() { return array_pop($this->items); }
    function all() { return $this->items; }
}
$stack = new Stack;
foreach ([1, 2, 3] as $item) { $stack->push($item); $stack->push($item); $stack->pop(); }
$copy = $stack->all();
$twin = clone $stack;
$stack->pop();
$stack->push('new');
try { $stack->items = 'text'; } catch (TypeError $error) { echo $error->getMessage(), "\n"; }
$stack->items = [9];
echo json_encode([$copy, $twin, $stack]), "\n";
$plain = new stdClass;
foreach ([1, 2] as $round) { $plain->a = $round; $plain->{'5'} = $round; $plain->list[] = $round; $kept = (array) $plain; $plain->a++; }
echo json_encode([$kept, $plain, isset($plain->none), $plain->none ?? 'unset']), "\n";
--EXPECT--
Cannot assign string to property Stack::$items of type array
[[1,2,3],{"items":[1,2,3],"count":6},{"items":[9],"count":7}]
[{"a":2,"5":2,"list":[1,2]},{"a":3,"5":2,"list":[1,2]},false,"unset"]
