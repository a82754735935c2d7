package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpString;

/** Numbers in other bases. */
public final class BaseConversion {
    private static final int MAX_BASE = 36;

    private BaseConversion() {}

    /** The base that a letter after a leading zero names, or 0. */
    static int baseOfPrefix(int letter) {
        return switch (Ascii.lower(letter)) {
            case 'x' -> 16;
            case 'o' -> 8;
            case 'b' -> 2;
            default -> 0;
        };
    }

    private static Number parse(PhpString string, int base) {
        int at = 0;
        int end = string.length();
        while (at < end && Ascii.isSpace(string.byteAt(at))) {
            at++;
        }
        while (at < end && Ascii.isSpace(string.byteAt(end - 1))) {
            end--;
        }
        at += Ascii.at(string, at) == '0' && baseOfPrefix(Ascii.at(string, at + 1)) == base ? 2 : 0;
        long integer = 0;
        double real = -1;
        boolean invalid = false;
        for (; at < end; at++) {
            int digit = Ascii.digit(string.byteAt(at));
            if (digit >= base) {
                invalid = true;
            } else if (real < 0 && (integer < 1L << 56 || integer <= (Long.MAX_VALUE - digit) / base)) {
                integer = integer * base + digit;
            } else {
                real = (real < 0 ? (double) integer : real) * base + digit;
            }
        }
        if (invalid) {
            Errors.deprecated("Invalid characters passed for attempted conversion, these have been ignored");
        }
        return real < 0 ? (Number) integer : (Number) real;
    }

    @Builtin("bindec")
    static Number fromBinary(PhpString binaryString) {
        return parse(binaryString, 2);
    }

    @Builtin("octdec")
    static Number fromOctal(PhpString octalString) {
        return parse(octalString, 8);
    }

    @Builtin("hexdec")
    static Number fromHexadecimal(PhpString hexString) {
        return parse(hexString, 16);
    }

    @Builtin(value = "decbin", pure = true)
    public static PhpString toBinary(long num) {
        return PhpString.of(Long.toBinaryString(num));
    }

    @Builtin(value = "decoct", pure = true)
    public static PhpString toOctal(long num) {
        return PhpString.of(Long.toOctalString(num));
    }

    @Builtin(value = "dechex", pure = true)
    public static PhpString toHexadecimal(long num) {
        return PhpString.of(Long.toHexString(num));
    }

    @Builtin("base_convert")
    static String convert(PhpString num, long fromBase, long toBase) {
        boolean badSource = fromBase < 2 || fromBase > MAX_BASE;
        if (badSource || toBase < 2 || toBase > MAX_BASE) {
            throw Errors.argumentError(badSource ? 2 : 3, "must be between 2 and 36 (inclusive)");
        }
        Number number = parse(num, (int) fromBase);
        if (number instanceof Long integer) {
            return Long.toString(integer, (int) toBase);
        } else if (Double.isInfinite(number.doubleValue())) {
            throw Errors.valueError("An infinite value cannot be converted to base " + toBase);
        }
        StringBuilder digits = new StringBuilder();
        double base = (double) toBase;
        for (double rest = number.doubleValue();
                rest >= 1 && digits.length() < Long.SIZE;
                rest = Math.floor(rest / base)) {
            digits.append(Character.forDigit((int) (rest % base), MAX_BASE));
        }
        return digits.reverse().toString();
    }
}
