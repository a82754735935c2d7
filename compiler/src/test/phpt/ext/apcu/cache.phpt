--TEST--
APCu stores copies, counts, and finds keys by pattern
--INI--
apc.enable_cli=1
--FILE--
<?php
$list = ['a' => [1, 'x']];
var_dump(apcu_store('t.list', $list), apcu_add('t.list', 0), apcu_store('t.object', new ArrayObject([1])));
$copy = apcu_fetch('t.list');
$copy['a'][] = 2;
var_dump(apcu_fetch('t.list') === $list, count(apcu_fetch('t.object')), apcu_fetch('t.none', $found), $found);
var_dump(apcu_inc('t.count', 5), apcu_cas('t.count', 5, 1), apcu_dec('t.count'), apcu_entry('t.entry', strtoupper(...)));
apcu_delete(new APCUIterator('/^t\./'));
var_dump(apcu_exists('t.list'));
--EXPECT--
bool(true)
bool(false)
bool(true)
bool(true)
int(1)
bool(false)
bool(false)
int(5)
bool(true)
int(0)
string(7) "T.ENTRY"
bool(false)
