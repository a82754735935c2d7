--TEST--
BcMath\Number and rounding
--FILE--
<?php
use BcMath\Number;

$a = new Number('12.50');
foreach ([fn () => $a + 1, fn () => '0.125' - $a, fn () => $a * $a, fn () => $a / 3, fn () => $a / 5, fn () => $a % '0.3', fn () => $a ** 2,
    fn () => $a ** -2, fn () => -$a, fn () => $a->sqrt(), fn () => (new Number('6.2500'))->sqrt(), fn () => $a->div(7, 3), fn () => $a->add('1', 0),
    fn () => $a->divmod('0.7'), fn () => (new Number(-7))->powmod(3, 5, 1), fn () => [$a->floor(), $a->ceil(), $a->round(-1), $a->round(3)],
    fn () => [$a == '12.5', $a > 12, $a <=> 13, $a->compare('12.51', 1), (bool) new Number('0.0'), $a->scale, isset($a->value)],
    fn () => unserialize(serialize($a)), fn () => $a / 0, fn () => $a % 0, fn () => $a + 'x', fn () => $a ** '0.5', fn () => $a->pow('0.5'),
    fn () => $a + [], fn () => $a->value = '1', fn () => $a->other = 1, fn () => new Number('1e3'), fn () => $a->add([]), fn () => (new Number(-1))->sqrt(),
    fn () => array_map(fn ($mode) => bcround('-2.45', 1, $mode) . ' ' . bcround('150', -2, $mode), RoundingMode::cases()),
    fn () => [bcfloor('-0.1'), bcceil('-0.1'), bcdivmod('-7.5', '2', 2), bcadd('.5', '', 1), bcmul('-0.01', '0.1', 2), bcpow('0', '0'), bcsqrt('2', 30)],
    fn () => bcpow('0', '-1')] as $action) {
    try {
        echo json_encode($action()), "\n";
    } catch (Throwable $e) {
        echo get_class($e), ': ', $e->getMessage(), "\n";
    }
}
--EXPECT--
{"value":"13.50","scale":2}
{"value":"-12.375","scale":3}
{"value":"156.2500","scale":4}
{"value":"4.166666666666","scale":12}
{"value":"2.50","scale":2}
{"value":"0.20","scale":2}
{"value":"156.2500","scale":4}
{"value":"0.0064","scale":4}
{"value":"-12.50","scale":2}
{"value":"3.535533905932","scale":12}
{"value":"2.5000","scale":4}
{"value":"1.785","scale":3}
{"value":"13","scale":0}
[{"value":"17","scale":0},{"value":"0.60","scale":2}]
{"value":"-3.0","scale":1}
[{"value":"12","scale":0},{"value":"13","scale":0},{"value":"10","scale":0},{"value":"12.500","scale":3}]
[true,true,-1,0,false,2,true]
{"value":"12.50","scale":2}
DivisionByZeroError: Division by zero
DivisionByZeroError: Modulo by zero
ValueError: Right string operand cannot be converted to BcMath\Number
ValueError: exponent cannot have a fractional part
ValueError: BcMath\Number::pow(): Argument #1 ($exponent) exponent cannot have a fractional part
TypeError: Unsupported operand types: BcMath\Number + array
Error: Cannot modify readonly property BcMath\Number::$value
Error: Cannot create dynamic property BcMath\Number::$other
ValueError: BcMath\Number::__construct(): Argument #1 ($num) is not well-formed
TypeError: BcMath\Number::add(): Argument #1 ($num) must be of type int, string, or BcMath\Number, array given
ValueError: Base number must be greater than or equal to 0
["-2.5 200","-2.4 100","-2.4 200","-2.5 100","-2.4 100","-2.5 200","-2.5 100","-2.4 200"]
["-1","0",["-3","-1.50"],"0.5","0.00","1","1.414213562373095048801688724209"]
DivisionByZeroError: Negative power of zero
