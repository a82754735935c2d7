--TEST--
Ghosts and proxies wait for the first use of a property
--FILE--
<?php
class User { public int $id = 0; public string $name = 'nobody'; function __destruct() { echo "end $this->name\n"; } }
$class = new ReflectionClass('User');
$ghost = $class->newLazyGhost(function ($user) { echo "load\n"; $user->name = 'ghost'; });
$class->getProperty('id')->setRawValueWithoutLazyInitialization($ghost, 7);
var_dump($ghost->id, $ghost, $ghost->name, $class->isUninitializedLazyObject($ghost));
$proxy = $class->newLazyProxy(fn () => new User);
$proxy->name .= '!';
var_dump($proxy, clone $proxy, json_encode($proxy));
$failing = $class->newLazyGhost(function ($user) { $user->id = 1; throw new Exception('no'); });
try { $failing->name; } catch (Exception) { var_dump((array) $failing); }
--EXPECT--
load
int(7)
object(User)#3 (2) {
  ["id"]=>
  int(7)
  ["name"]=>
  string(5) "ghost"
}
string(5) "ghost"
bool(false)
lazy proxy object(User)#4 (1) {
  ["instance"]=>
  object(User)#5 (2) {
    ["id"]=>
    int(0)
    ["name"]=>
    string(7) "nobody!"
  }
}
lazy proxy object(User)#2 (1) {
  ["instance"]=>
  object(User)#6 (2) {
    ["id"]=>
    int(0)
    ["name"]=>
    string(7) "nobody!"
  }
}
string(25) "{"id":0,"name":"nobody!"}"
end nobody!
array(0) {
}
end nobody!
end ghost
