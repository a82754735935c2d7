package org.jumbophp.runtime.ext.gmp;

import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.PhpString;

/** Big integers as text in bases up to 62, and as bytes. */
final class IntegerText {
    @Constant
    static final int GMP_MSW_FIRST = 1;

    @Constant
    static final int GMP_LSW_FIRST = 2;

    @Constant
    static final int GMP_LITTLE_ENDIAN = 4;

    @Constant
    static final int GMP_BIG_ENDIAN = 8;

    @Constant
    static final int GMP_NATIVE_ENDIAN = 16;

    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    private static final String LAYOUT = "GMP_MSW_FIRST | GMP_NATIVE_ENDIAN";
    private static final int LONG_TEXT = 1000;

    private IntegerText() {}

    /** Null for text that is no integer. Base 0 means that a prefix says which. */
    static @Nullable BigInteger parse(String text, int givenBase) {
        String rest = Names.printable(text).stripLeading();
        boolean negative = rest.startsWith("-");
        int start = negative ? 1 : 0;
        int base = givenBase;
        if (rest.startsWith("0", start) && rest.length() > start + 1) {
            int prefixed =
                    switch (rest.charAt(start + 1)) {
                        case 'x', 'X' -> 16;
                        case 'b', 'B' -> 2;
                        case 'o', 'O' -> negative ? -1 : 8;
                        default -> -1;
                    };
            start += prefixed > 0 && (base == 0 || base == prefixed) ? 2 : 0;
            base = base != 0 ? base : prefixed > 0 ? prefixed : 8;
        }
        base = base == 0 ? 10 : base;
        StringBuilder digits = new StringBuilder();
        for (int at = start; at < rest.length(); at++) {
            char value = rest.charAt(at);
            int digit = base > 36 ? DIGITS.indexOf(value) : value < 0x80 ? Character.digit(value, base) : -1;
            if (digit >= 0 && digit < base) {
                digits.append(value);
            } else if (!Character.isWhitespace(value) || (negative && at == 1)) {
                return null;
            }
        }
        if (digits.length() == 0) {
            return null;
        }
        BigInteger magnitude = fromDigits(digits.toString(), base);
        return negative ? magnitude.negate() : magnitude;
    }

    private static BigInteger fromDigits(String digits, int base) {
        if (base <= 36 ? digits.length() < LONG_TEXT : digits.length() == 1) {
            return base <= 36 ? new BigInteger(digits, base) : BigInteger.valueOf(DIGITS.indexOf(digits));
        }
        int half = digits.length() / 2;
        return fromDigits(digits.substring(0, half), base)
                .multiply(BigInteger.valueOf(base).pow(digits.length() - half))
                .add(fromDigits(digits.substring(half), base));
    }

    @Builtin("gmp_strval")
    static String print(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num, @Default("10") long base) {
        BigInteger value = Gmp.argument(1, num);
        if (base > 62 || base < -36 || Math.abs(base) < 2) {
            throw Errors.argumentError(2, "must be between 2 and 62, or -2 and -36");
        } else if (base <= 36) {
            return base > 0
                    ? value.toString((int) base)
                    : value.toString((int) -base).toUpperCase(Locale.ROOT);
        }
        StringBuilder reversed = new StringBuilder();
        BigInteger[] parts = {value.abs()};
        do {
            parts = parts[0].divideAndRemainder(BigInteger.valueOf(base));
            reversed.append(DIGITS.charAt(parts[1].intValue()));
        } while (parts[0].signum() > 0);
        return reversed.append(value.signum() < 0 ? "-" : "").reverse().toString();
    }

    @Builtin("gmp_import")
    static Gmp fromBytes(PhpString data, @Default("1") long wordSize, @Default(LAYOUT) long flags) {
        checkLayout(wordSize, flags);
        if (data.length() % wordSize != 0) {
            throw Errors.argumentError(1, "must be a multiple of argument #2 ($word_size)");
        }
        return Gmp.of(new BigInteger(1, rearrange(data.toByteArray(), (int) wordSize, flags)));
    }

    @Builtin("gmp_export")
    static PhpString toBytes(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num,
            @Default("1") long wordSize,
            @Default(LAYOUT) long flags) {
        BigInteger value = Gmp.argument(1, num).abs();
        checkLayout(wordSize, flags);
        if (wordSize > Long.MAX_VALUE / 4 && value.signum() != 0) {
            throw Errors.argumentError(2, "is too large for argument #1 ($num)");
        }
        int used = (value.bitLength() + 7) / 8;
        byte[] signed = value.toByteArray();
        byte[] padded = PhpString.allocate((used + wordSize - 1) / wordSize * wordSize);
        System.arraycopy(signed, signed.length - used, padded, padded.length - used, used);
        return PhpString.wrap(rearrange(padded, (int) wordSize, flags));
    }

    private static void checkLayout(long wordSize, long flags) {
        if (wordSize < 1) {
            throw Errors.argumentError(2, "must be greater than or equal to 1");
        } else if (Long.bitCount(flags & (GMP_MSW_FIRST | GMP_LSW_FIRST)) > 1) {
            throw Errors.argumentError(3, "cannot use multiple word order options");
        } else if (Long.bitCount(flags & (GMP_LITTLE_ENDIAN | GMP_BIG_ENDIAN | GMP_NATIVE_ENDIAN)) > 1) {
            throw Errors.argumentError(3, "cannot use multiple endian options");
        }
    }

    /** Converts between big-endian bytes and a layout, either way. */
    private static byte[] rearrange(byte[] bytes, int wordSize, long flags) {
        byte[] result = new byte[bytes.length];
        for (int i = 0; i < bytes.length; i++) {
            int word = (flags & GMP_LSW_FIRST) != 0 ? (bytes.length - 1 - i) / wordSize : i / wordSize;
            result[i] = bytes[
                    word * wordSize + ((flags & GMP_BIG_ENDIAN) != 0 ? i % wordSize : wordSize - 1 - i % wordSize)];
        }
        return result;
    }
}
