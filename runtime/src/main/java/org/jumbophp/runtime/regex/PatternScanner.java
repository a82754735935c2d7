package org.jumbophp.runtime.regex;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.Utf8;

/** Reads the small parts of a pattern: characters, numbers, names and the escapes that stand for characters. */
class PatternScanner {
    static final int END = -1;
    static final int MAX_NUMBER = 65_535;
    private static final int MAX_NAME = 128;

    final byte[] source;
    int at;
    int options;
    /** Between {@code \Q} and {@code \E}. */
    boolean quoting;

    PatternScanner(byte[] source, int options) {
        this.source = source;
        this.options = options;
    }

    final boolean has(int option) {
        return (options & option) != 0;
    }

    final RegexSyntaxException error(String problem) {
        return new RegexSyntaxException(problem, at);
    }

    final int peek() {
        return peek(0);
    }

    final int peek(int ahead) {
        return at + ahead < source.length ? source[at + ahead] & 0xFF : END;
    }

    final int next() {
        int c = peek();
        if (c >= 0x80 && has(RegexOptions.UTF)) {
            c = Utf8.decode(source, at, source.length);
            at += Utf8.length(c);
        } else if (c != END) {
            at++;
        }
        return c;
    }

    final boolean take(int c) {
        if (peek() != c) {
            return false;
        }
        at++;
        return true;
    }

    final boolean take(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (peek(i) != text.charAt(i)) {
                return false;
            }
        }
        at += text.length();
        return true;
    }

    /** Takes a {@code \Q} or {@code \E}. */
    final boolean takeQuoting() {
        if (peek() != '\\' || !(peek(1) == 'E' || (peek(1) == 'Q' && !quoting))) {
            return false;
        }
        quoting = peek(1) == 'Q';
        at += 2;
        return true;
    }

    final String text(int from, int to) {
        return new String(source, from, to - from, StandardCharsets.ISO_8859_1);
    }

    final void skipBlanks() {
        while (peek() == ' ' || peek() == '\t') {
            at++;
        }
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetter(int c) {
        return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
    }

    /** Reads up to that many digits, and gives -1 for none. A huge number saturates. */
    final int number(int radix, int maxDigits) {
        int value = -1;
        for (int count = 0; count < maxDigits && peek() < 0x80 && Character.digit(peek(), radix) >= 0; count++) {
            value = (int) Math.min(Integer.MAX_VALUE, Math.max(value, 0L) * radix + Character.digit(next(), radix));
        }
        return value;
    }

    final int number() {
        return number(10, Integer.MAX_VALUE);
    }

    final String name(int terminator) {
        int start = at;
        if (isDigit(peek())) {
            at++;
            throw error("subpattern name must start with a non-digit");
        }
        while (isLetter(peek()) || isDigit(peek()) || peek() == '_' || (peek() >= 0x80 && has(RegexOptions.UTF))) {
            at++;
        }
        String name = text(start, at);
        if (name.isEmpty()) {
            throw error("subpattern name expected");
        } else if (name.length() > MAX_NAME) {
            throw error("subpattern name is too long (maximum " + MAX_NAME + " code units)");
        } else if (terminator == '}') {
            skipBlanks();
        }
        if (!take(terminator)) {
            throw error("syntax error in subpattern name (missing terminator?)");
        }
        return name;
    }

    final void checkEncoding() {
        int bad = Utf8.validUntil(source, 0, source.length);
        if (bad < source.length) {
            throw new RegexSyntaxException("UTF-8 error: " + describeMalformed(bad), bad);
        }
    }

    private String describeMalformed(int start) {
        int lead = source[start] & 0xFF;
        int length = Integer.numberOfLeadingZeros(~lead << 24);
        int missing = start + length - source.length;
        if (length == 1) {
            return "isolated byte with 0x80 bit set";
        } else if (length > 6) {
            return "illegal byte (0xfe or 0xff)";
        } else if (missing > 0) {
            return missing + (missing == 1 ? " byte" : " bytes") + " missing at end";
        }
        for (int i = 1; i < length; i++) {
            if (!Utf8.isContinuation(source[start + i] & 0xFF)) {
                return "byte " + (i + 1) + " top bits not 0x80";
            }
        }
        if (length > 4) {
            return length + "-byte character is not allowed (RFC 3629)";
        } else if (lead == 0xED) {
            return "code points 0xd800-0xdfff are not defined";
        }
        return lead >= 0xF4
                ? "code points greater than 0x10ffff are not defined"
                : "overlong " + length + "-byte sequence";
    }

    /** The character of an escape whose letter has just been read. */
    final int escapedCharacter(int letter) {
        return switch (letter) {
            case END -> throw error("\\ at end of pattern");
            case 'a' -> 7;
            case 'e' -> 0x1B;
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'c' -> control();
            case '0', '1', '2', '3', '4', '5', '6', '7' -> octal();
            case 'o' -> {
                if (!take('{')) {
                    throw error("missing opening brace after \\o");
                }
                yield braced(8);
            }
            case 'x' -> take('{') ? braced(16) : requireDigits(number(16, 2));
            case 'F', 'L', 'l', 'U', 'u' -> throw unsupportedEscape();
            case 'N' -> {
                if (!take("{U+")) {
                    throw unsupportedEscape();
                }
                int c = braced(16);
                if (!has(RegexOptions.UTF)) {
                    throw error("\\N{U+dddd} is supported only in Unicode (UTF) mode");
                }
                yield c;
            }
            default -> {
                if (letter < 0x80 && isLetter(letter)) {
                    throw error("unrecognized character follows \\");
                }
                yield letter;
            }
        };
    }

    private RegexSyntaxException unsupportedEscape() {
        return error("PCRE2 does not support \\F, \\L, \\l, \\N{name}, \\U, or \\u");
    }

    private int control() {
        int c = next();
        if (c == END) {
            throw error("\\c at end of pattern");
        } else if (c < ' ' || c > '~') {
            throw error("\\c must be followed by a printable ASCII character");
        }
        return Character.toUpperCase(c) ^ 0x40;
    }

    private int octal() {
        at--;
        int c = number(8, 3);
        if (c > 0xFF && !has(RegexOptions.UTF)) {
            throw error("octal value is greater than \\377 in 8-bit non-UTF-8 mode");
        }
        return c;
    }

    private int requireDigits(int value) {
        if (value < 0) {
            throw error("digits missing after \\x or in \\x{} or \\o{} or \\N{U+}");
        }
        return value;
    }

    private int braced(int radix) {
        skipBlanks();
        int c = number(radix, Integer.MAX_VALUE);
        if (c > (has(RegexOptions.UTF) ? Character.MAX_CODE_POINT : 0xFF)) {
            throw error("character code point value in \\x{} or \\o{} is too large");
        }
        skipBlanks();
        if (peek() != '}') {
            next();
            throw error(
                    radix == 8
                            ? "non-octal character in \\o{} (closing brace missing?)"
                            : "non-hex character in \\x{} (closing brace missing?)");
        } else if (!Utf8.isScalar(requireDigits(c))) {
            throw error("disallowed Unicode code point (>= 0xd800 && <= 0xdfff)");
        }
        at++;
        return c;
    }

    /** The set of an escape whose letter has just been read, or null if it stands for none. */
    final @Nullable CharacterSet escapedSet(int letter) {
        if (letter != 'p' && letter != 'P') {
            return isLetter(letter) ? NamedSets.escape(letter, options) : null;
        }
        StringBuilder name = new StringBuilder();
        boolean negated = letter == 'P';
        if (take('{')) {
            skipBlanks();
            negated ^= take('^');
            for (int c = next(); c != '}'; c = next()) {
                if (c == END) {
                    throw error("malformed \\P or \\p sequence");
                } else if (c != '_' && c != '-' && c != ' ') {
                    name.appendCodePoint(Character.toLowerCase(c));
                }
            }
        } else if (isLetter(next())) {
            name.append((char) (source[at - 1] | 0x20));
        } else {
            throw error("malformed \\P or \\p sequence");
        }
        String key = name.toString();
        boolean isOneCase = key.equals("lu") || key.equals("ll") || key.equals("lt");
        CharacterSet set = UnicodeProperties.find(isOneCase && has(RegexOptions.CASELESS) ? "lc" : key);
        if (set == null) {
            throw error("unknown property after \\P or \\p");
        }
        return negated ? set.inverse() : set;
    }
}
