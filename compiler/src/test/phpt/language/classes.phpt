--TEST--
Classes link at run time, with traits, enums, hooks and readonly properties
--FILE--
<?php
trait Counts { static int $made = 0; static function make(): static { static::$made++; return new static(); } }
enum Suit: string { case Hearts = 'H'; case Spades = 'S'; const WILD = self::Spades; }
if (PHP_INT_SIZE == 8) { class Base { function __construct(public readonly int $id = 7) {} } }
eval('class Card extends Base { use Counts; public Suit $suit = Suit::WILD; public string $label { get => $this->suit->value . $this->id; } }');
$card = Card::make();
var_dump($card, $card->label, Card::$made, Suit::tryFrom('X'));
try { $card->id = 1; } catch (Error $e) { echo $e->getMessage(), "\n"; }
try { $card->suit = 'H'; } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
--EXPECT--
object(Card)#2 (2) {
  ["id"]=>
  int(7)
  ["suit"]=>
  enum(Suit::Spades)
}
string(2) "S7"
int(1)
NULL
Cannot modify readonly property Base::$id
Cannot assign string to property Card::$suit of type Suit
