package org.jumbophp.runtime.ext.standard.ini;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Names;

/** Cuts ini text into the pieces that {@link IniParser} asks for. What a byte means depends on where it stands. */
final class IniScanner {
    static final int END = -1;

    final String text;
    int at;
    int line = 1;

    IniScanner(String source) {
        String cut = Names.printable(source);
        text = cut.startsWith("\u00ef\u00bb\u00bf") ? cut.substring(3) : cut;
    }

    int peek() {
        return peek(0);
    }

    int peek(int ahead) {
        return at + ahead < text.length() ? text.charAt(at + ahead) : END;
    }

    boolean accept(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    boolean isAtVariable() {
        return text.startsWith("${", at);
    }

    boolean isAtLineEnd() {
        return peek() == END || peek() == '\n' || peek() == '\r' || peek() == ';';
    }

    String blanks() {
        int start = at;
        while (peek() == ' ' || peek() == '\t') {
            at++;
        }
        return text.substring(start, at);
    }

    /** Up to one of the bytes, or the end of the line. */
    String until(String stops) {
        int start = at;
        while (peek() != END && peek() != '\n' && peek() != '\r' && stops.indexOf(peek()) < 0) {
            at++;
        }
        return text.substring(start, at);
    }

    /** Steps over a comment, if there is one, and the line's ending. */
    void endLine() {
        until("");
        boolean afterReturn = accept('\r');
        if (accept('\n') || afterReturn) {
            line++;
        }
    }

    /** Unquoted text. A dollar takes the next byte with it, and so does a backslash between brackets. */
    String word(String stops, boolean inBrackets) {
        int start = at;
        while (peek() != END && peek() != '\n' && peek() != '\r' && stops.indexOf(peek()) < 0 && !isAtVariable()) {
            int width = peek() == '$' ? (peek(1) == '\\' ? 3 : 2) : inBrackets && peek() == '\\' ? 2 : 1;
            at = Math.min(text.length(), at + width);
        }
        return text.substring(start, at);
    }

    /** Null, having read nothing, when the quotes are empty or never closed. */
    @Nullable
    String singleQuoted() {
        int close = text.indexOf('\'', at + 1);
        if (close <= at + 1) {
            return null;
        }
        String content = text.substring(at + 1, close);
        at = close + 1;
        return content;
    }

    /** The text between double quotes, up to the closing one or a variable. */
    String escaped() {
        StringBuilder content = new StringBuilder();
        while (peek() != END && peek() != '"' && !isAtVariable()) {
            int next = peek(1);
            // A path may end with a backslash, when its quote is the last thing on the line.
            boolean endsPath = next == '"' && (peek(2) == END || peek(2) == '\n' || peek(2) == '\r');
            at += peek() == '\\' && (next == '"' || next == '\\' || next == '$') && !endsPath ? 1 : 0;
            line += peek() == '\n' || (peek() == '\r' && peek(1) != '\n') ? 1 : 0;
            content.append(text.charAt(at++));
        }
        return content.toString();
    }

    /** The rest of the line as it stands, less a comment and one pair of quotes. */
    String raw() {
        String rest = until("");
        int comment = rest.indexOf(';', rest.startsWith("\"") ? rest.lastIndexOf('"') : 0);
        return unquoted(trim(comment < 0 ? rest : rest.substring(0, comment)), '"');
    }

    static String unquoted(String value, char quote) {
        return value.length() > 1 && value.charAt(0) == quote && value.charAt(value.length() - 1) == quote
                ? value.substring(1, value.length() - 1)
                : value;
    }

    static String trim(String value) {
        int start = 0;
        int end = value.length();
        while (start < end && (value.charAt(start) == ' ' || value.charAt(start) == '\t')) {
            start++;
        }
        while (start < end && (value.charAt(end - 1) == ' ' || value.charAt(end - 1) == '\t')) {
            end--;
        }
        return value.substring(start, end);
    }
}
