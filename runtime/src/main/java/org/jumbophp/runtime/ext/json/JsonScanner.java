package org.jumbophp.runtime.ext.json;

import static org.jumbophp.runtime.ext.json.JsonErrors.JSON_ERROR_CTRL_CHAR;
import static org.jumbophp.runtime.ext.json.JsonErrors.JSON_ERROR_SYNTAX;
import static org.jumbophp.runtime.ext.json.JsonErrors.JSON_ERROR_UTF16;
import static org.jumbophp.runtime.ext.json.JsonErrors.JSON_ERROR_UTF8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.standard.Ascii;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;

/** Reads JSON's tokens: strings, numbers and words. */
class JsonScanner {
    static final int END = -1;
    /** The bytes that have a short escape, and what follows the backslash for each. */
    static final String ESCAPED = "\"\\/\b\f\n\r\t";

    static final String ESCAPE_LETTERS = "\"\\/bfnrt";

    /** By the letter of a short escape: its byte, or 0. */
    private static final byte[] UNESCAPED = new byte[256];

    static {
        for (int i = 0; i < ESCAPED.length(); i++) {
            UNESCAPED[ESCAPE_LETTERS.charAt(i)] = (byte) ESCAPED.charAt(i);
        }
    }

    private static final int MAX_SAFE_DIGITS = 18;
    private static final int MAX_EXACT_DIGITS = 15;
    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    final byte[] json;
    final int end;
    int at;

    private final int flags;
    private byte[] unescaped = {};

    JsonScanner(PhpString json, int flags) {
        this.json = json.bytes();
        this.end = json.length();
        this.flags = flags;
    }

    /** Skips white space, and returns the byte after it without taking it. */
    final int peek() {
        return at < end && json[at] > ' ' ? json[at] : skipSpace();
    }

    private int skipSpace() {
        for (int i = at; i < end; i++) {
            int c = json[i] & 0xFF;
            if (c > ' ' || (c != ' ' && c != '\n' && c != '\r' && c != '\t')) {
                at = i;
                return c;
            }
        }
        at = end;
        return END;
    }

    /** The failure for a token that is out of place. A fault within the token comes first. */
    final JsonFailure unexpected() {
        int c = peek();
        if (c == '"') {
            string();
        } else if (c != END && c < ' ') {
            return new JsonFailure(JSON_ERROR_CTRL_CHAR);
        } else if (c != END && Utf8.decode(json, at, end) == Utf8.INVALID) {
            return new JsonFailure(JSON_ERROR_UTF8);
        }
        return new JsonFailure(JSON_ERROR_SYNTAX);
    }

    final @Nullable Object scalar(int first) {
        return switch (first) {
            case '"' -> string();
            case 't' -> word("true", Boolean.TRUE);
            case 'f' -> word("false", Boolean.FALSE);
            case 'n' -> word("null", null);
            default -> number();
        };
    }

    private @Nullable Object word(String word, @Nullable Object value) {
        for (int i = 0; i < word.length(); i++) {
            if (at == end || json[at++] != word.charAt(i)) {
                throw new JsonFailure(JSON_ERROR_SYNTAX);
            }
        }
        return value;
    }

    private boolean isDigitAt(int index) {
        return index < end && json[index] >= '0' && json[index] <= '9';
    }

    private Object number() {
        int start = at;
        boolean negative = start < end && json[start] == '-';
        int firstDigit = negative ? start + 1 : start;
        if (!isDigitAt(firstDigit)) {
            throw unexpected();
        }
        int i = firstDigit;
        long digits = json[i++] - '0';
        if (digits != 0) {
            while (isDigitAt(i)) {
                digits = digits * 10 + json[i++] - '0';
            }
        }
        int integerEnd = i;
        if (isDigitAt(i + 1) && json[i] == '.') {
            i++;
            while (isDigitAt(i)) {
                digits = digits * 10 + json[i++] - '0';
            }
        }
        at = skipExponent(i);
        if (at == integerEnd && at - firstDigit <= MAX_SAFE_DIGITS) {
            return negative && digits == 0 ? (Object) (-0.0) : (Object) (negative ? -digits : digits);
        } else if (at == i && i > integerEnd && i - firstDigit - 1 <= MAX_EXACT_DIGITS) {
            // Both operands are exact, so the quotient is rounded correctly.
            double magnitude = digits / POWERS_OF_TEN[i - integerEnd - 1];
            return negative ? -magnitude : magnitude;
        }
        PhpString text = PhpString.copyOf(json, start, at);
        Object number = Convert.toNumber(text);
        boolean staysText = at == integerEnd && (flags & JsonFlags.JSON_BIGINT_AS_STRING) != 0;
        return staysText && number instanceof Double ? text : number;
    }

    private int skipExponent(int from) {
        if (from + 1 >= end || (json[from] | 0x20) != 'e') {
            return from;
        }
        int digits = json[from + 1] == '+' || json[from + 1] == '-' ? from + 2 : from + 1;
        int i = digits;
        while (isDigitAt(i)) {
            i++;
        }
        return i > digits ? i : from;
    }

    /** Reads from an opening quote. */
    final PhpString string() {
        int start = at + 1;
        int i = skipPlain(start);
        if (i < end && json[i] == '"') {
            at = i + 1;
            return PhpString.copyOf(json, start, i);
        }
        return escapedString(start);
    }

    /** Hints at quotes, backslashes and control characters. */
    static long hintSpecial(long word) {
        return ByteWords.hintEqual(word, '"') | ByteWords.hintEqual(word, '\\') | ByteWords.hintBelow(word, ' ');
    }

    /** Skips the ASCII characters that stand for themselves. */
    private int skipPlain(int from) {
        for (int i = from; i - end < 0; i += Long.BYTES) {
            long word = ByteWords.at(json, i);
            int plain = ByteWords.plainLength(word, hintSpecial(word));
            if (plain < Long.BYTES) {
                return Math.min(i + plain, end);
            }
        }
        return end;
    }

    private PhpString escapedString(int start) {
        int length = 0;
        at = start;
        while (true) {
            length = copyPlain(length);
            int c = at < end ? json[at++] : 0;
            if (c == '"') {
                return PhpString.copyOf(unescaped, 0, length);
            }
            int codePoint = c == '\\' ? escape() : nonAscii(c);
            length = codePoint == Utf8.INVALID ? length : Utf8.encode(codePoint, unescaped, length);
        }
    }

    /** Adds plain ASCII to the unescaped bytes, leaves room for a character, and returns their new length. */
    private int copyPlain(int length) {
        int shift = length - at;
        for (int i = at; ; i += Long.BYTES) {
            if (i + shift > unescaped.length - 2 * Long.BYTES) {
                unescaped = Arrays.copyOf(unescaped, unescaped.length + (unescaped.length >> 1) + 256);
            }
            long word = ByteWords.at(json, i);
            ByteWords.write(unescaped, i + shift, word);
            int plain = ByteWords.plainLength(word, hintSpecial(word));
            if (plain < Long.BYTES || end - i <= Long.BYTES) {
                at = Math.min(i + plain, end);
                return at + shift;
            }
        }
    }

    /** Reads the rest of a character. It is INVALID if it is to be left out. */
    private int nonAscii(int first) {
        if (first >= 0) {
            throw new JsonFailure(JSON_ERROR_CTRL_CHAR);
        }
        int codePoint = Utf8.decode(json, at - 1, end);
        if (codePoint != Utf8.INVALID) {
            at += Utf8.length(codePoint) - 1;
        } else if ((flags & JsonFlags.JSON_INVALID_UTF8_SUBSTITUTE) != 0) {
            return Utf8.REPLACEMENT;
        } else if ((flags & JsonFlags.JSON_INVALID_UTF8_IGNORE) == 0) {
            throw new JsonFailure(JSON_ERROR_UTF8);
        }
        return codePoint;
    }

    private int escape() {
        int letter = at < end ? json[at++] & 0xFF : 0;
        if (letter == 'u') {
            return unicodeEscape();
        } else if (UNESCAPED[letter] == 0) {
            throw new JsonFailure(JSON_ERROR_SYNTAX);
        }
        return UNESCAPED[letter];
    }

    private int unicodeEscape() {
        int unit = hexUnit(at);
        if (unit < 0) {
            throw new JsonFailure(JSON_ERROR_SYNTAX);
        }
        at += 4;
        if (!Character.isSurrogate((char) unit)) {
            return unit;
        }
        int low = hexUnit(at + 2);
        if (low < 0 || json[at] != '\\' || json[at + 1] != 'u' || !Character.isSurrogatePair((char) unit, (char) low)) {
            throw new JsonFailure(JSON_ERROR_UTF16);
        }
        at += 6;
        return Character.toCodePoint((char) unit, (char) low);
    }

    private int hexUnit(int from) {
        int unit = 0;
        for (int i = from; i < from + 4; i++) {
            if (i >= end || !Ascii.isHexDigit(json[i])) {
                return -1;
            }
            unit = unit << 4 | Ascii.digit(json[i]);
        }
        return unit;
    }
}
