package org.jumbophp.runtime.value;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Reads, copies and scans bytes eight at a time. A word holds its first byte lowest, and a mark is the top bit of one
 * of its bytes.
 *
 * <p>Most strings are short, and their lengths vary. A loop over their bytes then costs a mispredicted branch, which
 * is more than all the rest. One or two words cover them with no loop.
 */
public final class ByteWords {
    public static final long ONES = 0x0101_0101_0101_0101L;
    public static final long MARKS = ONES << 7;
    /** The most bytes that {@link #copy} moves as words. */
    public static final int SHORT = 2 * Long.BYTES;

    private static final int BLOCK = 248;
    private static final VarHandle VIEW = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private ByteWords() {}

    /** The word at an index that has eight bytes after it. */
    public static long whole(byte[] bytes, int index) {
        return (long) VIEW.get(bytes, index);
    }

    /** The word at any index. What it holds for bytes past the array's end is arbitrary. */
    public static long at(byte[] bytes, int index) {
        int start = Math.min(index, bytes.length - Long.BYTES);
        return start < 0 ? inTinyArray(bytes, index) : whole(bytes, start) >>> ((index - start) << 3);
    }

    private static long inTinyArray(byte[] bytes, int index) {
        return whole(Arrays.copyOf(bytes, Long.BYTES), 0) >>> (index << 3);
    }

    /** Where a long scan by {@link #whole} must stop. One call of {@link #at} then reads what is left of its range. */
    public static int wholeUntil(byte[] bytes, int to) {
        return Math.min(to, bytes.length - (Long.BYTES - 1));
    }

    public static void write(byte[] bytes, int index, long word) {
        VIEW.set(bytes, index, word);
    }

    /** The word of a text with up to eight chars, each a byte. */
    public static long of(String text) {
        long word = 0;
        for (int i = text.length() - 1; i >= 0; i--) {
            word = word << Byte.SIZE | (text.charAt(i) > 0xFF ? '?' : text.charAt(i));
        }
        return word;
    }

    /** A word with ones in its first bytes: at least one, and all eight for a larger count. */
    public static long firstBytes(int count) {
        return -1L >>> -(Math.min(count, Long.BYTES) << 3);
    }

    /** How many bytes come before the first mark: eight if there is none. */
    public static int firstMarked(long marks) {
        return Long.numberOfTrailingZeros(marks) >> 3;
    }

    /** Marks the bytes that equal a value. */
    public static long markEqual(long word, int value) {
        long difference = word ^ (value & 0xFF) * ONES;
        return ~((difference & ~MARKS) + ~MARKS | difference) & MARKS;
    }

    /**
     * A hint is a word whose first mark is right, as far as the bytes are ASCII. It takes fewer steps than exact marks,
     * and hints may be joined by {@code |}.
     */
    public static long hintEqual(long word, int value) {
        return (word ^ value * ONES) - ONES;
    }

    public static long hintBelow(long word, int value) {
        return word - value * ONES;
    }

    /** How many bytes come before the first that is hinted at or is not ASCII. */
    public static int plainLength(long word, long hints) {
        return firstMarked((word | hints) & MARKS);
    }

    /** Marks the bytes that are in a range of ASCII. */
    public static long markBetween(long word, int least, int most) {
        long low = word & ~MARKS;
        return (low + (0x80 - least) * ONES) & ~(low + (0x7F - most) * ONES | word) & MARKS;
    }

    /** Copies between two ranges that do not overlap. It may also change the eight bytes from {@code at}. */
    public static void copy(byte[] source, int from, byte[] target, int at, int length) {
        if (length <= SHORT && at <= target.length - Long.BYTES) {
            int last = Math.max(length - Long.BYTES, 0);
            long second = at(source, from + last);
            write(target, at, at(source, from));
            write(target, at + last, second);
        } else {
            System.arraycopy(source, from, target, at, length);
        }
    }

    /** Whether two ranges of one length hold the same bytes. */
    public static boolean equal(byte[] left, int leftAt, byte[] right, int rightAt, int length) {
        if (length > SHORT || length == 0) {
            return Arrays.equals(left, leftAt, leftAt + length, right, rightAt, rightAt + length);
        }
        int last = Math.max(length - Long.BYTES, 0);
        long difference =
                (at(left, leftAt) ^ at(right, rightAt)) | (at(left, leftAt + last) ^ at(right, rightAt + last));
        return (difference & firstBytes(length)) == 0;
    }

    /** Where a byte first stands in a range, or the range's end. */
    public static int indexOf(byte[] bytes, int value, int from, int to) {
        long wanted = (value & 0xFF) * ONES;
        int index = from;
        for (int stop = wholeUntil(bytes, to); index < stop; index += Long.BYTES) {
            long difference = whole(bytes, index) ^ wanted;
            long marks = (difference - ONES) & ~difference & MARKS;
            if (marks != 0) {
                return Math.min(index + firstMarked(marks), to);
            }
        }
        return index >= to ? to : Math.min(index + firstMarked(markEqual(at(bytes, index), value)), to);
    }

    /** Where a byte last stands in a range, or -1. */
    public static int lastIndexOf(byte[] bytes, int value, int from, int to) {
        int end = to;
        while (end - from >= BLOCK && countInBlock(bytes, value, end - BLOCK) == 0) {
            end -= BLOCK;
        }
        while (end > from) {
            int start = Math.max(end - Long.BYTES, from);
            long marks = markEqual(at(bytes, start), value) & firstBytes(end - start);
            if (marks != 0) {
                return start + Long.BYTES - 1 - (Long.numberOfLeadingZeros(marks) >> 3);
            }
            end = start;
        }
        return -1;
    }

    /** How often a byte stands in a range. */
    public static int count(byte[] bytes, int value, int from, int to) {
        int count = 0;
        int index = from;
        for (; to - index >= BLOCK; index += BLOCK) {
            count += countInBlock(bytes, value, index);
        }
        for (; index < to - Long.BYTES; index += Long.BYTES) {
            count += Long.bitCount(markEqual(whole(bytes, index), value));
        }
        return index == to ? count : count + Long.bitCount(markEqual(at(bytes, index), value) & firstBytes(to - index));
    }

    /** A block has few enough words that the eight counts add up within a byte. */
    private static int countInBlock(byte[] bytes, int value, int from) {
        long counts = 0;
        for (int index = 0; index < BLOCK; index += Long.BYTES) {
            counts += markEqual(whole(bytes, from + index), value) >>> 7;
        }
        return (int) (counts * ONES >>> 56);
    }
}
