package org.jumbophp.compiler.syntax;

import java.util.List;
import java.util.Locale;
import java.util.TreeMap;

/** Words syntax errors as PHP does. */
final class SyntaxErrors {
    private static final int MAX_EXPECTED = 4;
    private static final int MAX_QUOTED_LENGTH = 30;

    private SyntaxErrors() {}

    static String describe(Token found, TokenKind kind, List<TokenKind> expected) {
        String message = "syntax error, unexpected " + unexpected(found, kind);
        if (expected.isEmpty() || expected.size() > MAX_EXPECTED) {
            return message;
        }
        TreeMap<Integer, String> ordered = new TreeMap<>();
        for (TokenKind wanted : afterDefaultReductions(expected)) {
            String name = wanted == TokenKind.QUOTE
                    ? "'\"'"
                    : wanted.hasFixedSpelling ? "\"" + wanted.text + "\"" : wanted.text;
            ordered.put(
                    rank(wanted), wanted == TokenKind.AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG ? "token \"&\"" : name);
        }
        return message + ", expecting " + String.join(" or ", ordered.values());
    }

    /** PHP's parser has already ended an optional name or a list by the time that it finds the error. */
    private static List<TokenKind> afterDefaultReductions(List<TokenKind> expected) {
        TokenKind last = null;
        StringBuilder spellings = new StringBuilder();
        for (TokenKind kind : expected) {
            spellings.append(kind.text).append(' ');
            last = kind.text.equals("(") || kind.text.equals("]") ? kind : last;
        }
        boolean ended = spellings.indexOf("readonly ") >= 0
                || (expected.size() == 2 && spellings.indexOf(", ") >= 0 && spellings.indexOf("] ") >= 0);
        return ended && last != null ? List.of(last) : expected;
    }

    /** PHP lists operators first. */
    private static int rank(TokenKind kind) {
        boolean isOperator =
                (kind.isCharacter() && kind.compareTo(TokenKind.AT) <= 0) || kind == TokenKind.DOUBLE_ARROW;
        return kind == TokenKind.EOF
                ? Integer.MIN_VALUE
                : kind.ordinal() - (isOperator ? TokenKind.values().length : 0);
    }

    private static String unexpected(Token found, TokenKind kind) {
        String text = found.text();
        if (kind == TokenKind.EOF) {
            return kind.text;
        } else if (kind == TokenKind.QUOTE) {
            return "double-quote mark";
        } else if (kind.hasFixedSpelling) {
            return "token \"" + kind.text + "\"";
        } else if (kind == TokenKind.BAD_CHARACTER) {
            return "character 0x"
                    + Integer.toHexString(text.charAt(0) + 0x100).substring(1).toUpperCase(Locale.ROOT);
        }
        String name = kind.text;
        if (kind == TokenKind.CONSTANT_ENCAPSED_STRING && text.charAt(0) != 'b' && text.charAt(0) != 'B') {
            name = text.charAt(0) == '"' ? "double-quoted string" : "single-quoted string";
        }
        String shown = text.indexOf('\n') < 0 ? text : text.substring(0, text.indexOf('\n'));
        shown = shown.startsWith("\"") || shown.startsWith("'") ? shown.substring(1) : shown;
        shown = shown.endsWith("\"") || shown.endsWith("'") ? shown.substring(0, shown.length() - 1) : shown;
        boolean tooLong = shown.length() > MAX_QUOTED_LENGTH + "...".length();
        return name + " \"" + (tooLong ? shown.substring(0, MAX_QUOTED_LENGTH) + "..." : shown) + "\"";
    }
}
