package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** Adds and removes backslash escapes. */
public final class Backslashes {
    private static final String CONTROLS = "\n\t\r\007\013\b\f";
    private static final String CONTROL_LETTERS = "ntravbf";
    private static final boolean[] QUOTES = ByteSet.of(PhpString.of("\0'\"\\")).toTable();
    private static final boolean[] META =
            ByteSet.of(PhpString.of(".\\+*?[^$()]")).toTable();

    private Backslashes() {}

    @Builtin(value = "addslashes", pure = true)
    public static PhpString escapeQuotes(PhpString string) {
        return escape(string, QUOTES, false);
    }

    @Builtin(value = "quotemeta", pure = true)
    public static PhpString escapeMeta(PhpString string) {
        return escape(string, META, false);
    }

    @Builtin("addcslashes")
    static PhpString escapeLikeC(PhpString string, PhpString characters) {
        return string.isEmpty()
                ? string
                : escape(string, ByteSet.withRanges(characters).toTable(), true);
    }

    private static PhpString escape(PhpString string, boolean[] special, boolean likeC) {
        byte[] bytes = string.bytes();
        int end = string.length();
        ByteBuilder out = null;
        int copied = 0;
        for (int at = StringSearch.skip(bytes, special, false, 0, end);
                at < end;
                at = StringSearch.skip(bytes, special, false, at + 1, end)) {
            int value = bytes[at] & 0xFF;
            out = out != null ? out : new ByteBuilder(end + end / 8L + 8);
            out.append(bytes, copied, at).append('\\');
            copied = at + 1;
            if (!likeC || (value >= ' ' && value <= '~')) {
                out.append(value == 0 ? '0' : value);
            } else if (CONTROLS.indexOf(value) >= 0) {
                out.append(CONTROL_LETTERS.charAt(CONTROLS.indexOf(value)));
            } else {
                out.append('0' + (value >> 6)).append('0' + (value >> 3 & 7)).append('0' + (value & 7));
            }
        }
        return out == null ? string : out.append(bytes, copied, end).finish();
    }

    @Builtin(value = "stripslashes", pure = true)
    public static PhpString unescape(PhpString string) {
        int at = string.indexOf('\\', 0);
        if (at < 0) {
            return string;
        }
        byte[] bytes = string.toByteArray();
        int length = at;
        while (at < bytes.length) {
            byte value = bytes[at++];
            if (value != '\\') {
                bytes[length++] = value;
            } else if (at < bytes.length) {
                value = bytes[at++];
                bytes[length++] = value == '0' ? 0 : value;
            }
        }
        return PhpString.wrap(bytes, length);
    }

    @Builtin("stripcslashes")
    static PhpString unescapeLikeC(PhpString string) {
        byte[] bytes = string.toByteArray();
        int length = 0;
        int at = 0;
        while (at < bytes.length) {
            int value = bytes[at++];
            if (value == '\\' && at < bytes.length) {
                int base = bytes[at] == 'x' && Ascii.isHexDigit(Ascii.at(string, at + 1)) ? 16 : 8;
                if (base == 16 || Ascii.digit(bytes[at]) < base) {
                    int limit = at + 3;
                    at += base == 16 ? 1 : 0;
                    for (value = 0; at < limit && Ascii.digit(Ascii.at(string, at)) < base; at++) {
                        value = value * base + Ascii.digit(bytes[at]);
                    }
                } else {
                    value = bytes[at++];
                    int control = CONTROL_LETTERS.indexOf(value);
                    value = control < 0 ? value : CONTROLS.charAt(control);
                }
            }
            bytes[length++] = (byte) value;
        }
        return PhpString.wrap(bytes, length);
    }
}
