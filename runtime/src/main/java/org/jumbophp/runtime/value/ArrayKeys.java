package org.jumbophp.runtime.value;

/** Which strings stand for integer keys. */
public final class ArrayKeys {
    private static final int MAX_DIGITS = 19;

    private ArrayKeys() {}

    /** Whether the string is an integer exactly as PHP would print it. */
    public static boolean isInteger(PhpString key) {
        return key.isIntegerKey();
    }

    static boolean spellsInteger(PhpString key) {
        int start = key.byteAt(0) == '-' ? 1 : 0;
        int digits = key.length() - start;
        if (digits == 0 || digits > MAX_DIGITS || (key.byteAt(start) == '0' && key.length() > 1)) {
            return false;
        }
        long magnitude = 0;
        for (int i = start; i < key.length(); i++) {
            int digit = key.byteAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return false;
            }
            magnitude = magnitude * 10 + digit;
        }
        return magnitude >= 0 || (start == 1 && magnitude == Long.MIN_VALUE);
    }

    /** The value of a string for which {@link #isInteger} holds. */
    public static long parse(PhpString key) {
        boolean negative = key.byteAt(0) == '-';
        long magnitude = 0;
        for (int i = negative ? 1 : 0; i < key.length(); i++) {
            magnitude = magnitude * 10 + key.byteAt(i) - '0';
        }
        return negative ? -magnitude : magnitude;
    }

    /** The key that a string stands for: a Long or the string itself. */
    public static Object normalize(PhpString key) {
        return isInteger(key) ? (Object) parse(key) : key;
    }
}
