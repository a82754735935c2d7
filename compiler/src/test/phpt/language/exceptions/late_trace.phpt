--TEST--
A trace shows the arguments as they were, and keeps them alive
--FILE--
<?php
class Held { function __destruct() { echo "freed\n"; } }
function make($list, $held) { return new LogicException(); }
$list = [1];
$exception = make($list, new Held);
$list[] = 2;
echo "made\n";
var_dump($exception->getTrace()[0]['args'][0]);
$exception = make([], new Held);
echo "unread\n";
$exception = null;
echo "done\n";
--EXPECT--
made
array(1) {
  [0]=>
  int(1)
}
freed
unread
freed
done
