--TEST--
What a destroyed generator releases first depends on whether it has a finally block to run
--FILE--
<?php
class Noisy { function __construct(public $name) {} function __destruct() { echo "~$this->name "; } }
$generators = [
    function () { $l = new Noisy('local'); try { try {} finally { [new Noisy('temporary'), yield]; } } catch (Exception) {} },
    function () { $l = new Noisy('local'); try { return new Noisy('returned'); } finally { [new Noisy('temporary'), yield]; } },
    function () { $l = new Noisy('local'); foreach ([1, new Noisy('loop')] as $v) { try { [new Noisy('temporary'), yield]; } finally { echo 'finally '; } } },
    function () { try { yield; } finally { yield $undefined; } },
];
foreach ($generators as $make) {
    $generator = $make();
    $generator->current();
    try { unset($generator); } catch (Error $e) { echo $e->getMessage(); }
    echo "\n";
}
--EXPECT--
~local ~temporary 
~returned ~local ~temporary 
~temporary finally ~loop ~local 
Cannot yield from finally in a force-closed generator
