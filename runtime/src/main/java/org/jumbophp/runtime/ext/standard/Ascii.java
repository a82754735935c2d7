package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.value.PhpString;

/** Classes of bytes in the C locale. A byte may be given signed or unsigned. */
public final class Ascii {
    /** What {@link #digit} gives for anything else. */
    public static final int NOT_A_DIGIT = 99;

    private Ascii() {}

    /** The byte at an index, or 0 past the end, as C would find. */
    public static int at(PhpString string, int index) {
        return index < string.length() ? string.byteAt(index) : 0;
    }

    public static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    public static boolean isUpper(int c) {
        return c >= 'A' && c <= 'Z';
    }

    public static boolean isLower(int c) {
        return c >= 'a' && c <= 'z';
    }

    public static boolean isLetter(int c) {
        return isLower(c | 0x20);
    }

    public static boolean isAlphanumeric(int c) {
        return isLetter(c) || isDigit(c);
    }

    public static boolean isSpace(int c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }

    public static boolean isHexDigit(int c) {
        return digit(c) < 16;
    }

    /** The value of a digit in any base up to 36. */
    public static int digit(int c) {
        if (isDigit(c)) {
            return c - '0';
        }
        return isLetter(c) ? (c | 0x20) - 'a' + 10 : NOT_A_DIGIT;
    }

    public static int lower(int c) {
        return isUpper(c) ? c + ('a' - 'A') : c;
    }

    public static int upper(int c) {
        return isLower(c) ? c - ('a' - 'A') : c;
    }

    /** The upper-case hexadecimal digit of the low four bits. */
    public static int hexDigit(int value) {
        return "0123456789ABCDEF".charAt(value & 0xF);
    }
}
