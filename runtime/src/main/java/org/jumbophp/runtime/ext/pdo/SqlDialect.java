package org.jumbophp.runtime.ext.pdo;

import java.util.ArrayList;
import java.util.List;

/** Finds the placeholders in SQL, past what each database takes for a string, a quoted name or a comment. */
public enum SqlDialect {
    SQLITE,
    POSTGRESQL,
    MYSQL,
    MYSQL_WITHOUT_BACKSLASHES;

    /** A placeholder as it is written, and where. {@code ??} stands for a literal question mark. */
    public record Placeholder(int start, String text) {
        public int end() {
            return start + text.length();
        }

        public boolean isNamed() {
            return text.charAt(0) != '?';
        }

        public boolean isEscape() {
            return text.equals("??");
        }
    }

    public List<Placeholder> scan(String sql) {
        List<Placeholder> found = new ArrayList<>();
        int at = 0;
        while (at < sql.length()) {
            int end = placeholderEnd(sql, at);
            if (end > at) {
                found.add(new Placeholder(at, sql.substring(at, end)));
            }
            at = end > at ? end : tokenEnd(sql, at);
        }
        return found;
    }

    private static char charAt(String sql, int at) {
        return at >= 0 && at < sql.length() ? sql.charAt(at) : 0;
    }

    private static boolean isWordByte(char value) {
        return value == '_' || value >= 0x80 || Character.isLetterOrDigit(value);
    }

    private static int wordEnd(String sql, int from, boolean allowsDollars) {
        int at = from;
        while (isWordByte(charAt(sql, at)) || (allowsDollars && charAt(sql, at) == '$')) {
            at++;
        }
        return at;
    }

    private int placeholderEnd(String sql, int at) {
        char value = sql.charAt(at);
        int end = at + 1;
        if (value == '?' && this != SQLITE) {
            return charAt(sql, end) == '?' ? end + 1 : end;
        } else if (value == '?') {
            while (Character.isDigit(charAt(sql, end))) {
                end++;
            }
            return end;
        } else if (this == SQLITE
                ? value == ':' || value == '@' || value == '$'
                : value == ':' && charAt(sql, at - 1) != ':' && !Character.isLetterOrDigit(charAt(sql, at - 1))) {
            end = wordEnd(sql, end, this == SQLITE);
        }
        return end > at + 1 ? end : at;
    }

    private static int after(String sql, String closer, int from) {
        int found = sql.indexOf(closer, from);
        return found < 0 ? sql.length() : found + closer.length();
    }

    private int tokenEnd(String sql, int at) {
        char value = sql.charAt(at);
        char next = charAt(sql, at + 1);
        boolean isMysql = this != SQLITE && this != POSTGRESQL;
        if (value == '\'' || value == '"') {
            return quotedEnd(sql, at, this == MYSQL);
        } else if (this == POSTGRESQL && (value == 'e' || value == 'E') && next == '\'') {
            return quotedEnd(sql, at + 1, true);
        } else if (value == '`' && this != POSTGRESQL) {
            return after(sql, "`", at + 1);
        } else if (value == '[' && this == SQLITE) {
            return after(sql, "]", at + 1);
        } else if ((value == '#' && isMysql)
                || (value == '-' && next == '-' && (!isMysql || charAt(sql, at + 2) <= ' '))) {
            return after(sql, "\n", at);
        } else if (value == '/' && next == '*') {
            return after(sql, "*/", at + 2);
        } else if (value == '$'
                && this == POSTGRESQL
                && !Character.isDigit(next)
                && charAt(sql, wordEnd(sql, at + 1, false)) == '$') {
            int body = wordEnd(sql, at + 1, false) + 1;
            return after(sql, sql.substring(at, body), body);
        }
        return isWordByte(value) ? wordEnd(sql, at, true) : at + 1;
    }

    private static int quotedEnd(String sql, int start, boolean hasEscapes) {
        char quote = sql.charAt(start);
        int at = start + 1;
        while (at < sql.length() && (sql.charAt(at) != quote || charAt(sql, at + 1) == quote)) {
            at += sql.charAt(at) == quote || (hasEscapes && sql.charAt(at) == '\\') ? 2 : 1;
        }
        return at + 1;
    }
}
