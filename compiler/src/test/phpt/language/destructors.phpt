--TEST--
Destructors run at the last release, also while an exception unwinds
--FILE--
<?php
class Noisy { function __construct(public string $name) {} function __destruct() { echo "~$this->name "; } }
function fail(Noisy $argument) { $local = new Noisy('local'); return [new Noisy('temporary'), throw new Exception('x')]; }
$a = new Noisy('first'); $b = $a; $a = null; echo "held "; $b = null;
ini_set('zend.exception_ignore_args', '1');
try { fail(new Noisy('argument')); } catch (Exception) { echo "caught "; }
$cycle = new Noisy('cycle'); $list = [$cycle]; $list[] = &$list; unset($cycle, $list);
gc_collect_cycles();
$last = new Noisy('last');
--EXPECT--
held ~first ~temporary ~argument ~local caught ~cycle ~last
