package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.Arithmetic;

/** Arithmetic, powers and logarithms. */
public final class MathFunctions {
    private MathFunctions() {}

    @Builtin("abs")
    static Number absolute(Number num) {
        if (num instanceof Long integer && integer != Long.MIN_VALUE) {
            return Math.abs(integer);
        }
        return Math.abs(num.doubleValue());
    }

    @Builtin("intdiv")
    static long divideIntegers(long num1, long num2) {
        if (num2 == 0) {
            throw Errors.exception("DivisionByZeroError", "Division by zero");
        } else if (num2 == -1 && num1 == Long.MIN_VALUE) {
            throw Errors.exception("ArithmeticError", "Division of PHP_INT_MIN by -1 is not an integer");
        }
        return num1 / num2;
    }

    @Builtin(value = "fmod", pure = true)
    public static double remainder(double num1, double num2) {
        return num1 % num2;
    }

    @Builtin(value = "fdiv", pure = true)
    public static double divide(double num1, double num2) {
        return num1 / num2;
    }

    @Builtin(value = "pow", returns = "object|int|float")
    static @Nullable Object power(@Nullable Object num, @Nullable Object exponent) {
        return Arithmetic.power(num, exponent);
    }

    @Builtin(value = "fpow", pure = true)
    public static double floatPower(double num, double exponent) {
        return num == 1 || (num == -1 && Double.isInfinite(exponent)) ? 1 : Math.pow(num, exponent);
    }

    @Builtin(value = "sqrt", pure = true)
    public static double squareRoot(double num) {
        return Math.sqrt(num);
    }

    @Builtin(value = "hypot", pure = true)
    public static double hypotenuse(double x, double y) {
        return Math.hypot(x, y);
    }

    @Builtin(value = "exp", pure = true)
    public static double exponential(double num) {
        return Math.exp(num);
    }

    @Builtin(value = "expm1", pure = true)
    public static double exponentialMinusOne(double num) {
        return Math.expm1(num);
    }

    @Builtin("log")
    static double logarithm(double num, @Default("M_E") double base) {
        if (base == Math.E) {
            return Math.log(num);
        } else if (base == 2) {
            return binaryLogarithm(num);
        } else if (base == 10) {
            return Math.log10(num);
        } else if (base <= 0) {
            throw Errors.argumentError(2, "must be greater than 0");
        }
        return base == 1 ? Double.NaN : Math.log(num) / Math.log(base);
    }

    /** Takes the exponent apart first, so that a power of two has an exact result. */
    private static double binaryLogarithm(double num) {
        int exponent =
                num >= Double.MIN_NORMAL && Double.isFinite(num) ? Math.getExponent(num * MathConstants.M_SQRT2) : 0;
        return Math.fma(Math.log(Math.scalb(num, -exponent)), MathConstants.M_LOG2E, exponent);
    }

    @Builtin(value = "log10", pure = true)
    public static double decimalLogarithm(double num) {
        return Math.log10(num);
    }

    @Builtin(value = "log1p", pure = true)
    public static double logarithmOfOnePlus(double num) {
        return Math.log1p(num);
    }

    @Builtin(value = "is_finite", pure = true)
    public static boolean isFinite(double num) {
        return Double.isFinite(num);
    }

    @Builtin(value = "is_infinite", pure = true)
    public static boolean isInfinite(double num) {
        return Double.isInfinite(num);
    }

    @Builtin(value = "is_nan", pure = true)
    public static boolean isNan(double num) {
        return Double.isNaN(num);
    }
}
