package org.jumbophp.runtime.value;

import org.jumbophp.runtime.memory.ByteBuilder;

/** Prints floats as PHP does. */
public final class DoubleText {
    private static final int SHORTEST_WIDTH = 17;
    private static final int MAX_PRECISION = 500;

    /** A decimal with this many digits reads back from a float, and prints as it reads at PHP's usual precisions. */
    private static final int PLAIN_DIGITS = 14;

    private static final int PLAIN_PLACES = 4;
    private static final long PLAIN_SCALE = 10_000;
    private static final long[] POWERS_OF_TEN = IntegerDigits.POWERS_OF_TEN;

    private DoubleText() {}

    /** Appends what {@link #format} gives. Most floats that programs print have a few decimals, and go in directly. */
    public static ByteBuilder append(ByteBuilder out, double value, int precision) {
        double scaled = Math.rint(Math.abs(value) * PLAIN_SCALE);
        if ((precision >= 0 && precision != PLAIN_DIGITS)
                || !(scaled < 1e14)
                || scaled / PLAIN_SCALE != Math.abs(value)) {
            return out.append(format(value, precision));
        } else if (Double.doubleToRawLongBits(value) < 0) {
            out.append('-');
        }
        long units = (long) scaled;
        long fraction = units % PLAIN_SCALE;
        out.appendNumber(units / PLAIN_SCALE);
        if (fraction != 0) {
            out.append('.').appendDigits(fraction, PLAIN_PLACES);
            while (out.byteAt(out.length() - 1) == '0') {
                out.truncate(out.length() - 1);
            }
        }
        return out;
    }

    /** Appends what {@link #fixed} gives. */
    public static ByteBuilder appendFixed(ByteBuilder out, double value, int places) {
        double scaled = places < POWERS_OF_TEN.length ? Math.abs(value) * POWERS_OF_TEN[places] : Double.NaN;
        double nearest = Math.rint(scaled);
        // The product is within 2^-13 of the truth, so only near a tie can that round the other way.
        if (!(scaled < 0x1p40 && Math.abs(scaled - nearest) < 0.499)) {
            return out.append(fixed(value, places));
        }
        long whole = (long) (nearest / POWERS_OF_TEN[places]);
        out.appendNumber(whole);
        return places == 0 ? out : out.append('.').appendDigits((long) nearest - whole * POWERS_OF_TEN[places], places);
    }

    /** The shortest text that reads back as the same float, as {@code var_dump} prints it. */
    public static String shortest(double value) {
        return format(value, -1);
    }

    /** With the given number of significant digits, or the fewest that suffice for -1. */
    public static String format(double value, int precision) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "NAN" : value > 0 ? "INF" : "-INF";
        }
        int width = precision < 0 ? SHORTEST_WIDTH : Math.min(Math.max(precision, 1), MAX_PRECISION);
        DecimalDigits decimal = precision < 0 ? DecimalDigits.shortest(value) : DecimalDigits.significant(value, width);
        String digits = decimal.digits();
        int point = decimal.point();
        StringBuilder text = new StringBuilder(24).append(Double.doubleToRawLongBits(value) < 0 ? "-" : "");
        if (point < -3 || point > width) {
            text.append(digits.charAt(0)).append('.').append(digits.length() > 1 ? digits.substring(1) : "0");
            return text.append(point > 0 ? "E+" : "E").append(point - 1).toString();
        }
        return appendPlain(text, decimal, Math.max(digits.length() - point, 0)).toString();
    }

    /** A finite float's magnitude with exactly that many decimals, as {@code %.2F} prints it. */
    public static String fixed(double value, int places) {
        return appendPlain(new StringBuilder(24), DecimalDigits.fixed(value, places), places)
                .toString();
    }

    private static StringBuilder appendPlain(StringBuilder text, DecimalDigits decimal, int places) {
        int point = decimal.point();
        for (int i = Math.min(point - 1, 0); i < point + places; i++) {
            if (i == point) {
                text.append('.');
            }
            text.append(decimal.digitAt(i));
        }
        return text;
    }

    /** As {@link #format}, with ".0" after a whole number so that it reads back as a float. */
    public static String withFraction(double value, int precision) {
        String text = format(value, precision);
        return Double.isFinite(value) && text.indexOf('.') < 0 ? text.concat(".0") : text;
    }
}
