package org.jumbophp.runtime.ext.standard;

import java.util.Arrays;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.value.PhpString;

/** Changes the case of ASCII letters. */
public final class StringCase {
    private StringCase() {}

    @Builtin(value = "strtolower", pure = true)
    public static PhpString lower(PhpString string) {
        return flip(string, 'A');
    }

    @Builtin(value = "strtoupper", pure = true)
    public static PhpString upper(PhpString string) {
        return flip(string, 'a');
    }

    /** Flips the case of the 26 letters from {@code first}. */
    private static PhpString flip(PhpString string, int first) {
        byte[] bytes = string.bytes();
        int length = string.length();
        if (length >= Words.WORTHWHILE) {
            return Words.flipCase(string, first);
        }
        int at = 0;
        while (at < length && (char) (bytes[at] - first) >= 26) {
            at++;
        }
        if (at == length) {
            return string;
        }
        byte[] changed = Arrays.copyOf(bytes, length);
        for (int i = at; i < length; i++) {
            int c = changed[i];
            // Both differences are negative only inside the range, so the loop has no branch to mispredict.
            changed[i] = (byte) (c ^ (((first - 1 - c) & (c - first - 26)) >> 8 & 0x20));
        }
        return PhpString.wrap(changed);
    }

    @Builtin(value = "ucfirst", pure = true)
    public static PhpString upperFirst(PhpString string) {
        return Ascii.isLower(Ascii.at(string, 0)) ? flipFirst(string) : string;
    }

    @Builtin(value = "lcfirst", pure = true)
    public static PhpString lowerFirst(PhpString string) {
        return Ascii.isUpper(Ascii.at(string, 0)) ? flipFirst(string) : string;
    }

    private static PhpString flipFirst(PhpString string) {
        byte[] changed = string.toByteArray();
        changed[0] ^= 0x20;
        return PhpString.wrap(changed);
    }

    @Builtin("ucwords")
    public static PhpString upperWords(PhpString string, @Default("' \\t\\r\\n\\f\\v'") PhpString separators) {
        if (string.isEmpty()) {
            return string;
        }
        ByteSet breaks = ByteSet.withRanges(separators);
        byte[] changed = string.toByteArray();
        for (int i = 0; i < changed.length; i++) {
            if (i == 0 || breaks.contains(changed[i - 1])) {
                changed[i] = (byte) Ascii.upper(changed[i]);
            }
        }
        return PhpString.wrap(changed);
    }

    @Builtin(value = "str_rot13", pure = true)
    public static PhpString rotate(PhpString string) {
        byte[] changed = string.toByteArray();
        for (int i = 0; i < changed.length; i++) {
            if (Ascii.isLetter(changed[i])) {
                changed[i] = (byte) (changed[i] + (Ascii.lower(changed[i]) < 'n' ? 13 : -13));
            }
        }
        return PhpString.wrap(changed);
    }
}
