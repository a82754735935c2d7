package org.jumbophp.runtime.ext.standard.file;

import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.Ascii;
import org.jumbophp.runtime.os.BytePaths;

/** Matches names against the shell's patterns. */
public final class Wildcards {
    @Constant
    public static final long FNM_NOESCAPE = 2;

    @Constant
    public static final long FNM_PATHNAME = 1;

    @Constant
    public static final long FNM_PERIOD = 4;

    @Constant
    public static final long FNM_CASEFOLD = 16;

    private static final int NO_MATCH = -1;
    private static final int UNCLOSED = -2;

    private final String pattern;
    private final String name;
    private final long flags;

    private Wildcards(String pattern, String name, long flags) {
        this.pattern = pattern;
        this.name = name;
        this.flags = flags;
    }

    @Builtin("fnmatch")
    static boolean match(@NoNulBytes String pattern, @NoNulBytes String filename, @Default("0") long flags) {
        if (Math.max(filename.length(), pattern.length()) >= BytePaths.MAX_LENGTH) {
            Errors.builtinWarning((filename.length() >= BytePaths.MAX_LENGTH ? "Filename" : "Pattern")
                    + " exceeds the maximum allowed length of " + BytePaths.MAX_LENGTH + " characters");
            return false;
        }
        return matches(pattern, filename, flags);
    }

    public static boolean matches(String pattern, String name, long flags) {
        return new Wildcards(pattern, name, flags).run();
    }

    private boolean has(long flag) {
        return (flags & flag) != 0;
    }

    /** Only the latest star ever needs to take more, so matching is at worst quadratic. */
    private boolean run() {
        int at = 0;
        int index = 0;
        int afterStar = -1;
        int starEnd = 0;
        while (index < name.length()) {
            if (at < pattern.length() && pattern.charAt(at) == '*') {
                if (name.charAt(index) == '.' && !isWild(index)) {
                    return false;
                }
                afterStar = ++at;
                starEnd = index;
                continue;
            }
            at = at < pattern.length() ? step(at, index++) : NO_MATCH;
            if (at == NO_MATCH) {
                if (afterStar < 0 || !isWild(starEnd)) {
                    return false;
                }
                at = afterStar;
                index = ++starEnd;
            }
        }
        while (at < pattern.length() && pattern.charAt(at) == '*') {
            at++;
        }
        return at == pattern.length();
    }

    /** Whether a wildcard may stand for this byte of the name. */
    private boolean isWild(int index) {
        char c = name.charAt(index);
        boolean leads = index == 0 || (has(FNM_PATHNAME) && name.charAt(index - 1) == '/');
        return !(c == '/' && has(FNM_PATHNAME)) && !(c == '.' && leads && has(FNM_PERIOD));
    }

    private int fold(int c) {
        return has(FNM_CASEFOLD) ? Ascii.lower(c) : c;
    }

    /** Matches one byte, and gives the index after the part of the pattern that did. */
    private int step(int at, int index) {
        char wanted = pattern.charAt(at);
        if (wanted == '?') {
            return isWild(index) ? at + 1 : NO_MATCH;
        }
        int end = wanted == '[' ? stepSet(at + 1, name.charAt(index)) : UNCLOSED;
        if (end != UNCLOSED) {
            return isWild(index) ? end : NO_MATCH;
        }
        int literal = unescape(at);
        return literal < pattern.length() && fold(pattern.charAt(literal)) == fold(name.charAt(index))
                ? literal + 1
                : NO_MATCH;
    }

    private int unescape(int at) {
        return pattern.charAt(at) == '\\' && !has(FNM_NOESCAPE) ? at + 1 : at;
    }

    private int stepSet(int start, char c) {
        boolean negated = pattern.startsWith("!", start) || pattern.startsWith("^", start);
        int first = negated ? start + 1 : start;
        int at = first;
        boolean found = false;
        while (at < pattern.length() && (pattern.charAt(at) != ']' || at == first)) {
            int classEnd = pattern.startsWith("[:", at) ? pattern.indexOf(":]", at + 2) : -1;
            if (classEnd >= 0) {
                found |= isInClass(pattern.substring(at + 2, classEnd), c);
                at = classEnd + 2;
                continue;
            }
            int low = unescape(at);
            boolean range =
                    low + 2 < pattern.length() && pattern.charAt(low + 1) == '-' && pattern.charAt(low + 2) != ']';
            int high = range ? unescape(low + 2) : low;
            found |= high < pattern.length()
                    && fold(c) >= fold(pattern.charAt(low))
                    && fold(c) <= fold(pattern.charAt(high));
            at = high + 1;
        }
        return at >= pattern.length() ? UNCLOSED : found != negated ? at + 1 : NO_MATCH;
    }

    private static boolean isInClass(String className, char c) {
        return switch (className) {
            case "alnum" -> Ascii.isAlphanumeric(c);
            case "alpha" -> Ascii.isLetter(c);
            case "blank" -> c == ' ' || c == '\t';
            case "cntrl" -> c < ' ' || c == 0x7f;
            case "digit" -> Ascii.isDigit(c);
            case "graph" -> c > ' ' && c < 0x7f;
            case "lower" -> Ascii.isLower(c);
            case "print" -> c >= ' ' && c < 0x7f;
            case "punct" -> c > ' ' && c < 0x7f && !Ascii.isAlphanumeric(c);
            case "space" -> Ascii.isSpace(c);
            case "upper" -> Ascii.isUpper(c);
            case "xdigit" -> Ascii.isHexDigit(c);
            default -> false;
        };
    }
}
