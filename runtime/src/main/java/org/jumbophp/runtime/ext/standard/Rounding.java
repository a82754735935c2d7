package org.jumbophp.runtime.ext.standard;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.PhpString;

/** Rounds numbers, and prints them rounded. */
public final class Rounding {
    @Constant("PHP_ROUND_HALF_UP")
    public static final int HALF_UP = 1;

    @Constant("PHP_ROUND_HALF_DOWN")
    public static final int HALF_DOWN = 2;

    @Constant("PHP_ROUND_HALF_EVEN")
    public static final int HALF_EVEN = 3;

    @Constant("PHP_ROUND_HALF_ODD")
    public static final int HALF_ODD = 4;

    public static final int CEILING = 5;
    public static final int FLOOR = 6;
    public static final int TOWARDS_ZERO = 7;
    public static final int AWAY_FROM_ZERO = 8;

    private static final int MAX_EXACT_POWER = 22;
    private static final int MAX_DECIMALS = 318;
    private static final double[] POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };

    @BuiltinClass(
            value = "RoundingMode",
            cases = {
                "HalfAwayFromZero",
                "HalfTowardsZero",
                "HalfEven",
                "HalfOdd",
                "TowardsZero",
                "AwayFromZero",
                "NegativeInfinity",
                "PositiveInfinity"
            })
    static final class Modes {}

    private Rounding() {}

    /** The number of a RoundingMode case. */
    public static int modeOf(PhpObject mode) {
        return switch (Convert.toName(mode.getDeclared("name"))) {
            case "HalfAwayFromZero" -> HALF_UP;
            case "HalfTowardsZero" -> HALF_DOWN;
            case "HalfEven" -> HALF_EVEN;
            case "HalfOdd" -> HALF_ODD;
            case "TowardsZero" -> TOWARDS_ZERO;
            case "AwayFromZero" -> AWAY_FROM_ZERO;
            case "NegativeInfinity" -> FLOOR;
            default -> CEILING;
        };
    }

    @Builtin(value = "floor", pure = true)
    public static double floor(@Type("int|float") double num) {
        return Math.floor(num);
    }

    @Builtin(value = "ceil", pure = true)
    public static double ceil(@Type("int|float") double num) {
        return Math.ceil(num);
    }

    @Builtin("round")
    static double round(
            Number num,
            @Default("0") long precision,
            @Type("RoundingMode|int") @Default("RoundingMode::HalfAwayFromZero") @Nullable Object mode) {
        long number = mode == null ? HALF_UP : mode instanceof PhpObject object ? modeOf(object) : (Long) mode;
        if (number < HALF_UP || number > AWAY_FROM_ZERO) {
            throw Errors.argumentError(3, "must be a valid rounding mode (RoundingMode::*)");
        }
        boolean whole = num instanceof Long && precision >= 0;
        return whole ? num.doubleValue() : round(num.doubleValue(), clamp(precision), (int) number);
    }

    private static int clamp(long places) {
        return (int) Math.max(Math.min(places, Integer.MAX_VALUE), -Integer.MAX_VALUE);
    }

    /** A float is on a boundary when it is the nearest one to that decimal, so 0.285 rounds up as it reads. */
    public static double round(double value, int places, int mode) {
        if (!Double.isFinite(value) || value == 0) {
            return value;
        }
        boolean exactScale = Math.abs(places) <= MAX_EXACT_POWER;
        double scale = exactScale ? POWERS_OF_TEN[Math.abs(places)] : Math.pow(10, Math.abs(places));
        double magnitude = Math.abs(value);
        double units = Math.floor(places >= 0 ? magnitude * scale : magnitude / scale);
        units += unscale(units + 1, scale, places) == magnitude ? 1 : 0;
        if (units >= 1e16) {
            return value;
        }
        double half = unscale(units + 0.5, scale, places);
        boolean inexact = magnitude > unscale(units, scale, places);
        boolean up =
                switch (mode) {
                    case HALF_UP -> magnitude >= half;
                    case HALF_DOWN -> magnitude > half;
                    case HALF_EVEN -> magnitude > half || (magnitude == half && units % 2 == 1);
                    case HALF_ODD -> magnitude > half || (magnitude == half && units % 2 == 0);
                    case CEILING -> inexact && value > 0;
                    case FLOOR -> inexact && value < 0;
                    default -> inexact && mode == AWAY_FROM_ZERO;
                };
        units += up ? 1 : 0;
        double rounded = exactScale ? unscale(units, scale, places) : Double.parseDouble((long) units + "e" + -places);
        return Double.isFinite(rounded) ? Math.copySign(rounded, value) : value;
    }

    private static double unscale(double units, double scale, int places) {
        return places > 0 ? units / scale : units * scale;
    }

    @Builtin("number_format")
    static PhpString format(
            @Type("float") Number num,
            @Default("0") long decimals,
            @Default("'.'") @Nullable PhpString decimalSeparator,
            @Default("','") @Nullable PhpString thousandsSeparator) {
        int places = clamp(decimals);
        double rounded = round(num.doubleValue(), places, HALF_UP);
        if (!Double.isFinite(rounded)) {
            return PhpString.of(Double.isNaN(rounded) ? "nan" : "inf");
        }
        double real = num.doubleValue();
        boolean whole = num instanceof Long || (Math.abs(real) >= 0x1p52 && Convert.fitsLong(real));
        ByteBuilder digits = new ByteBuilder();
        if (whole) {
            digits.append(roundInteger(num.longValue(), places));
        } else {
            DoubleText.appendFixed(digits, rounded, Math.min(Math.max(places, 0), MAX_DECIMALS));
        }
        PhpString text = digits.finish();
        int point = ByteWords.indexOf(text.bytes(), '.', 0, text.length());
        ByteBuilder out = rounded < 0 ? new ByteBuilder().append('-') : new ByteBuilder();
        int group = (point + 2) % 3 + 1;
        for (out.append(text, 0, group); group < point; group += 3) {
            out.append(thousandsSeparator == null ? PhpString.ofByte(',') : thousandsSeparator)
                    .append(text, group, group + 3);
        }
        if (places > 0) {
            int fraction = Math.min(point + 1, text.length());
            out.append(decimalSeparator == null ? PhpString.ofByte('.') : decimalSeparator);
            out.append(text, fraction, text.length()).repeat('0', places - (text.length() - fraction));
        }
        return out.finish();
    }

    /** The digits of the magnitude. */
    private static String roundInteger(long value, int places) {
        if (places >= 0) {
            return Long.toUnsignedString(value < 0 ? -value : value);
        }
        BigDecimal rounded =
                BigDecimal.valueOf(value).setScale(Math.max(places, -MAX_EXACT_POWER), RoundingMode.HALF_UP);
        return rounded.toBigInteger().abs().toString();
    }
}
