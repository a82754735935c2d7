package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Finds, counts and measures parts of strings. */
public final class StringSearch {
    private static final String OUTSIDE = "must be contained in argument #1 ($haystack)";

    private static final int SHORT_RUN = 48;
    private static final int FEW_BYTES = 3;

    private StringSearch() {}

    private static int start(PhpString haystack, long offset) {
        long start = offset < 0 ? offset + haystack.length() : offset;
        if (start < 0 || start > haystack.length()) {
            throw Errors.argumentError(3, OUTSIDE);
        }
        return (int) start;
    }

    private static Object orFalse(int position) {
        return position < 0 ? Boolean.FALSE : (Object) (long) position;
    }

    @Builtin(value = "strpos", returns = "int|false")
    static Object position(PhpString haystack, PhpString needle, @Default("0") long offset) {
        return orFalse(ByteSearch.indexOf(haystack, needle, start(haystack, offset)));
    }

    @Builtin(value = "stripos", returns = "int|false")
    static Object positionIgnoringCase(PhpString haystack, PhpString needle, @Default("0") long offset) {
        return orFalse(ByteSearch.indexOfIgnoringCase(haystack, needle, start(haystack, offset)));
    }

    @Builtin(value = "strrpos", returns = "int|false")
    static Object lastPosition(PhpString haystack, PhpString needle, @Default("0") long offset) {
        int start = start(haystack, offset);
        int end = offset < 0 ? (int) Math.min((long) start + needle.length(), haystack.length()) : haystack.length();
        return orFalse(ByteSearch.lastIndexOf(haystack, needle, offset < 0 ? 0 : start, end));
    }

    @Builtin(value = "strripos", returns = "int|false")
    static Object lastPositionIgnoringCase(PhpString haystack, PhpString needle, @Default("0") long offset) {
        return lastPosition(StringCase.lower(haystack), StringCase.lower(needle), offset);
    }

    private static @Nullable PhpString part(PhpString haystack, int position, boolean before) {
        if (position < 0) {
            return null;
        }
        return before ? haystack.substring(0, position) : haystack.substring(position);
    }

    @Builtin(
            value = {"strstr", "strchr"},
            returns = "string|false")
    static @Nullable PhpString from(PhpString haystack, PhpString needle, @Default("false") boolean beforeNeedle) {
        return part(haystack, ByteSearch.indexOf(haystack, needle, 0), beforeNeedle);
    }

    @Builtin(value = "stristr", returns = "string|false")
    static @Nullable PhpString fromIgnoringCase(
            PhpString haystack, PhpString needle, @Default("false") boolean beforeNeedle) {
        return part(haystack, ByteSearch.indexOfIgnoringCase(haystack, needle, 0), beforeNeedle);
    }

    @Builtin(value = "strrchr", returns = "string|false")
    static @Nullable PhpString fromLast(PhpString haystack, PhpString needle, @Default("false") boolean beforeNeedle) {
        PhpString wanted = PhpString.ofByte(Ascii.at(needle, 0));
        return part(haystack, ByteSearch.lastIndexOf(haystack, wanted, 0, haystack.length()), beforeNeedle);
    }

    @Builtin(value = "str_contains", pure = true)
    public static boolean contains(PhpString haystack, PhpString needle) {
        return ByteSearch.indexOf(haystack, needle, 0) >= 0;
    }

    @Builtin(value = "str_starts_with", pure = true)
    public static boolean startsWith(PhpString haystack, PhpString needle) {
        return haystack.matchesAt(0, needle);
    }

    @Builtin(value = "str_ends_with", pure = true)
    public static boolean endsWith(PhpString haystack, PhpString needle) {
        return haystack.matchesAt(haystack.length() - needle.length(), needle);
    }

    @Builtin("substr_count")
    static long count(
            PhpString haystack, PhpString needle, @Default("0") long offset, @Default("null") @Nullable Long length) {
        if (needle.isEmpty()) {
            throw Errors.argumentError(2, "must not be empty");
        }
        int start = start(haystack, offset);
        int available = haystack.length() - start;
        long size = length == null ? available : length < 0 ? length + available : length;
        if (size < 0 || size > available) {
            throw Errors.argumentError(4, OUTSIDE);
        }
        return count(haystack, needle, start, start + (int) size);
    }

    static int count(PhpString haystack, PhpString needle, int from, int to) {
        if (needle.length() == 1) {
            return ByteWords.count(haystack.bytes(), needle.byteAt(0), from, to);
        }
        int count = 0;
        int at = ByteSearch.indexOf(haystack, needle, from, to);
        for (; at >= 0; at = ByteSearch.indexOf(haystack, needle, at + needle.length(), to)) {
            count++;
        }
        return count;
    }

    @Builtin("strspn")
    static long span(
            PhpString string, PhpString characters, @Default("0") long offset, @Default("null") @Nullable Long length) {
        int start = Slices.start(string.length(), offset);
        return skip(string, ByteSet.of(characters), true, start, Slices.end(string.length(), start, length)) - start;
    }

    @Builtin("strcspn")
    static long complementSpan(
            PhpString string, PhpString characters, @Default("0") long offset, @Default("null") @Nullable Long length) {
        int start = Slices.start(string.length(), offset);
        return firstOf(string, characters, start, Slices.end(string.length(), start, length)) - start;
    }

    /** Where the first of some bytes stands in a range, or the range's end. */
    static int firstOf(PhpString string, PhpString wanted, int from, int to) {
        if (wanted.isEmpty() || wanted.length() > FEW_BYTES) {
            return skip(string, ByteSet.of(wanted), false, from, to);
        }
        byte[] bytes = string.bytes();
        int first = wanted.byteAt(0);
        int middle = wanted.byteAt(wanted.length() / 2);
        int last = wanted.byteAt(wanted.length() - 1);
        for (int at = from; at < to; at += Long.BYTES) {
            long word = ByteWords.at(bytes, at);
            long marks = ByteWords.markEqual(word, first)
                    | ByteWords.markEqual(word, middle)
                    | ByteWords.markEqual(word, last);
            if (marks != 0) {
                return Math.min(at + ByteWords.firstMarked(marks), to);
            }
        }
        return to;
    }

    /** The end of the run of bytes that are in the set, or that are not. */
    static int skip(PhpString string, ByteSet set, boolean members, int from, int to) {
        byte[] bytes = string.bytes();
        int at = from;
        int nearEnd = to - from < 4 * SHORT_RUN ? to : from + SHORT_RUN;
        while (at < nearEnd && set.contains(bytes[at]) == members) {
            at++;
        }
        return at < nearEnd || at >= to ? at : skip(bytes, set.toTable(), members, at, to);
    }

    static int skip(byte[] bytes, boolean[] table, boolean members, int from, int to) {
        for (int at = from; at < to; at++) {
            if (table[bytes[at] & 0xFF] != members) {
                return at;
            }
        }
        return to;
    }

    @Builtin(value = "strpbrk", returns = "string|false")
    static @Nullable PhpString fromAnyOf(PhpString string, PhpString characters) {
        if (characters.isEmpty()) {
            throw Errors.argumentError(2, "must be a non-empty string");
        }
        int found = firstOf(string, characters, 0, string.length());
        return found == string.length() ? null : string.substring(found);
    }

    @Builtin(value = "count_chars", returns = "array|string")
    static Object countBytes(PhpString string, @Default("0") long mode) {
        if (mode < 0 || mode > 4) {
            throw Errors.argumentError(2, "must be between 0 and 4 (inclusive)");
        }
        long[] counts = new long[256];
        byte[] bytes = string.bytes();
        for (int i = 0; i < string.length(); i++) {
            counts[bytes[i] & 0xFF]++;
        }
        PhpArray table = new PhpArray();
        ByteBuilder list = new ByteBuilder();
        for (int c = 0; c < counts.length; c++) {
            if (mode == 0 || (counts[c] != 0) == (mode % 2 == 1)) {
                table.put(c, (Object) counts[c]);
                list.append(c);
            }
        }
        return mode < 3 ? table : list.finish();
    }
}
