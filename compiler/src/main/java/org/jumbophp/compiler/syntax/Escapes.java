package org.jumbophp.compiler.syntax;

import java.math.BigInteger;
import org.jumbophp.runtime.declaration.Diagnostic;
import org.jumbophp.runtime.engine.ErrorLevel;

/** Decodes the backslash sequences of one string literal. */
final class Escapes {
    private static final String NAMED = "nrtvef\\$";
    private static final String MEANINGS = "\n\r\t\u000b\u001b\f\\$";

    private final TokenStream tokens;
    private final String text;
    private final StringBuilder decoded = new StringBuilder();
    private int line;
    private int position;

    private Escapes(TokenStream tokens, String text, int line) {
        this.tokens = tokens;
        this.text = text;
        this.line = line;
    }

    static String decodeSingleQuoted(String text) {
        if (text.indexOf('\\') < 0) {
            return text;
        }
        StringBuilder decoded = new StringBuilder();
        int i = 0;
        while (i < text.length()) {
            boolean escapes = text.startsWith("\\\\", i) || text.startsWith("\\'", i);
            decoded.append(text.charAt(escapes ? i + 1 : i));
            i += escapes ? 2 : 1;
        }
        return decoded.toString();
    }

    /** The quote is the one more character that a backslash escapes. */
    static String decode(TokenStream tokens, String text, char quote, int line) {
        return text.indexOf('\\') < 0 ? text : new Escapes(tokens, text, line).decodeAll(quote);
    }

    private String decodeAll(char quote) {
        while (position < text.length()) {
            line += Lexer.endsLine(text, position) ? 1 : 0;
            char c = text.charAt(position++);
            if (c != '\\' || position == text.length() || !decodeSequence(quote)) {
                decoded.append(c);
            }
        }
        return decoded.toString();
    }

    private int endOfDigits(int from, int radix, int most) {
        int end = from;
        while (end < text.length() && end - from < most && Character.digit(text.charAt(end), radix) >= 0) {
            end++;
        }
        return end;
    }

    /** Just after a backslash. Returns false when it starts no sequence. */
    private boolean decodeSequence(char quote) {
        char c = text.charAt(position);
        int end;
        if (NAMED.indexOf(c) >= 0 || c == quote) {
            decoded.append(c == quote ? c : MEANINGS.charAt(NAMED.indexOf(c)));
            end = position + 1;
        } else if ((c == 'x' || c == 'X') && endOfDigits(position + 1, 16, 1) > position + 1) {
            end = endOfDigits(position + 1, 16, 2);
            decoded.append((char) Integer.parseInt(text, position + 1, end, 16));
        } else if (c >= '0' && c <= '7') {
            end = endOfDigits(position, 8, 3);
            appendOctal(text.substring(position, end));
        } else if (text.startsWith("u{", position)) {
            end = endOfDigits(position + 2, 16, Integer.MAX_VALUE) + 1;
            appendCodePoint(text.substring(position + 2, end - 1), text.startsWith("}", end - 1));
        } else {
            return false;
        }
        position = end;
        return true;
    }

    private void appendOctal(String digits) {
        int value = Integer.parseInt(digits, 8);
        if (value > 0xFF) {
            String message = "Octal escape sequence overflow \\" + digits + " is greater than \\377";
            tokens.diagnostics.add(new Diagnostic(ErrorLevel.COMPILE_WARNING, message, line));
        }
        decoded.append((char) (value & 0xFF));
    }

    /** PHP encodes surrogates too, which Java's encoder refuses. */
    private void appendCodePoint(String digits, boolean closed) {
        if (digits.isEmpty() || !closed) {
            throw tokens.error("Invalid UTF-8 codepoint escape sequence", line);
        }
        BigInteger large = new BigInteger(digits, 16);
        if (large.bitLength() > 21 || large.intValue() > Character.MAX_CODE_POINT) {
            throw tokens.error("Invalid UTF-8 codepoint escape sequence: Codepoint too large", line);
        }
        int codePoint = large.intValue();
        int continuations = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        int lead = continuations == 0 ? 0 : 0xFF80 >> continuations & 0xFF;
        decoded.append((char) (lead | codePoint >> 6 * continuations));
        for (int i = continuations - 1; i >= 0; i--) {
            decoded.append((char) (0x80 | codePoint >> 6 * i & 0x3F));
        }
    }
}
