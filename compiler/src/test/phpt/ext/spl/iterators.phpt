--TEST--
SPL's iterators and ArrayObject work together
--FILE--
<?php
$tree = new RecursiveArrayIterator(['a' => 1, 'b' => ['c' => 2, 'd' => ['e' => 3]], 'f' => [], 'g' => 4]);
foreach (new RecursiveTreeIterator($tree) as $key => $line) {
    echo "$key $line\n";
}
$leaves = new RecursiveIteratorIterator($tree, RecursiveIteratorIterator::CHILD_FIRST);
$joined = new AppendIterator();
$joined->append(new CallbackFilterIterator($leaves, fn ($value) => is_int($value)));
$joined->append(new LimitIterator(new InfiniteIterator(new ArrayIterator(['x', 'y'])), 1, 3));
$joined->append(new RegexIterator(new ArrayIterator(['k1', 'none', 'k22']), '/\d+/', RegexIterator::GET_MATCH));
$cached = new CachingIterator($joined, CachingIterator::FULL_CACHE);
foreach ($cached as $key => $value) {
    echo $key, '=', json_encode($value), $cached->hasNext() ? ', ' : "\n";
}
echo count($cached), ' ', (new IteratorIterator(new ArrayIterator([1, 2])))->count(), "\n";

$source = ['b' => 2, 'a' => [1]];
$object = new ArrayObject($source, ArrayObject::ARRAY_AS_PROPS);
$object->a[] = 5;
$object['b']++;
foreach ($object as $key => &$value) {
    if ($key === 'b') {
        $object[] = $value = 'added';
    }
}
unset($value);
$object->ksort();
echo json_encode([$source, $object]), ' ', $text = serialize($object), ' ', var_export(unserialize($text) == $object, true), "\n";

$heap = new SplPriorityQueue();
$queue = new SplQueue();
$seen = new SplObjectStorage();
foreach ([3, 1, 2] as $number) {
    $heap->insert("n$number", $number);
    $queue[] = $number;
    $seen[$number > 1 ? $heap : $queue] = $number;
}
echo json_encode([iterator_to_array($heap), $queue->dequeue(), count($seen), $seen[$heap], SplFixedArray::fromArray([2 => 'z'])]), serialize($queue), "\n";
--EXPECT--
a |-1
b |-Array
c | |-2
d | \-Array
e |   \-3
f |-Array
g \-4
a=1, c=2, e=3, g=4, 1="y", 0="x", 1="y", 0=["1"], 2=["22"]
7 2
[{"b":2,"a":[1]},{"0":"added","a":[1,5],"b":"added"}] O:11:"ArrayObject":4:{i:0;i:2;i:1;a:3:{i:0;s:5:"added";s:1:"a";a:2:{i:0;i:1;i:1;i:5;}s:1:"b";s:5:"added";}i:2;a:0:{}i:3;N;} true
[{"2":"n3","1":"n2","0":"n1"},3,2,2,[null,null,"z"]]O:8:"SplQueue":3:{i:0;i:4;i:1;a:2:{i:0;i:1;i:1;i:2;}i:2;a:0:{}}
