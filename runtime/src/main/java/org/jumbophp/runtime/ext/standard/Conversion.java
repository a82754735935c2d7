package org.jumbophp.runtime.ext.standard;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.DecimalDigits;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.IntegerDigits;
import org.jumbophp.runtime.value.PhpString;

/**
 * One conversion of a {@code printf} format, such as {@code %-8.2f}.
 *
 * @param cutsStrings whether the precision has digits; a lone point only sets a float's to 0
 */
record Conversion(
        int letter,
        int width,
        int precision,
        boolean cutsStrings,
        int padding,
        boolean alignsLeft,
        boolean alwaysSigned) {
    static final int NO_PRECISION = -2;

    private static final int DEFAULT_PRECISION = 6;
    private static final int MAX_PRECISION = 53;

    static boolean isGeneral(int letter) {
        return Ascii.lower(letter) == 'g' || Ascii.lower(letter) == 'h';
    }

    void append(ByteBuilder out, @Nullable Object value) {
        if (letter == 's') {
            PhpString string = Convert.toPhpString(value);
            pad(out, cutsStrings && precision < string.length() ? string.substring(0, precision) : string, false);
        } else if (letter == 'd') {
            appendInteger(out, Convert.toLong(value));
        } else {
            appendOther(out, value);
        }
    }

    private void appendOther(ByteBuilder out, @Nullable Object value) {
        switch (letter) {
            case 'u' -> pad(out, PhpString.of(Long.toUnsignedString(Convert.toLong(value))), false);
            case 'e', 'E', 'f', 'F', 'g', 'G', 'h', 'H' -> appendFloat(out, Convert.toDouble(value));
            case 'c' -> out.append((int) Convert.toLong(value));
            case 'o' -> appendDigits(out, Long.toOctalString(Convert.toLong(value)));
            case 'x' -> appendDigits(out, Long.toHexString(Convert.toLong(value)));
            case 'X' ->
                appendDigits(out, Long.toHexString(Convert.toLong(value)).toUpperCase(Locale.ROOT));
            case 'b' -> appendDigits(out, Long.toBinaryString(Convert.toLong(value)));
            case '%' -> out.append('%');
            default -> throw Errors.valueError("Unknown format specifier \"" + (char) letter + "\"");
        }
    }

    private void appendDigits(ByteBuilder out, String digits) {
        pad(out, cutsStrings ? PhpString.EMPTY : PhpString.of(digits), false);
    }

    private void appendInteger(ByteBuilder out, long value) {
        if (padding == '0' && !alwaysSigned && IntegerDigits.fits(value, width)) {
            out.appendDigits(value, width);
            return;
        }
        int start = out.length();
        if (alwaysSigned && value >= 0) {
            out.append('+');
        }
        padFrom(out.appendNumber(value), start, alwaysSigned || value < 0);
    }

    private void appendFloat(ByteBuilder out, double value) {
        int digits = precision == NO_PRECISION ? DEFAULT_PRECISION : precision;
        if (digits > MAX_PRECISION) {
            Errors.builtinNotice("Requested precision of " + digits + " digits was truncated to PHP maximum of "
                    + MAX_PRECISION + " digits");
            digits = MAX_PRECISION;
        }
        if (Double.isNaN(value)) {
            out.append("NaN");
            return;
        }
        int start = out.length();
        boolean negative = value < 0 || (isGeneral(letter) && value == 0 && 1 / value < 0);
        if (negative || alwaysSigned) {
            out.append(negative ? '-' : '+');
        }
        if (Double.isInfinite(value)) {
            out.append("INF");
        } else if (Ascii.lower(letter) == 'f') {
            DoubleText.appendFixed(out, value, digits);
        } else {
            String text = isGeneral(letter) ? DoubleText.format(Math.abs(value), digits) : scientific(value, digits);
            out.append(Ascii.isLower(letter) ? text.replace('E', 'e') : text);
        }
        padFrom(out, start, negative || alwaysSigned);
    }

    private static String scientific(double value, int places) {
        DecimalDigits decimal = DecimalDigits.significant(value, places + 1);
        StringBuilder text = new StringBuilder().append(decimal.digitAt(0)).append(places > 0 ? "." : "");
        for (int i = 1; i <= places; i++) {
            text.append(decimal.digitAt(i));
        }
        return text.append(decimal.point() > 0 ? "E+" : "E")
                .append(decimal.point() - 1)
                .toString();
    }

    private void pad(ByteBuilder out, PhpString text, boolean signed) {
        int start = out.length();
        padFrom(out.append(text), start, signed);
    }

    /** Pads what has been written since an index. */
    private void padFrom(ByteBuilder out, int start, boolean signed) {
        int missing = width - (out.length() - start);
        if (missing > 0) {
            out.insert(alignsLeft ? out.length() : signed && padding == '0' ? start + 1 : start, padding, missing);
        }
    }
}
