package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.builtin.Builtin;

/** Circular and hyperbolic functions. */
public final class Trigonometry {
    /** Beyond this, 1 is lost beside the square of a number. */
    private static final double HUGE = 0x1p28;

    private Trigonometry() {}

    @Builtin(value = "pi", pure = true)
    public static double pi() {
        return Math.PI;
    }

    @Builtin(value = "deg2rad", pure = true)
    public static double toRadians(double num) {
        return num / 180 * Math.PI;
    }

    @Builtin(value = "rad2deg", pure = true)
    public static double toDegrees(double num) {
        return num / Math.PI * 180;
    }

    @Builtin(value = "sin", pure = true)
    public static double sin(double num) {
        return Math.sin(num);
    }

    @Builtin(value = "cos", pure = true)
    public static double cos(double num) {
        return Math.cos(num);
    }

    @Builtin(value = "tan", pure = true)
    public static double tan(double num) {
        return Math.tan(num);
    }

    @Builtin(value = "asin", pure = true)
    public static double asin(double num) {
        return Math.asin(num);
    }

    @Builtin(value = "acos", pure = true)
    public static double acos(double num) {
        return Math.acos(num);
    }

    @Builtin(value = "atan", pure = true)
    public static double atan(double num) {
        return Math.atan(num);
    }

    @Builtin(value = "atan2", pure = true)
    public static double atan2(double y, double x) {
        return Math.atan2(y, x);
    }

    @Builtin(value = "sinh", pure = true)
    public static double sinh(double num) {
        return Math.sinh(num);
    }

    @Builtin(value = "cosh", pure = true)
    public static double cosh(double num) {
        return Math.cosh(num);
    }

    @Builtin(value = "tanh", pure = true)
    public static double tanh(double num) {
        return Math.tanh(num);
    }

    @Builtin(value = "asinh", pure = true)
    public static double asinh(double num) {
        double x = Math.abs(num);
        if (x > HUGE) {
            return Math.copySign(Math.log(x) + MathConstants.M_LN2, num);
        }
        double root = Math.sqrt(x * x + 1);
        return Math.copySign(x > 2 ? Math.log(2 * x + 1 / (root + x)) : Math.log1p(x + x * x / (1 + root)), num);
    }

    @Builtin(value = "acosh", pure = true)
    public static double acosh(double num) {
        if (num > HUGE) {
            return Math.log(num) + MathConstants.M_LN2;
        } else if (num > 2) {
            return Math.log(2 * num - 1 / (num + Math.sqrt(num * num - 1)));
        }
        double excess = num - 1;
        return num < 1 ? Double.NaN : Math.log1p(excess + Math.sqrt(2 * excess + excess * excess));
    }

    @Builtin(value = "atanh", pure = true)
    public static double atanh(double num) {
        double x = Math.abs(num);
        double ratio = x < 0.5 ? 2 * x + 2 * x * x / (1 - x) : 2 * x / (1 - x);
        return Math.copySign(Math.log1p(ratio) / 2, num);
    }
}
