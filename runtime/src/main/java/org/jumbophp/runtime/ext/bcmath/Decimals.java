package org.jumbophp.runtime.ext.bcmath;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.ext.gmp.IntegerRoots;
import org.jumbophp.runtime.memory.MemoryLimit;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;

/** The arithmetic that the functions and the class share. Results are cut to a scale, never rounded. */
final class Decimals {
    private Decimals() {}

    /** Null for text that is not well-formed. */
    static @Nullable BigDecimal parse(PhpString text) {
        byte[] bytes = text.bytes();
        int end = text.length();
        int start = end > 0 && (bytes[0] == '-' || bytes[0] == '+') ? 1 : 0;
        int point = -1;
        long small = 0;
        for (int at = start; at < end; at++) {
            if (bytes[at] == '.' && point < 0) {
                point = at;
            } else if (bytes[at] < '0' || bytes[at] > '9') {
                return null;
            } else {
                small = small * 10 + bytes[at] - '0';
            }
        }
        return end - start > 18
                ? new BigDecimal(text.toString())
                : BigDecimal.valueOf(start > 0 && bytes[0] == '-' ? -small : small, point < 0 ? 0 : end - point - 1);
    }

    static BigDecimal argument(int number, PhpString text) {
        BigDecimal value = parse(text);
        if (value == null) {
            throw Errors.argumentError(number, "is not well-formed");
        }
        return value;
    }

    static int checkScale(int number, long scale) {
        if (scale < 0 || scale > Integer.MAX_VALUE) {
            throw Errors.argumentError(number, "must be between 0 and " + Integer.MAX_VALUE);
        }
        checkDigits(scale);
        return (int) scale;
    }

    private static void checkDigits(long digits) {
        if (digits >= MemoryLimit.LARGE_ALLOCATION) {
            MemoryLimit.checkAllocation(digits, digits > 600_000_000);
        }
    }

    static BigDecimal cut(BigDecimal value, int scale) {
        return value.setScale(scale, RoundingMode.DOWN);
    }

    private static BigDecimal nonZero(BigDecimal divisor, String message) {
        if (divisor.signum() == 0) {
            throw Errors.exception("DivisionByZeroError", message);
        }
        return divisor;
    }

    static BigDecimal divide(BigDecimal dividend, BigDecimal divisor, int scale) {
        return dividend.divide(nonZero(divisor, "Division by zero"), scale, RoundingMode.DOWN);
    }

    static BigDecimal remainder(BigDecimal dividend, BigDecimal divisor, int scale) {
        return cut(
                dividend.subtract(
                        divide(dividend, nonZero(divisor, "Modulo by zero"), 0).multiply(divisor)),
                scale);
    }

    /** An argument numbered 0 is an operator's exponent. */
    private static PhpException refuse(int number, String problem) {
        return number == 0 ? Errors.valueError("exponent " + problem) : Errors.argumentError(number, problem);
    }

    static BigInteger whole(int number, BigDecimal value) {
        BigInteger whole = value.toBigInteger();
        if (value.compareTo(new BigDecimal(whole)) != 0) {
            throw refuse(number, "cannot have a fractional part");
        }
        return whole;
    }

    static BigDecimal power(BigDecimal base, BigDecimal exponent, int number, int scale) {
        BigInteger times = whole(number, exponent);
        BigDecimal reduced = base.signum() == 0 || base.scale() == 0 ? base : base.stripTrailingZeros();
        boolean isTrivial = base.signum() == 0 || base.abs().compareTo(BigDecimal.ONE) == 0;
        if (times.bitLength() > 63) {
            throw refuse(number, "is too large");
        } else if (!isTrivial
                && times.abs().doubleValue() * Math.max(reduced.precision(), Math.abs(reduced.scale())) > 600_000_000) {
            throw refuse(number, "exponent is too large, the number of digits overflowed");
        }
        BigDecimal product = reduced.pow(
                isTrivial && times.signum() != 0
                        ? (times.testBit(0) ? 1 : 2)
                        : times.abs().intValue());
        return times.signum() >= 0
                ? cut(product, scale)
                : divide(BigDecimal.ONE, nonZero(product, "Negative power of zero"), scale);
    }

    static BigDecimal modularPower(
            BigInteger base, BigDecimal exponent, BigDecimal modulus, int exponentNumber, int scale) {
        BigInteger times = whole(exponentNumber, exponent);
        if (times.signum() < 0) {
            throw Errors.argumentError(exponentNumber, "must be greater than or equal to 0");
        }
        BigInteger result = base.abs()
                .modPow(
                        times,
                        whole(exponentNumber + 1, nonZero(modulus, "Modulo by zero"))
                                .abs());
        return cut(new BigDecimal(base.signum() < 0 && times.testBit(0) ? result.negate() : result), scale);
    }

    static BigDecimal squareRoot(BigDecimal value, int scale) {
        return new BigDecimal(IntegerRoots.root(value.movePointRight(2 * scale).toBigInteger(), 2), scale);
    }

    static BigDecimal round(BigDecimal value, long precision, int number, @Nullable PhpObject mode) {
        if (precision > Integer.MAX_VALUE) {
            throw Errors.argumentError(number, "must be between " + Long.MIN_VALUE + " and " + Integer.MAX_VALUE);
        }
        checkDigits(precision);
        int scale = (int) Math.max(precision, -value.precision() - 100_000L);
        RoundingMode rounding =
                switch (mode == null ? "" : Convert.toName(mode.getDeclared("name"))) {
                    case "HalfTowardsZero" -> RoundingMode.HALF_DOWN;
                    case "HalfEven" -> RoundingMode.HALF_EVEN;
                    case "HalfOdd" ->
                        value.setScale(scale, RoundingMode.DOWN).unscaledValue().testBit(0)
                                ? RoundingMode.HALF_DOWN
                                : RoundingMode.HALF_UP;
                    case "TowardsZero" -> RoundingMode.DOWN;
                    case "AwayFromZero" -> RoundingMode.UP;
                    case "NegativeInfinity" -> RoundingMode.FLOOR;
                    case "PositiveInfinity" -> RoundingMode.CEILING;
                    default -> RoundingMode.HALF_UP;
                };
        return cut(value.setScale(scale, rounding), Math.max(scale, 0));
    }
}
