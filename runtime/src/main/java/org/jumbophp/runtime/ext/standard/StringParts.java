package org.jumbophp.runtime.ext.standard;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.Increments;
import org.jumbophp.runtime.value.PhpString;

/** Cuts, trims, pads and repeats strings. */
public final class StringParts {
    @Constant
    static final int STR_PAD_LEFT = 0;

    @Constant
    static final int STR_PAD_RIGHT = 1;

    @Constant
    static final int STR_PAD_BOTH = 2;

    private static final String WHITESPACE = "' \\n\\r\\t\\v\\x00'";
    static final PhpString WHITESPACE_BYTES = PhpString.of(" \n\r\t\013\0");
    private static final ByteSet WHITESPACE_SET = ByteSet.of(WHITESPACE_BYTES);

    private StringParts() {}

    @Builtin("substr")
    public static PhpString substring(PhpString string, long offset, @Default("null") @Nullable Long length) {
        int start = Slices.start(string.length(), offset);
        return string.substring(start, Slices.end(string.length(), start, length));
    }

    @Builtin("trim")
    static PhpString trim(PhpString string, @Default(WHITESPACE) PhpString characters) {
        return trim(string, characters, true, true);
    }

    @Builtin("ltrim")
    static PhpString trimStart(PhpString string, @Default(WHITESPACE) PhpString characters) {
        return trim(string, characters, true, false);
    }

    @Builtin({"rtrim", "chop"})
    static PhpString trimEnd(PhpString string, @Default(WHITESPACE) PhpString characters) {
        return trim(string, characters, false, true);
    }

    private static PhpString trim(PhpString string, PhpString characters, boolean atStart, boolean atEnd) {
        int start = 0;
        int end = string.length();
        if (characters.length() == 1) {
            int only = characters.byteAt(0);
            while (atStart && start < end && string.byteAt(start) == only) {
                start++;
            }
            while (atEnd && end > start && string.byteAt(end - 1) == only) {
                end--;
            }
            return string.substring(start, end);
        }
        ByteSet set = characters.contentEquals(WHITESPACE_BYTES) ? WHITESPACE_SET : ByteSet.withRanges(characters);
        while (atStart && start < end && set.contains(string.byteAt(start))) {
            start++;
        }
        while (atEnd && end > start && set.contains(string.byteAt(end - 1))) {
            end--;
        }
        return string.substring(start, end);
    }

    @Builtin("str_repeat")
    static PhpString repeat(PhpString string, long times) {
        if (times < 0) {
            throw Errors.argumentError(2, "must be greater than or equal to 0");
        } else if (times == 0 || string.isEmpty()) {
            return PhpString.EMPTY;
        } else if (Long.compareUnsigned(times, Long.divideUnsigned(-33L, string.length())) > 0) {
            throw Errors.fatal(
                    "Possible integer overflow in memory allocation (" + string.length() + " * " + times + " + 32)");
        }
        long length = string.length() * times;
        byte[] repeated = PhpString.allocate(length < 0 ? Long.MAX_VALUE : length);
        fill(repeated, 0, repeated.length, string);
        return PhpString.wrap(repeated);
    }

    private static void fill(byte[] target, int from, int length, PhpString pattern) {
        if (pattern.length() == 1) {
            Arrays.fill(target, from, from + length, pattern.bytes()[0]);
            return;
        }
        int filled = Math.min(pattern.length(), length);
        System.arraycopy(pattern.bytes(), 0, target, from, filled);
        while (filled < length) {
            int step = Math.min(filled, length - filled);
            System.arraycopy(target, from, target, from + filled, step);
            filled += step;
        }
    }

    @Builtin("str_pad")
    static PhpString pad(
            PhpString string,
            long length,
            @Default("' '") PhpString padString,
            @Default("STR_PAD_RIGHT") long padType) {
        if (length <= string.length()) {
            return string;
        } else if (padString.isEmpty()) {
            throw Errors.argumentError(3, "must not be empty");
        } else if (padType < STR_PAD_LEFT || padType > STR_PAD_BOTH) {
            throw Errors.argumentError(4, "must be STR_PAD_LEFT, STR_PAD_RIGHT, or STR_PAD_BOTH");
        }
        byte[] padded = PhpString.allocate(length);
        int missing = padded.length - string.length();
        int left = padType == STR_PAD_RIGHT ? 0 : padType == STR_PAD_LEFT ? missing : missing / 2;
        fill(padded, 0, left, padString);
        System.arraycopy(string.bytes(), 0, padded, left, string.length());
        fill(padded, left + string.length(), missing - left, padString);
        return PhpString.wrap(padded);
    }

    @Builtin(value = "strrev", pure = true)
    public static PhpString reverse(PhpString string) {
        byte[] bytes = string.bytes();
        byte[] reversed = new byte[string.length()];
        for (int i = 0; i < reversed.length; i++) {
            reversed[i] = bytes[reversed.length - 1 - i];
        }
        return PhpString.wrap(reversed);
    }

    @Builtin("ord")
    static long ordinal(PhpString character) {
        if (character.length() != 1) {
            Errors.builtinDeprecated(
                    character.isEmpty()
                            ? "Providing an empty string is deprecated"
                            : "Providing a string that is not one byte long is deprecated. Use ord($str[0]) instead");
        }
        return Ascii.at(character, 0);
    }

    @Builtin("chr")
    static PhpString character(long codepoint) {
        if (codepoint < 0 || codepoint > 0xFF) {
            Errors.builtinDeprecated("Providing a value not in-between 0 and 255 is deprecated, this is because a byte"
                    + " value must be in the [0, 255] interval. The value used will be constrained using % 256");
        }
        return PhpString.ofByte((int) codepoint);
    }

    @Builtin("str_increment")
    static PhpString increment(PhpString string) {
        requireAlphanumeric(string);
        return Increments.nextInSequence(string);
    }

    @Builtin("str_decrement")
    static PhpString decrement(PhpString string) {
        requireAlphanumeric(string);
        byte[] bytes = string.toByteArray();
        boolean borrows = true;
        for (int i = bytes.length - 1; i >= 0 && borrows; i--) {
            borrows = bytes[i] == 'a' || bytes[i] == 'A' || bytes[i] == '0';
            bytes[i] = (byte) (!borrows ? bytes[i] - 1 : bytes[i] == '0' ? '9' : bytes[i] + 25);
        }
        if (string.byteAt(0) == '0' || (borrows && bytes.length == 1)) {
            throw Errors.argumentError(1, "\"" + string + "\" is out of decrement range");
        }
        return PhpString.copyOf(bytes, borrows || (bytes[0] == '0' && bytes.length > 1) ? 1 : 0, bytes.length);
    }

    private static void requireAlphanumeric(PhpString string) {
        if (string.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        for (int i = 0; i < string.length(); i++) {
            if (!Ascii.isAlphanumeric(string.byteAt(i))) {
                throw Errors.argumentError(1, "must be composed only of alphanumeric ASCII characters");
            }
        }
    }
}
