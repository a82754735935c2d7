package org.jumbophp.runtime.value;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;

/** {@code ++} and {@code --}. */
public final class Increments {
    private Increments() {}

    /** The value after a step of 1 or -1. */
    public static @Nullable Object step(@Nullable Object value, int step) {
        if (value instanceof Number) {
            return Arithmetic.add(value, (long) step);
        }
        if (value instanceof PhpString string) {
            Number number = NumericStrings.parse(string);
            return number != null ? step(number, step) : stepText(string, step);
        }
        if (value == null && step > 0) {
            return 1L;
        }
        if (value == null || value instanceof Boolean) {
            Errors.warning((step > 0 ? "Increment" : "Decrement") + " on type " + TypeNames.of(value)
                    + " has no effect, this will change in the next major version of PHP");
            return value;
        }
        Object overloaded = (step > 0 ? Operator.ADD : Operator.SUB).overloaded(value, 1L);
        if (overloaded == null) {
            throw Errors.typeError("Cannot " + verb(step) + " " + TypeNames.of(value));
        }
        return overloaded;
    }

    public static String verb(int step) {
        return step > 0 ? "increment" : "decrement";
    }

    private static Object stepText(PhpString string, int step) {
        if (step > 0) {
            Errors.deprecated("Increment on non-numeric string is deprecated, use str_increment() instead");
            return string.isEmpty() ? PhpString.ofByte('1') : nextInSequence(string);
        }
        if (string.isEmpty()) {
            Errors.deprecated("Decrement on empty string is deprecated as non-numeric");
            return -1L;
        }
        Errors.deprecated("Decrement on non-numeric string has no effect and is deprecated");
        return string;
    }

    /** Counts as an odometer does: "a9" to "b0", "Zz" to "AAa". */
    public static PhpString nextInSequence(PhpString string) {
        byte[] bytes = string.toByteArray();
        for (int i = bytes.length - 1; i >= 0; i--) {
            byte c = bytes[i];
            if (c != 'z' && c != 'Z' && c != '9') {
                if (c > 0 && Character.isLetterOrDigit(c)) {
                    bytes[i]++;
                }
                return PhpString.wrap(bytes);
            }
            bytes[i] = (byte) (c == '9' ? '0' : c - ('z' - 'a'));
        }
        return PhpString.ofByte(bytes[0] == '0' ? '1' : bytes[0]).concat(PhpString.wrap(bytes));
    }
}
