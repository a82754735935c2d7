--TEST--
Leaving loops and finally blocks releases what they hold, in order
--FILE--
<?php
class Bomb implements IteratorAggregate { function getIterator(): Iterator { return new ArrayIterator([1]); } }
class Loud extends Exception { function __destruct() { echo "~loud "; } }
class Fuse { public $a = 1; function __destruct() { throw new Exception('fuse'); } }
function leave() { foreach (new Fuse as $x) { try { return $x; } catch (Exception) { echo "inner "; } finally { echo "finally "; } } }
try { leave(); } catch (Exception $e) { echo $e->getMessage(), "\n"; }
function override() { try { throw new Loud; } finally { return 'kept'; } }
echo override(), "\n";
foreach (new Bomb as $_) { var_dump(new stdClass); }
$last = new Loud;
throw new Error('uncaught');
--EXPECTF--
finally fuse
~loud kept
object(stdClass)#1 (0) {
}

Fatal error: Uncaught Error: uncaught in %s:11
Stack trace:
#0 {main}
  thrown in %s on line 11
~loud
