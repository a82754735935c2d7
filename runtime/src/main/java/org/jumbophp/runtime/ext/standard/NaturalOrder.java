package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.value.PhpString;

/** Compares strings as people do, with runs of digits as numbers: Martin Pool's natural order. */
final class NaturalOrder {
    private final PhpString left;
    private final PhpString right;
    private int i;
    private int j;

    private NaturalOrder(PhpString left, PhpString right) {
        this.left = left;
        this.right = right;
        i = skipLeadingZeros(left);
        j = skipLeadingZeros(right);
    }

    static int compare(PhpString left, PhpString right, boolean ignoresCase) {
        if (left.isEmpty() || right.isEmpty()) {
            return Integer.compare(left.length(), right.length());
        }
        return new NaturalOrder(left, right).compare(ignoresCase);
    }

    private static int skipLeadingZeros(PhpString string) {
        int at = 0;
        while (string.byteAt(at) == '0' && Ascii.isDigit(Ascii.at(string, at + 1))) {
            at++;
        }
        return at;
    }

    private int compare(boolean ignoresCase) {
        while (true) {
            while (Ascii.isSpace(Ascii.at(left, i))) {
                i++;
            }
            while (Ascii.isSpace(Ascii.at(right, j))) {
                j++;
            }
            if (Ascii.isDigit(Ascii.at(left, i)) && Ascii.isDigit(Ascii.at(right, j))) {
                int order = compareDigits();
                if (order != 0 || eitherEnded()) {
                    return order != 0 ? order : compareEnds();
                }
            }
            int a = Ascii.at(left, i++);
            int b = Ascii.at(right, j++);
            int order = ignoresCase ? Integer.compare(Ascii.upper(a), Ascii.upper(b)) : Integer.compare(a, b);
            if (order != 0 || eitherEnded()) {
                return order != 0 ? order : compareEnds();
            }
        }
    }

    private boolean eitherEnded() {
        return i >= left.length() || j >= right.length();
    }

    private int compareEnds() {
        return Boolean.compare(i < left.length(), j < right.length());
    }

    /** The longer run wins, unless one starts with a zero: then they compare as fractions do. */
    private int compareDigits() {
        boolean fractional = left.byteAt(i) == '0' || right.byteAt(j) == '0';
        int firstDifference = 0;
        for (; ; i++, j++) {
            boolean leftGoesOn = Ascii.isDigit(Ascii.at(left, i));
            boolean rightGoesOn = Ascii.isDigit(Ascii.at(right, j));
            if (!leftGoesOn || !rightGoesOn) {
                return leftGoesOn == rightGoesOn ? firstDifference : Boolean.compare(leftGoesOn, rightGoesOn);
            }
            firstDifference = firstDifference != 0 ? firstDifference : Integer.compare(left.byteAt(i), right.byteAt(j));
            if (fractional && firstDifference != 0) {
                return firstDifference;
            }
        }
    }
}
