package org.jumbophp.runtime.ext.standard;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.DecimalDigits;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The {@code printf} family. An instance reads one format, and holds the flags of the current conversion. */
public final class Printf {
    private static final int DEFAULT_PRECISION = 6;
    private static final int MAX_PRECISION = 53;
    private static final int NO_PRECISION = -2;
    private static final int NEXT_ARGUMENT = -1;

    private final PhpString format;
    private final @Nullable Object[] values;
    private final ByteBuilder out = new ByteBuilder();
    private int at;
    private int nextValue;
    private int highestMissing = -1;
    private int width;
    private int precision;
    /** A lone point sets a float's precision to 0, and does not cut a string. */
    private boolean cutsStrings;

    private int padding;
    private boolean alignsLeft;
    private boolean alwaysSigned;

    private Printf(PhpString format, @Nullable Object[] values) {
        this.format = format;
        this.values = values;
    }

    @Builtin("sprintf")
    static PhpString sprintf(PhpString format, @Nullable Object... values) {
        return format(format, values, 1);
    }

    @Builtin("vsprintf")
    public static PhpString vsprintf(PhpString format, PhpArray values) {
        return format(format, ArrayCopies.valuesOf(values), -1);
    }

    @Builtin("printf")
    static long printf(Request request, PhpString format, @Nullable Object... values) {
        return print(request, sprintf(format, values));
    }

    @Builtin("vprintf")
    static long vprintf(Request request, PhpString format, PhpArray values) {
        return print(request, vsprintf(format, values));
    }

    private static long print(Request request, PhpString text) {
        request.output.write(text);
        return text.length();
    }

    /**
     * Formats the values.
     *
     * @param precedingArguments how many of the built-in's arguments come before them, or -1 when they came in an array
     */
    public static PhpString format(PhpString format, @Nullable Object[] values, int precedingArguments) {
        Printf printf = new Printf(format, values);
        printf.run();
        int needed = printf.highestMissing + 1;
        if (needed > 0 && precedingArguments < 0) {
            throw Errors.valueError(
                    "The arguments array must contain " + needed + " items, " + values.length + " given");
        } else if (needed > 0) {
            throw Errors.exception(
                    "ArgumentCountError",
                    (needed + precedingArguments) + " arguments are required, " + (values.length + precedingArguments)
                            + " given");
        }
        return printf.out.finish();
    }

    private int peek() {
        return Ascii.at(format, at);
    }

    private void run() {
        while (at < format.length()) {
            int percent = format.indexOf('%', at);
            out.append(format, at, percent < 0 ? format.length() : percent);
            if (percent < 0) {
                return;
            }
            at = percent + 1;
            if (peek() == '%') {
                out.append('%');
                at++;
            } else {
                readConversion();
            }
        }
    }

    private void readConversion() {
        int position = readPosition();
        readFlags();
        if (!readWidth() || !readPrecision()) {
            return;
        }
        at += peek() == 'l' ? 1 : 0;
        int index = claim(position);
        if (index < 0) {
            return;
        }
        int conversion = peek();
        if (precision == -1 && "gGhH".indexOf(conversion) < 0) {
            throw Errors.valueError("Precision -1 is only supported for %g, %G, %h and %H");
        } else if (at++ == format.length()) {
            throw Errors.valueError("Missing format specifier at end of string");
        }
        convert(conversion, values[index]);
    }

    /** The index of a value, or -1 when too few were given. */
    private int claim(int position) {
        int index = position == NEXT_ARGUMENT ? nextValue++ : position;
        if (index >= values.length) {
            highestMissing = Math.max(highestMissing, index);
            return -1;
        }
        return index;
    }

    /** Negative when it does not fit. */
    private int readNumber() {
        long number = 0;
        for (; Ascii.isDigit(peek()); at++) {
            number = Math.min(number * 10 + peek() - '0', Integer.MAX_VALUE);
        }
        return number == Integer.MAX_VALUE ? -1 : (int) number;
    }

    private int readPosition() {
        int start = at;
        int number = readNumber();
        if (peek() != '$') {
            at = start;
            return NEXT_ARGUMENT;
        } else if (number <= 0) {
            throw Errors.valueError("Argument number specifier must be greater than zero and less than 2147483647");
        }
        at++;
        return number - 1;
    }

    private void readFlags() {
        padding = ' ';
        alignsLeft = false;
        alwaysSigned = false;
        for (; ; at++) {
            switch (peek()) {
                case ' ', '0' -> padding = peek();
                case '-' -> alignsLeft = true;
                case '+' -> alwaysSigned = true;
                case '\'' -> {
                    if (++at == format.length()) {
                        throw Errors.valueError("Missing padding character");
                    }
                    padding = peek();
                }
                default -> {
                    return;
                }
            }
        }
    }

    /** Reads a {@code *}. Null when its value is missing. */
    private @Nullable Long readStar(String what) {
        at++;
        int index = claim(readPosition());
        if (index >= 0 && !(values[index] instanceof Long)) {
            throw Errors.valueError(what + " must be an integer");
        }
        return index < 0 ? null : (Long) values[index];
    }

    private boolean readWidth() {
        Long read = peek() == '*' ? readStar("Width") : (Long) (long) readNumber();
        if (read != null && (read < 0 || read > Integer.MAX_VALUE)) {
            throw Errors.valueError("Width must be between 0 and 2147483647");
        }
        width = read == null ? 0 : read.intValue();
        return read != null;
    }

    private boolean readPrecision() {
        precision = NO_PRECISION;
        cutsStrings = false;
        if (peek() != '.') {
            return true;
        }
        at++;
        boolean star = peek() == '*';
        cutsStrings = star || Ascii.isDigit(peek());
        Long read = star ? readStar("Precision") : (Long) (long) readNumber();
        int least = star ? -1 : 0;
        if (read != null && (read < least || read > Integer.MAX_VALUE)) {
            throw Errors.valueError("Precision must be between " + least + " and 2147483647");
        }
        precision = read == null ? 0 : read.intValue();
        return read != null;
    }

    private void convert(int conversion, @Nullable Object value) {
        switch (conversion) {
            case 's' -> {
                PhpString string = Convert.toPhpString(value);
                pad(cutsStrings && precision < string.length() ? string.substring(0, precision) : string, false);
            }
            case 'd' -> appendInteger(Convert.toLong(value));
            case 'u' -> {
                padding = alignsLeft && padding == '0' ? ' ' : padding;
                pad(PhpString.of(Long.toUnsignedString(Convert.toLong(value))), false);
            }
            case 'e', 'E', 'f', 'F', 'g', 'G', 'h', 'H' -> appendFloat(Convert.toDouble(value), conversion);
            case 'c' -> out.append((int) Convert.toLong(value));
            case 'o' -> appendDigits(Long.toOctalString(Convert.toLong(value)));
            case 'x' -> appendDigits(Long.toHexString(Convert.toLong(value)));
            case 'X' -> appendDigits(Long.toHexString(Convert.toLong(value)).toUpperCase(Locale.ROOT));
            case 'b' -> appendDigits(Long.toBinaryString(Convert.toLong(value)));
            case '%' -> out.append('%');
            default -> throw Errors.valueError("Unknown format specifier \"" + (char) conversion + "\"");
        }
    }

    private void appendDigits(String digits) {
        pad(cutsStrings ? PhpString.EMPTY : PhpString.of(digits), false);
    }

    private void appendInteger(long value) {
        if (width == 0 && !alwaysSigned) {
            out.appendNumber(value);
            return;
        }
        padding = alignsLeft && padding == '0' ? ' ' : padding;
        PhpString digits = PhpString.of(value);
        pad(alwaysSigned && value >= 0 ? PhpString.ofByte('+').concat(digits) : digits, alwaysSigned || value < 0);
    }

    private void appendFloat(double value, int conversion) {
        int digits = precision == NO_PRECISION ? DEFAULT_PRECISION : precision;
        if (digits > MAX_PRECISION) {
            Errors.builtinNotice("Requested precision of " + digits + " digits was truncated to PHP maximum of "
                    + MAX_PRECISION + " digits");
            digits = MAX_PRECISION;
        }
        boolean general = "gGhH".indexOf(conversion) >= 0;
        boolean negative = value < 0 || (general && value == 0 && 1 / value < 0);
        String sign = negative ? "-" : alwaysSigned ? "+" : "";
        if (Double.isNaN(value)) {
            out.append("NaN");
        } else if (Double.isInfinite(value)) {
            pad(PhpString.of(sign + "INF"), !sign.isEmpty());
        } else {
            String text = general
                    ? DoubleText.format(Math.abs(value), digits)
                    : (conversion | 0x20) == 'f' ? DoubleText.fixed(value, digits) : scientific(value, digits);
            pad(PhpString.of(sign.concat(Ascii.isLower(conversion) ? text.replace('E', 'e') : text)), !sign.isEmpty());
        }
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

    private void pad(PhpString text, boolean signed) {
        int missing = width - text.length();
        if (alignsLeft || missing <= 0) {
            out.append(text).repeat(padding, missing);
        } else {
            int sign = signed && padding == '0' ? 1 : 0;
            out.append(text, 0, sign).repeat(padding, missing).append(text, sign, text.length());
        }
    }
}
