package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;

/** The tokens of PHP's serialization format. After a failure, the position is the offset that PHP reports. */
public class SerialScanner {
    /** The input is not valid. */
    public static final class Malformed extends Exception {
        private static final long serialVersionUID = 1L;

        public Malformed() {
            super(null, null, false, false);
        }
    }

    private static final int SAFE_DIGITS = 18;
    /** The length of {@code 19:"...";}. */
    private static final int MAX_SHORT_KEY_TEXT = 25;

    public int position;

    final byte[] bytes;
    final int end;

    /** Where the value that is being scanned begins. */
    int start;

    SerialScanner(PhpString input) {
        bytes = input.freeze().bytes();
        end = input.length();
    }

    /** The next byte, or -1 at the end. */
    public final int peek() {
        return position < end ? bytes[position] & 0xFF : -1;
    }

    public final void expect(char wanted) throws Malformed {
        if (peek() != wanted) {
            throw new Malformed();
        }
        position++;
    }

    final Malformed failAt(int offset) {
        position = offset;
        return new Malformed();
    }

    /** Expects a byte of the value's head, a fault in which is reported at its start. */
    final void match(char wanted) throws Malformed {
        if (peek() != wanted) {
            throw failAt(start);
        }
        position++;
    }

    private int skipDigits() {
        int from = position;
        while (position < end && bytes[position] >= '0' && bytes[position] <= '9') {
            position++;
        }
        return position - from;
    }

    private void skipSign() {
        if (peek() == '-' || peek() == '+') {
            position++;
        }
    }

    /** An optional sign and any digits. It saturates, with a warning. */
    final long lenientInteger() {
        boolean negative = peek() == '-';
        skipSign();
        long negated = 0;
        boolean overflows = false;
        for (int digit = peek() - '0'; digit >= 0 && digit <= 9; digit = peek() - '0') {
            overflows |= negated < Long.MIN_VALUE / 10 || negated * 10 < Long.MIN_VALUE + digit;
            negated = negated * 10 - digit;
            position++;
        }
        if (overflows || (!negative && negated == Long.MIN_VALUE)) {
            Errors.builtinWarning("Numerical result out of range");
            return negative ? Long.MIN_VALUE : Long.MAX_VALUE;
        }
        return negative ? negated : -negated;
    }

    final long integer() throws Malformed {
        long small = 0;
        int at = position;
        for (; at < end && Ascii.isDigit(bytes[at]); at++) {
            small = small * 10 + bytes[at] - '0';
        }
        if (at > position && at - position <= SAFE_DIGITS) {
            position = at;
            return small;
        }
        long value = lenientInteger();
        if (bytes[position - 1] < '0' || bytes[position - 1] > '9') {
            throw failAt(start);
        }
        return value;
    }

    /** A length or an index. One that no input could satisfy saturates. */
    final int unsigned() throws Malformed {
        int at = position;
        long value = 0;
        for (; at < end && Ascii.isDigit(bytes[at]); at++) {
            value = Math.min(Integer.MAX_VALUE, value * 10 + bytes[at] - '0');
        }
        if (at == position) {
            throw failAt(start);
        }
        position = at;
        return (int) value;
    }

    private boolean accept(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (position + i >= end || bytes[position + i] != word.charAt(i)) {
                return false;
            }
        }
        position += word.length();
        return true;
    }

    final double real() throws Malformed {
        if (!Ascii.isDigit(peek())) {
            if (accept("NAN")) {
                return Double.NaN;
            } else if (accept("INF")) {
                return Double.POSITIVE_INFINITY;
            } else if (accept("-INF")) {
                return Double.NEGATIVE_INFINITY;
            }
        }
        int from = position;
        skipSign();
        int digits = skipDigits();
        if (peek() == '.') {
            position++;
            digits += skipDigits();
        }
        if (Ascii.lower(peek()) == 'e') {
            position++;
            skipSign();
            digits = skipDigits() == 0 ? 0 : digits;
        }
        if (digits == 0) {
            throw failAt(start);
        }
        return Convert.toDouble(PhpString.copyOf(bytes, from, position));
    }

    /** Scans {@code 3:"abc"}. In the escaped form, a backslash and two hex digits stand for a byte. */
    final PhpString quoted(boolean escaped, int minimumLength) throws Malformed {
        int length = unsigned();
        match(':');
        match('"');
        if (length > end - position || length < minimumLength) {
            throw failAt(start + 2);
        }
        PhpString text;
        if (escaped) {
            text = unescape(length);
        } else {
            text = PhpString.copyOf(bytes, position, position + length);
            position += length;
        }
        expect('"');
        return text;
    }

    /**
     * Takes a key such as {@code s:2:"id";} if it is short and well formed, and otherwise nothing. Records repeat their
     * keys, so the strings come from a table of recent ones.
     */
    final @Nullable PhpString shortKey(@Nullable PhpString[] recent) {
        int at = position + 2;
        if (end - at < MAX_SHORT_KEY_TEXT
                || bytes[position] != 's'
                || bytes[at - 1] != ':'
                || !Ascii.isDigit(bytes[at])) {
            return null;
        }
        int length = bytes[at++] - '0';
        length = length == 1 && Ascii.isDigit(bytes[at]) ? 10 + bytes[at++] - '0' : length;
        int from = at + 2;
        if (length == 0
                || bytes[at] != ':'
                || bytes[at + 1] != '"'
                || bytes[from + length] != '"'
                || bytes[from + length + 1] != ';') {
            return null;
        }
        position = from + length + 2;
        int slot = ((bytes[from] * 31 + bytes[from + length / 2]) * 31 + bytes[from + length - 1] + length)
                & (recent.length - 1);
        PhpString key = recent[slot];
        if (key == null || key.length() != length || !ByteWords.equal(bytes, from, key.bytes(), 0, length)) {
            key = PhpString.copyOf(bytes, from, from + length);
            recent[slot] = key;
        }
        return key;
    }

    private PhpString unescape(int length) throws Malformed {
        byte[] text = new byte[length];
        for (int i = 0; i < length; i++) {
            int value = peek();
            position++;
            if (value == '\\') {
                value = hexDigit() << 4 | hexDigit();
            }
            if (value < 0) {
                throw failAt(start);
            }
            text[i] = (byte) value;
        }
        return PhpString.wrap(text);
    }

    private int hexDigit() {
        int digit = peek() < 0 ? -1 : Character.digit(peek(), 16);
        position++;
        return digit;
    }
}
