--TEST--
A weak map's value does not keep its own key alive
--FILE--
<?php
$map = new WeakMap; $key = new stdClass; $map[$key] = [$key];
gc_collect_cycles(); echo count($map);
$key = null;
gc_collect_cycles(); echo count($map);
--EXPECT--
10
