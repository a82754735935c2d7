package org.jumbophp.compiler.syntax;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The values of numeric literals. */
final class NumberLiterals {
    private static final int SAFE_DIGITS = 15;

    private NumberLiterals() {}

    /** A Long or a Double, or null for an octal literal with an 8 or 9. */
    static @Nullable Number parse(String literal) {
        String text = literal.replace("_", "");
        int prefix = text.length() > 1 && text.charAt(0) == '0' ? "xXbBoO".indexOf(text.charAt(1)) : -1;
        if (prefix < 0 && (text.indexOf('.') >= 0 || text.indexOf('e') >= 0 || text.indexOf('E') >= 0)) {
            return Double.parseDouble(text);
        }
        int radix = prefix >= 0 ? new int[] {16, 2, 8}[prefix / 2] : text.charAt(0) == '0' ? 8 : 10;
        String digits = prefix >= 0 ? text.substring(2) : text;
        if (radix == 8 && (digits.indexOf('8') >= 0 || digits.indexOf('9') >= 0)) {
            return null;
        } else if (digits.length() <= SAFE_DIGITS) {
            return Long.parseLong(digits, radix);
        }
        BigInteger value = new BigInteger(digits, radix);
        return value.bitLength() < Long.SIZE ? (Number) value.longValue() : (Number) value.doubleValue();
    }
}
