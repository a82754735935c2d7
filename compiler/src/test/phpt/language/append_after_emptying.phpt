--TEST--
An array that was emptied from either end appends at 0 after a negative key
--FILE--
<?php
$popped = [1];
array_pop($popped);
$shifted = [1];
array_shift($shifted);
$named = $popped;
foreach ([$popped, $shifted, []] as $array) { $array[-5] = 'a'; $array[] = 'b'; echo json_encode($array), "\n"; }
$named['x'] = 1;
$named[-3] = 2;
$named[] = 3;
$popped[] = 4;
echo json_encode([$named, $popped]), "\n";
--EXPECT--
{"-5":"a","0":"b"}
{"-5":"a","0":"b"}
{"-5":"a","-4":"b"}
[{"x":1,"-3":2,"0":3},[4]]
