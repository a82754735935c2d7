package org.jumbophp.runtime.ext.gmp;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Arguments;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.SerialScanner;
import org.jumbophp.runtime.ext.standard.StoredProperties;
import org.jumbophp.runtime.ext.standard.Unserializer;
import org.jumbophp.runtime.memory.MemoryLimit;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.ops.Keys;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Operator;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** The class GMP, and its operators. */
@BuiltinClass(value = "GMP", modifiers = Modifiers.FINAL)
public class Gmp extends PhpObject implements Unserializer.PayloadReader {
    static final String OPERAND = "GMP|string|int";

    BigInteger value = BigInteger.ZERO;

    public Gmp(PhpClass phpClass) {
        super(phpClass);
    }

    static Gmp of(BigInteger value) {
        Gmp made = (Gmp) Classes.builtin("GMP").instantiate();
        made.value = value;
        return made;
    }

    static BigInteger argument(int number, @Nullable Object given) {
        if (given instanceof Gmp gmp) {
            return gmp.value;
        } else if (given instanceof PhpString text) {
            return parse(number, text, 0);
        } else if (given instanceof Long integer) {
            return BigInteger.valueOf(integer);
        } else if (given instanceof Counted) {
            throw Arguments.mismatch(number - 1, OPERAND, given);
        }
        return BigInteger.valueOf((Long) Arguments.coerce(Frame.top(), number - 1, given, TypeDeclaration.LONG));
    }

    private static BigInteger parse(int number, PhpString text, long base) {
        BigInteger parsed = IntegerText.parse(text.toString(), (int) base);
        if (parsed == null) {
            throw number == 0
                    ? Errors.valueError("Number is not an integer string")
                    : Errors.argumentError(number, "is not an integer string");
        }
        return parsed;
    }

    /** Stops a script that asks for a number that cannot be held. */
    static void checkSize(double bits) {
        if (bits >= 8D * MemoryLimit.LARGE_ALLOCATION) {
            MemoryLimit.checkAllocation((long) (bits / 8), bits >= Integer.MAX_VALUE);
        }
    }

    @Builtin("gmp_init")
    static Gmp create(@Type("string|int") Object num, @Default("0") long base) {
        return of(read(num, base));
    }

    @Method("__construct")
    void construct(@Type("string|int") @Default("0") Object num, @Default("0") long base) {
        value = read(num, base);
    }

    private static BigInteger read(Object num, long base) {
        if (base != 0 && (base < 2 || base > 62)) {
            throw Errors.argumentError(2, "must be 0 or between 2 and 62");
        }
        return num instanceof PhpString text ? parse(1, text, base) : BigInteger.valueOf((Long) num);
    }

    @Method("__serialize")
    PhpArray toData() {
        PhpArray data = PhpArray.of(PhpString.of(value.toString(16)));
        if (!dynamicProperties().isEmpty()) {
            data.append(super.properties(Purpose.SERIALIZE));
        }
        return data;
    }

    @Override
    public void readPayload(Unserializer input) throws SerialScanner.Malformed {
        PhpArray data = Temporaries.hold(new PhpArray());
        try {
            data.append(
                    input.next().get() instanceof PhpString text && IntegerText.parse(text.toString(), 10) != null
                            ? PhpString.of(
                                    IntegerText.parse(text.toString(), 10).toString(16))
                            : null);
            data.append(false);
            data.put(1, input.next().get());
        } finally {
            fromData(data);
        }
    }

    @Method("__unserialize")
    void fromData(PhpArray data) {
        BigInteger saved = data.get(0) instanceof PhpString text ? IntegerText.parse(text.toString(), 16) : null;
        if (saved == null) {
            throw Errors.exception("Exception", "Could not unserialize number");
        }
        value = saved;
        if (data.get(1) instanceof PhpArray members) {
            StoredProperties.restore(this, members);
        } else if (data.find(1) >= 0) {
            throw Errors.exception("Exception", "Could not unserialize properties");
        }
    }

    @Override
    public PhpArray properties(Purpose purpose) {
        PhpArray table = super.properties(purpose);
        if (purpose == Purpose.DEBUG) {
            table.put("num", toPhpString());
        }
        return table;
    }

    @Override
    public boolean toBool() {
        return value.signum() != 0;
    }

    static long toLong(BigInteger value) {
        return value.bitLength() < 64 ? value.longValue() : (value.abs().longValue() & Long.MAX_VALUE) * value.signum();
    }

    @Override
    public Number toNumber(int types) {
        if (types == TypeDeclaration.LONG || ((types & TypeDeclaration.LONG) != 0 && value.bitLength() < 64)) {
            return toLong(value);
        }
        int dropped = Math.max(value.abs().bitLength() - 53, 0);
        return Math.scalb(value.abs().shiftRight(dropped).doubleValue(), dropped) * value.signum();
    }

    @Override
    public PhpString toPhpString() {
        return PhpString.of(value.toString());
    }

    private static BigInteger operand(@Nullable Object given) {
        if (given instanceof Gmp gmp) {
            return gmp.value;
        } else if (given instanceof PhpString text) {
            return parse(0, text, 0);
        } else if (given instanceof Long integer) {
            return BigInteger.valueOf(integer);
        } else if (given instanceof Boolean || (given instanceof Double real && Convert.fitsLong(real))) {
            return BigInteger.valueOf((Long) Keys.of(given));
        }
        throw Errors.typeError("Number must be of type " + OPERAND + ", " + TypeNames.of(given) + " given");
    }

    @Override
    public @Nullable Object operate(Operator operator, @Nullable Object left, @Nullable Object right) {
        if (operator == Operator.CONCAT) {
            return null;
        } else if (operator == Operator.POW || operator == Operator.SL || operator == Operator.SR) {
            return scale(operator, left, right);
        }
        BigInteger first = operand(left);
        BigInteger second = operand(right);
        if (second.signum() == 0 && (operator == Operator.DIV || operator == Operator.MOD)) {
            throw Errors.exception(
                    "DivisionByZeroError", (operator == Operator.DIV ? "Division" : "Modulo") + " by zero");
        }
        return of(
                switch (operator) {
                    case ADD -> first.add(second);
                    case SUB -> first.subtract(second);
                    case MUL -> first.multiply(second);
                    case DIV -> first.divide(second);
                    case MOD -> first.mod(second.abs());
                    case BW_OR -> first.or(second);
                    case BW_AND -> first.and(second);
                    default -> first.xor(second);
                });
    }

    private static Gmp scale(Operator operator, @Nullable Object left, @Nullable Object right) {
        for (Object given : new Object[] {left, right}) {
            if (given == null || (given instanceof Counted && !(given instanceof Gmp))) {
                throw operator.unsupported(left, right);
            }
        }
        BigInteger amount = right instanceof Double ? BigInteger.valueOf(Convert.toLong(right)) : operand(right);
        if (amount.signum() < 0 || amount.bitLength() > 63) {
            throw Errors.valueError((operator == Operator.POW ? "Exponent" : "Shift") + " must be "
                    + (amount.signum() < 0
                            ? "greater than or equal to 0"
                            : "between 0 and " + Long.toUnsignedString(-1)));
        }
        BigInteger base = operand(left);
        if (operator == Operator.POW) {
            return of(power(base, amount.longValue()));
        }
        checkSize(operator == Operator.SL && base.signum() != 0 ? amount.doubleValue() + base.bitLength() : 0);
        int bits = (int) Math.min(amount.longValue(), Integer.MAX_VALUE);
        return of(operator == Operator.SL ? base.shiftLeft(bits) : base.shiftRight(bits));
    }

    static BigInteger power(BigInteger base, long exponent) {
        int bits = base.abs().bitLength();
        checkSize(bits <= 1 ? 0 : (double) bits * exponent);
        return base.pow((int) (bits <= 1 && exponent > 2 ? 2 + exponent % 2 : exponent));
    }

    @Override
    public int compare(Object left, Object right) {
        return operand(left).compareTo(operand(right));
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        value = ((Gmp) original).value;
    }
}
