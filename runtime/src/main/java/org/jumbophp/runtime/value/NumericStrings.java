package org.jumbophp.runtime.value;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads numbers from strings. A result is a Long or a Double. */
public final class NumericStrings {
    private static final int EXACT_DIGITS = 15;
    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };
    private static final int SAFE_DIGITS = 18;

    private NumericStrings() {}

    /** The number that the whole string spells, give or take surrounding whitespace, or null. */
    public static @Nullable Number parse(PhpString string) {
        return scan(string, false);
    }

    /** The number that the string starts with, or null. */
    public static @Nullable Number parsePrefix(PhpString string) {
        return scan(string, true);
    }

    private static boolean isSpace(int c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }

    private static int skipDigits(byte[] bytes, int from, int length) {
        int at = from;
        while (at < length && bytes[at] >= '0' && bytes[at] <= '9') {
            at++;
        }
        return at;
    }

    private static @Nullable Number scan(PhpString string, boolean allowTrailing) {
        byte[] bytes = string.bytes();
        int length = string.length();
        if (length == 0 || bytes[0] > '9') {
            return null;
        }
        int start = 0;
        while (start < length && isSpace(bytes[start])) {
            start++;
        }
        int digits = start < length && (bytes[start] == '-' || bytes[start] == '+') ? start + 1 : start;
        int integerEnd = skipDigits(bytes, digits, length);
        int end = integerEnd < length && bytes[integerEnd] == '.'
                ? skipDigits(bytes, integerEnd + 1, length)
                : integerEnd;
        if (integerEnd == digits && end <= integerEnd + 1) {
            return null;
        }
        end = skipExponent(bytes, end, length);
        for (int at = end; at < length && !allowTrailing; at++) {
            if (!isSpace(bytes[at])) {
                return null;
            }
        }
        if (end == integerEnd && end - digits <= SAFE_DIGITS) {
            long magnitude = 0;
            for (int at = digits; at < end; at++) {
                magnitude = magnitude * 10 + bytes[at] - '0';
            }
            return bytes[start] == '-' ? -magnitude : magnitude;
        }
        int places = end - integerEnd - 1;
        if (end > integerEnd
                && end == skipDigits(bytes, integerEnd + 1, length)
                && bytes[integerEnd] == '.'
                && end - digits <= EXACT_DIGITS + 1) {
            /* Both numbers are exact as doubles, so their quotient is correctly rounded. */
            long units = 0;
            for (int at = digits; at < end; at++) {
                units = at == integerEnd ? units : units * 10 + bytes[at] - '0';
            }
            double magnitude = units / POWERS_OF_TEN[places];
            return bytes[start] == '-' ? -magnitude : magnitude;
        }
        return parseLarge(new String(bytes, start, end - start, StandardCharsets.ISO_8859_1), end == integerEnd);
    }

    private static int skipExponent(byte[] bytes, int from, int length) {
        if (from + 1 >= length || (bytes[from] | 0x20) != 'e') {
            return from;
        }
        int digits = bytes[from + 1] == '-' || bytes[from + 1] == '+' ? from + 2 : from + 1;
        int end = skipDigits(bytes, digits, length);
        return end > digits ? end : from;
    }

    private static Number parseLarge(String text, boolean integer) {
        double approximate = Double.parseDouble(text);
        if (integer && Math.abs(approximate) <= 0x1p63 && new BigInteger(text).bitLength() < Long.SIZE) {
            return Long.parseLong(text);
        }
        return approximate;
    }
}
