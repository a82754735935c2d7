package org.jumbophp.runtime.ext.bcmath;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Arguments;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.object.WriteMode;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Operator;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;

/** BcMath\Number. */
@BuiltinClass(
        value = "BcMath\\Number",
        interfaces = "Stringable",
        modifiers = Modifiers.FINAL | Modifiers.READONLY | Modifiers.NO_DYNAMIC_PROPERTIES,
        properties = {"public readonly virtual string $value", "public readonly virtual int $scale"})
public class DecimalObject extends PhpObject {
    private static final String OPERAND = "BcMath\\Number|string|int";

    /** How many more places an inexact result gets than its operand has. */
    private static final int EXTRA_PLACES = 10;

    private BigDecimal value = BigDecimal.ZERO;
    private boolean isInitialized;

    public DecimalObject(PhpClass phpClass) {
        super(phpClass);
    }

    private DecimalObject with(BigDecimal result) {
        DecimalObject made = (DecimalObject) phpClass.instantiate();
        made.initialize(result);
        return made;
    }

    private DecimalObject with(BigDecimal result, @Nullable Long scale) {
        return with(scale == null ? result : Decimals.cut(result, Decimals.checkScale(2, scale)));
    }

    private void initialize(BigDecimal initial) {
        if (isInitialized) {
            throw Errors.error("Cannot modify readonly property " + phpClass + "::$value");
        }
        value = initial;
        isInitialized = true;
    }

    private static @Nullable BigDecimal valueOf(@Nullable Object operand) {
        return operand instanceof DecimalObject number
                ? number.value
                : operand instanceof Long integer
                        ? BigDecimal.valueOf(integer)
                        : operand instanceof PhpString text ? Decimals.parse(text) : null;
    }

    private static BigDecimal argument(int number, @Nullable Object given) {
        if (given instanceof DecimalObject || given instanceof Long) {
            return valueOf(given);
        } else if (given instanceof PhpString text) {
            return Decimals.argument(number, text);
        } else if (given instanceof Counted
                && !(given instanceof PhpObject object && object.isInstanceOf("Stringable"))) {
            throw Arguments.mismatch(number - 1, "int, string, or BcMath\\Number", given);
        }
        return argument(
                number,
                Arguments.coerce(Frame.top(), number - 1, given, TypeDeclaration.LONG | TypeDeclaration.STRING));
    }

    private static int places(int number, @Nullable Long scale, int otherwise) {
        return scale == null ? otherwise : Decimals.checkScale(number, scale);
    }

    /** Drops the zeros that the extra places were not needed for. */
    private static BigDecimal shrink(BigDecimal result, int least) {
        return Decimals.cut(result, Math.max(result.stripTrailingZeros().scale(), least));
    }

    private static BigDecimal calculate(
            Operator operator, BigDecimal left, BigDecimal right, int number, @Nullable Long scale) {
        int extended = places(2, scale, left.scale() + EXTRA_PLACES);
        int least = places(2, scale, left.scale());
        return switch (operator) {
            case ADD -> left.add(right);
            case SUB -> left.subtract(right);
            case MUL -> left.multiply(right);
            case DIV -> shrink(Decimals.divide(left, right, extended), least);
            case MOD -> Decimals.remainder(left, right, places(2, scale, Math.max(left.scale(), right.scale())));
            default -> {
                if (number > 0 && right.stripTrailingZeros().scale() > 0) {
                    throw Errors.argumentError(number, "exponent cannot have a fractional part");
                }
                if (right.signum() < 0 || scale != null) {
                    yield shrink(Decimals.power(left, right, number, extended), least);
                }
                BigDecimal exact = right.multiply(BigDecimal.valueOf(left.scale()));
                if (exact.doubleValue() > Integer.MAX_VALUE) {
                    throw Errors.valueError("scale of the result is too large");
                }
                yield Decimals.power(left, right, number, exact.intValue());
            }
        };
    }

    private DecimalObject apply(Operator operator, @Nullable Object operand, @Nullable Long scale) {
        return with(calculate(operator, value, argument(1, operand), 1, scale), scale);
    }

    @Method("__construct")
    void construct(@Type("string|int") Object num) {
        initialize(argument(1, num));
    }

    @Method
    DecimalObject add(
            @Type(value = OPERAND, checked = false) @Nullable Object num, @Default("null") @Nullable Long scale) {
        return apply(Operator.ADD, num, scale);
    }

    @Method
    DecimalObject sub(
            @Type(value = OPERAND, checked = false) @Nullable Object num, @Default("null") @Nullable Long scale) {
        return apply(Operator.SUB, num, scale);
    }

    @Method
    DecimalObject mul(
            @Type(value = OPERAND, checked = false) @Nullable Object num, @Default("null") @Nullable Long scale) {
        return apply(Operator.MUL, num, scale);
    }

    @Method
    DecimalObject div(
            @Type(value = OPERAND, checked = false) @Nullable Object num, @Default("null") @Nullable Long scale) {
        return apply(Operator.DIV, num, scale);
    }

    @Method
    DecimalObject mod(
            @Type(value = OPERAND, checked = false) @Nullable Object num, @Default("null") @Nullable Long scale) {
        return apply(Operator.MOD, num, scale);
    }

    @Method
    PhpArray divmod(
            @Type(value = OPERAND, checked = false) @Nullable Object num, @Default("null") @Nullable Long scale) {
        return PhpArray.of(div(num, 0L), mod(num, scale));
    }

    @Method
    DecimalObject powmod(
            @Type(value = OPERAND, checked = false) @Nullable Object exponent,
            @Type(value = OPERAND, checked = false) @Nullable Object modulus,
            @Default("null") @Nullable Long scale) {
        if (value.stripTrailingZeros().scale() > 0) {
            throw Errors.valueError("Base number cannot have a fractional part");
        }
        return with(Decimals.modularPower(
                value.toBigInteger(), argument(1, exponent), argument(2, modulus), 1, places(3, scale, 0)));
    }

    @Method
    DecimalObject pow(
            @Type(value = OPERAND, checked = false) @Nullable Object exponent, @Default("null") @Nullable Long scale) {
        return apply(Operator.POW, exponent, scale);
    }

    @Method
    DecimalObject sqrt(@Default("null") @Nullable Long scale) {
        int extended = places(1, scale, value.scale() + EXTRA_PLACES);
        if (value.signum() < 0) {
            throw Errors.valueError("Base number must be greater than or equal to 0");
        }
        return with(shrink(Decimals.squareRoot(value, extended), places(1, scale, value.scale())));
    }

    @Method
    DecimalObject floor() {
        return with(value.setScale(0, RoundingMode.FLOOR));
    }

    @Method
    DecimalObject ceil() {
        return with(value.setScale(0, RoundingMode.CEILING));
    }

    @Method
    DecimalObject round(
            @Default("0") long precision,
            @Type("RoundingMode") @Default("RoundingMode::HalfAwayFromZero") @Nullable PhpObject mode) {
        return with(Decimals.round(value, precision, 1, mode));
    }

    @Method("compare")
    long compareWith(
            @Type(value = OPERAND, checked = false) @Nullable Object num, @Default("null") @Nullable Long scale) {
        BigDecimal other = argument(1, num);
        int places = places(2, scale, Math.max(value.scale(), other.scale()));
        return Decimals.cut(value, places).compareTo(Decimals.cut(other, places));
    }

    @Method("__toString")
    PhpString toText() {
        return PhpString.of(value.toPlainString());
    }

    @Method("__serialize")
    PhpArray toData() {
        PhpArray data = new PhpArray();
        data.put("value", toText());
        return data;
    }

    @Method("__unserialize")
    void fromData(PhpArray data) {
        BigDecimal saved = data.get("value") instanceof PhpString text && !text.isEmpty() ? Decimals.parse(text) : null;
        if (saved == null) {
            throw Errors.exception("Exception", "Invalid serialization data for " + phpClass + " object");
        }
        initialize(saved);
    }

    @Override
    public PhpArray properties(Purpose purpose) {
        PhpArray table = toData();
        table.put("scale", (long) value.scale());
        return table;
    }

    @Override
    public PhpArray visibleProperties(@Nullable PhpClass scope) {
        return properties(Purpose.OBJECT_VARS);
    }

    private boolean declares(Selector name) {
        return phpClass.properties.containsKey(name.name());
    }

    @Override
    public @Nullable Object readProperty(Selector name, @Nullable PhpClass scope, boolean quiet) {
        return declares(name)
                ? properties(Purpose.OBJECT_VARS).get(name.key())
                : super.readProperty(name, scope, quiet);
    }

    @Override
    public boolean hasProperty(Selector name, @Nullable PhpClass scope, Presence presence) {
        return declares(name)
                && (presence != Presence.NOT_EMPTY || (name.name().equals("value") ? toBool() : value.scale() > 0));
    }

    @Override
    public @Nullable Object writeProperty(Selector name, @Nullable Object written, @Nullable PhpClass scope) {
        if (declares(name)) {
            throw Errors.error("Cannot modify readonly property " + phpClass + "::$" + name.name());
        }
        return super.writeProperty(name, written, scope);
    }

    @Override
    public @Nullable Place propertyPlace(Selector name, @Nullable PhpClass scope, WriteMode mode) {
        return null;
    }

    @Override
    public void unsetProperty(Selector name, @Nullable PhpClass scope) {
        if (declares(name)) {
            throw Errors.error("Cannot unset readonly property " + phpClass + "::$" + name.name());
        }
    }

    @Override
    public boolean toBool() {
        return value.signum() != 0;
    }

    private static @Nullable Object asOperand(@Nullable Object given) {
        if (given instanceof Double real) {
            return Double.isFinite(real) ? (Object) Convert.implicitLong(real) : null;
        }
        return given instanceof Boolean
                ? (Object) Convert.toLong(given)
                : given instanceof DecimalObject || given instanceof Long || given instanceof PhpString ? given : null;
    }

    @Override
    public @Nullable Object operate(Operator operator, @Nullable Object left, @Nullable Object right) {
        Object first = operator.compareTo(Operator.POW) <= 0 ? asOperand(left) : null;
        Object second = first == null ? null : asOperand(right);
        if (second == null) {
            return null;
        }
        BigDecimal leftValue = valueOf(first);
        BigDecimal rightValue = valueOf(second);
        if (leftValue == null || rightValue == null) {
            throw Errors.valueError(
                    (leftValue == null ? "Left" : "Right") + " string operand cannot be converted to " + phpClass);
        }
        return with(calculate(operator, leftValue, rightValue, 0, null));
    }

    @Override
    public int compare(Object left, Object right) {
        BigDecimal first = valueOf(asOperand(left));
        BigDecimal second = valueOf(asOperand(right));
        return first == null || second == null ? Comparison.UNORDERED : first.compareTo(second);
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        initialize(((DecimalObject) original).value);
    }
}
