--TEST--
Classes, members, types and attributes
--FILE--
<?php
#[Attribute(Attribute::TARGET_ALL)] class Tag { function __construct(public $a, public int $b = 0) {} }
interface Shape { const SIDES = 0; }
/** Doc */
#[Tag(1, b: Shape::SIDES + 2)]
abstract class Base implements Shape {
    protected static ?int $count = 3;
    public private(set) string $label = 'x' { get => strtoupper($this->label); }
    function __construct(private readonly (Countable&Traversable)|array|null $items = [1, 'a' => 2], int &...$rest) {}
    abstract static function make(): static;
    private function secret(iterable $x = new ArrayObject) { static $calls = 0; return ++$calls; }
}
class Leaf extends Base { static function make(): static { return new static; } }
enum Suit: string { case Hearts = 'H'; const Wild = self::Hearts; }
echo new ReflectionClass('Base'), new ReflectionClass('Suit');
$class = new ReflectionClass('Base');
var_dump($class->getAttributes()[0]->newInstance(), $class->getStaticProperties());
foreach ($class->getConstructor()->getParameters()[0]->getType()->getTypes() as $type) echo $type::class, " $type\n";
$leaf = (new ReflectionClass('Leaf'))->newInstanceArgs(['items' => [5]]);
$label = new ReflectionProperty($leaf, 'label');
$secret = $class->getMethod('secret');
var_dump($label->getValue($leaf), $label->getRawValue($leaf), $secret->invoke($leaf), $secret->getStaticVariables());
var_dump((new ReflectionEnum('Suit'))->getCase('Hearts')->getBackingValue());
try { $class->getMethod('none'); } catch (ReflectionException $e) { echo $e->getMessage(); }
--EXPECTF--
/** Doc */
Class [ <user> <iterateable> abstract class Base implements Shape ] {
  @@ %s 6-12

  - Constants [1] {
    Constant [ public int SIDES ] { 0 }
  }

  - Static properties [1] {
    Property [ protected static ?int $count = 3 ]
  }

  - Static methods [1] {
    Method [ <user> abstract static public method make ] {
      @@ %s 10 - 10

      - Parameters [0] {
      }
      - Return [ static ]
    }
  }

  - Properties [2] {
    Property [ final public private(set) string $label = 'x' { get; } ]
    Property [ private readonly (Countable&Traversable)|array|null $items ]
  }

  - Methods [2] {
    Method [ <user, ctor> public method __construct ] {
      @@ %s 9 - 9

      - Parameters [2] {
        Parameter #0 [ <optional> (Countable&Traversable)|array|null $items = [0 => 1, 'a' => 2] ]
        Parameter #1 [ <optional> int &...$rest ]
      }
    }

    Method [ <user> private method secret ] {
      @@ %s 11 - 11

      - Parameters [1] {
        Parameter #0 [ <optional> Traversable|array $x = new \ArrayObject() ]
      }
    }
  }
}
Enum [ <user> enum Suit: string implements UnitEnum, BackedEnum ] {
  @@ %s 14-14

  - Enum cases [1] {
    Case Hearts = H
  }

  - Constants [1] {
    Constant [ public Suit Wild ] { Object }
  }

  - Static properties [0] {
  }

  - Static methods [3] {
    Method [ <internal, prototype UnitEnum> static public method cases ] {

      - Parameters [0] {
      }
      - Return [ array ]
    }

    Method [ <internal, prototype BackedEnum> static public method from ] {

      - Parameters [1] {
        Parameter #0 [ <required> string|int $value ]
      }
      - Return [ static ]
    }

    Method [ <internal, prototype BackedEnum> static public method tryFrom ] {

      - Parameters [1] {
        Parameter #0 [ <required> string|int $value ]
      }
      - Return [ ?static ]
    }
  }

  - Properties [2] {
    Property [ public protected(set) readonly string $name ]
    Property [ public protected(set) readonly string $value ]
  }

  - Methods [0] {
  }
}
object(Tag)#4 (2) {
  ["a"]=>
  int(1)
  ["b"]=>
  int(2)
}
array(1) {
  ["count"]=>
  int(3)
}
ReflectionIntersectionType Countable&Traversable
ReflectionNamedType array
ReflectionNamedType null
string(1) "X"
string(1) "x"
int(1)
array(1) {
  ["calls"]=>
  int(1)
}
string(1) "H"
Method Base::none() does not exist
