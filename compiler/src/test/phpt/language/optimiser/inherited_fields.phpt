--TEST--
Properties from another file keep their rules
--FILE--
<?php
eval('class Origin { protected $plain = 1; protected array $list = []; protected readonly array $fixed; private $hidden = "parent"; protected string $typed = "";
    function __construct() { $this->fixed = [1]; } }');
#[AllowDynamicProperties]
class Heir extends Origin {
    function run() {
        $this->plain++;
        $this->list[] = $this->plain;
        $this->typed = 5;
        $this->hidden = 'dynamic';
        try { $this->fixed[] = 2; } catch (Error $error) { echo $error->getMessage(), "\n"; }
        try { $this->list = 1; } catch (TypeError $error) { echo $error->getMessage(), "\n"; }
    }
}
$heir = new Heir;
$heir->run();
$heir->run();
var_dump($heir);
--EXPECT--
Cannot indirectly modify readonly property Origin::$fixed
Cannot assign int to property Origin::$list of type array
Cannot indirectly modify readonly property Origin::$fixed
Cannot assign int to property Origin::$list of type array
object(Heir)#1 (6) {
  ["plain":protected]=>
  int(3)
  ["list":protected]=>
  array(2) {
    [0]=>
    int(2)
    [1]=>
    int(3)
  }
  ["fixed":protected]=>
  array(1) {
    [0]=>
    int(1)
  }
  ["hidden":"Origin":private]=>
  string(6) "parent"
  ["typed":protected]=>
  string(1) "5"
  ["hidden"]=>
  string(7) "dynamic"
}
