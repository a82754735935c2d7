package org.jumbophp.runtime.ext.standard;

import java.util.Arrays;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.PhpString;

/** Changes the case of ASCII letters. */
public final class StringCase {
    private StringCase() {}

    @Builtin(value = "strtolower", pure = true)
    public static PhpString lower(PhpString string) {
        return flipLetters(string, 'A');
    }

    @Builtin(value = "strtoupper", pure = true)
    public static PhpString upper(PhpString string) {
        return flipLetters(string, 'a');
    }

    /** Flips the case of the 26 letters from {@code first}. */
    private static PhpString flipLetters(PhpString string, int first) {
        byte[] bytes = string.bytes();
        int length = string.length();
        if (length <= Long.BYTES) {
            long word = ByteWords.at(bytes, 0);
            long flipped = flip(word, first);
            return length == 0 || ((word ^ flipped) & ByteWords.firstBytes(length)) == 0
                    ? string
                    : length == 1 ? PhpString.ofByte((int) flipped) : PhpString.ofWord(flipped, length);
        }
        // The last word may overlap the one before it.
        int last = length - Long.BYTES;
        int start = 0;
        while (last - start > 0 && !hasLetters(ByteWords.whole(bytes, start), first)) {
            start += Long.BYTES;
        }
        if (start >= last && !hasLetters(ByteWords.whole(bytes, last), first)) {
            return string;
        }
        // In place, the JIT makes this a vector loop.
        byte[] changed = Arrays.copyOf(bytes, length);
        for (int at = start; at < last; at += Long.BYTES) {
            ByteWords.write(changed, at, flip(ByteWords.whole(changed, at), first));
        }
        ByteWords.write(changed, last, flip(ByteWords.whole(bytes, last), first));
        return PhpString.wrap(changed);
    }

    private static boolean hasLetters(long word, int first) {
        return ByteWords.markBetween(word, first, first + 25) != 0;
    }

    private static long flip(long word, int first) {
        return word ^ ByteWords.markBetween(word, first, first + 25) >>> 2;
    }

    /** For how many bytes, up to a length, a text from an index and another from its start differ by case at most. */
    static int lengthAlike(byte[] text, int from, byte[] other, int length) {
        for (int at = 0; at - length < 0; at += Long.BYTES) {
            long difference = flip(ByteWords.at(text, from + at), 'A') ^ flip(ByteWords.at(other, at), 'A');
            if (difference != 0) {
                return Math.min(at + ByteWords.firstMarked(difference), length);
            }
        }
        return length;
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
