package org.jumbophp.runtime.ext.date;

/** Numbers with leading zeros. */
final class Digits {
    private Digits() {}

    /** A minus sign counts toward the width, as in {@code printf}. */
    static String padded(long number, int width) {
        String digits = Long.toString(number);
        if (digits.length() >= width) {
            return digits;
        }
        String zeros = "0".repeat(width - digits.length());
        return number < 0 ? "-".concat(zeros).concat(digits.substring(1)) : zeros.concat(digits);
    }
}
