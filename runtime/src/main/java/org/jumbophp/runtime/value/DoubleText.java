package org.jumbophp.runtime.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Prints floats as PHP does. */
public final class DoubleText {
    private DoubleText() {}

    /** The shortest text that reads back as the same float, as {@code var_dump} prints it. */
    public static String shortest(double value) {
        return format(value, -1);
    }

    /** With the given number of significant digits, or the fewest that suffice for -1. */
    public static String format(double value, int precision) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "NAN" : value > 0 ? "INF" : "-INF";
        }
        if (value == 0) {
            return 1 / value < 0 ? "-0" : "0";
        }
        BigDecimal exact = new BigDecimal(Math.abs(value));
        int digits = precision < 0 ? 1 : Math.max(precision, 1);
        BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
        while (precision < 0 && rounded.doubleValue() != Math.abs(value)) {
            rounded = exact.round(new MathContext(++digits, RoundingMode.HALF_EVEN));
        }
        rounded = rounded.stripTrailingZeros();
        String text = rounded.unscaledValue().toString();
        int exponent = text.length() - rounded.scale() - 1;
        String sign = value < 0 ? "-" : "";
        if (exponent >= -4 && exponent < (precision < 0 ? 17 : digits)) {
            return sign + rounded.toPlainString();
        }
        String fraction = text.length() > 1 ? text.substring(1) : "0";
        return sign + text.charAt(0) + "." + fraction + (exponent < 0 ? "E-" : "E+") + Math.abs(exponent);
    }
}
