package org.jumbophp.runtime.value;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpObject;

/** {@code % << >> | & ^ ~}, which work on integers, and bytewise on strings. */
public final class IntegerOperators {
    private IntegerOperators() {}

    static Object apply(Operator operator, @Nullable Object left, @Nullable Object right) {
        if (left instanceof Long a && right instanceof Long b) {
            return compute(operator, a, b);
        }
        boolean bytewise = operator == Operator.BW_OR || operator == Operator.BW_AND || operator == Operator.BW_XOR;
        if (bytewise && left instanceof PhpString a && right instanceof PhpString b) {
            return combineBytes(operator, a, b);
        }
        Object overloaded = operator.overloaded(left, right);
        if (overloaded != null) {
            return overloaded;
        }
        Long a = operand(left);
        Long b = a == null ? null : operand(right);
        if (b == null) {
            throw operator.unsupported(left, right);
        }
        return compute(operator, a, b);
    }

    private static long compute(Operator operator, long a, long b) {
        return switch (operator) {
            case MOD -> modulo(a, b);
            case SL -> shiftLeft(a, b);
            case SR -> shiftRight(a, b);
            case BW_OR -> a | b;
            case BW_AND -> a & b;
            default -> a ^ b;
        };
    }

    public static long modulo(long a, long b) {
        if (b == 0) {
            throw Errors.exception("DivisionByZeroError", "Modulo by zero");
        }
        return a % b;
    }

    public static long shiftLeft(long a, long b) {
        return checkedShift(b) >= Long.SIZE ? 0 : a << b;
    }

    public static long shiftRight(long a, long b) {
        return a >> Math.min(checkedShift(b), Long.SIZE - 1);
    }

    private static long checkedShift(long distance) {
        if (distance < 0) {
            throw Errors.exception("ArithmeticError", "Bit shift by negative number");
        }
        return distance;
    }

    private static @Nullable Long operand(@Nullable Object value) {
        Number number =
                value instanceof PhpObject object ? object.toNumber(TypeDeclaration.LONG) : Arithmetic.operand(value);
        if (!(number instanceof Double real)) {
            return (Long) number;
        }
        if (!(value instanceof PhpString string)) {
            return Convert.implicitLong(real);
        }
        long integer = Convert.stringDoubleToLong(real);
        if (integer != real) {
            Convert.deprecateLossyString(string);
        }
        return integer;
    }

    private static PhpString combineBytes(Operator operator, PhpString a, PhpString b) {
        int common = Math.min(a.length(), b.length());
        PhpString longer = a.length() > b.length() ? a : b;
        byte[] bytes = Arrays.copyOf(longer.bytes(), operator == Operator.BW_OR ? longer.length() : common);
        for (int i = 0; i < common; i++) {
            bytes[i] = (byte) compute(operator, a.byteAt(i), b.byteAt(i));
        }
        return PhpString.wrap(bytes);
    }

    public static Object not(@Nullable Object value) {
        if (value instanceof Long integer) {
            return ~integer;
        } else if (value instanceof Double real) {
            return ~Convert.implicitLong(real);
        } else if (value instanceof PhpString string) {
            byte[] bytes = string.toByteArray();
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) ~bytes[i];
            }
            return PhpString.wrap(bytes);
        }
        Object overloaded = Operator.BW_XOR.overloaded(value, -1L);
        if (overloaded == null) {
            throw Errors.typeError("Cannot perform bitwise not on " + TypeNames.ofValue(value));
        }
        return overloaded;
    }
}
