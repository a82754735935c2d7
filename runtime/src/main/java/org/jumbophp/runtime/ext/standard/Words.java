package org.jumbophp.runtime.ext.standard;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jumbophp.runtime.value.PhpString;

/**
 * Scans bytes eight at a time. A mark is the top bit of a byte. The first use costs some milliseconds, and cold code is
 * slow, so callers come here only with {@link #WORTHWHILE} bytes or more.
 */
final class Words {
    static final int WORTHWHILE = 256;

    private static final VarHandle VIEW = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101_0101_0101_0101L;
    private static final long LOW_BITS = 0x7F * ONES;

    private Words() {}

    private static long at(byte[] bytes, int index) {
        return (long) VIEW.get(bytes, index);
    }

    private static long markEqual(long word, int value) {
        long difference = word ^ (value & 0xFF) * ONES;
        return ~((difference & LOW_BITS) + LOW_BITS | difference | LOW_BITS);
    }

    /** Marks the 26 letters from {@code first}. */
    private static long markLetters(long word, int first) {
        long low = word & LOW_BITS;
        return (low + (0x80 - first) * ONES) & ~(low + (0x80 - first - 26) * ONES) & ~word & ~LOW_BITS;
    }

    /** Flips the case of the 26 letters from {@code first}. The last word may overlap the one before. */
    static PhpString flipCase(PhpString string, int first) {
        byte[] bytes = string.bytes();
        int last = string.length() - Long.BYTES;
        int start = 0;
        while (start < last && markLetters(at(bytes, start), first) == 0) {
            start += Long.BYTES;
        }
        if (start >= last && markLetters(at(bytes, last), first) == 0) {
            return string;
        }
        byte[] changed = string.toByteArray();
        for (int index = start; index < last; index += Long.BYTES) {
            flipWord(changed, index, first);
        }
        flipWord(changed, last, first);
        return PhpString.wrap(changed);
    }

    private static void flipWord(byte[] bytes, int index, int first) {
        long word = at(bytes, index);
        VIEW.set(bytes, index, word ^ markLetters(word, first) >>> 2);
    }

    /** Counts a byte in a range of whole words. */
    static int count(byte[] bytes, int from, int to, int value) {
        int count = 0;
        for (int index = from; index < to; index += Long.BYTES) {
            count += Long.bitCount(markEqual(at(bytes, index), value));
        }
        return count;
    }

    /** Moves the end of a range back, past words that lack a byte. */
    static int skipBack(byte[] bytes, int from, int to, int value) {
        int end = to;
        while (end - from >= Long.BYTES && markEqual(at(bytes, end - Long.BYTES), value) == 0) {
            end -= Long.BYTES;
        }
        return end;
    }

    /** Skips the words in which two strings differ by case at most. */
    static int skipAlike(byte[] left, byte[] right, int length) {
        int index = 0;
        while (index <= length - Long.BYTES && lower(at(left, index)) == lower(at(right, index))) {
            index += Long.BYTES;
        }
        return index;
    }

    private static long lower(long word) {
        return word | markLetters(word, 'A') >>> 2;
    }
}
