package org.jumbophp.runtime.value;

/** Prints integers in decimal, eight digits at a time. */
public final class IntegerDigits {
    /** How many bytes {@link #write} may change. */
    public static final int ROOM = 20;
    /** A number from 0 to below this fits in a word. */
    static final long WORD_LIMIT = 100_000_000;

    static final long[] POWERS_OF_TEN = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, WORD_LIMIT};

    private static final long ZEROS = '0' * ByteWords.ONES;

    private IntegerDigits() {}

    /** The eight digits of a number below {@link #WORD_LIMIT}, as bytes from 0 to 9. Each step splits all lanes at once. */
    private static long digits(long value) {
        long high = value * 109_951_163 >>> 40;
        long fours = high | (value - high * 10_000) << 32;
        long hundreds = fours * 10_486 >>> 20 & 0x0000_007F_0000_007FL;
        long twos = hundreds | (fours - hundreds * 100) << 16;
        long tens = twos * 103 >>> 10 & 0x000F_000F_000F_000FL;
        return tens | (twos - tens * 10) << 8;
    }

    /** Writes a number at an index, and returns the index after it. */
    public static int write(long value, byte[] target, int at) {
        if (value < 0 || value >= WORD_LIMIT) {
            return writeLarge(value, target, at);
        }
        long digits = digits(value);
        int zeros = ByteWords.firstMarked(digits | 1L << 56);
        ByteWords.write(target, at, (digits | ZEROS) >>> (zeros << 3));
        return at + Long.BYTES - zeros;
    }

    private static int writeLarge(long value, byte[] target, int at) {
        if (value < 0 && value > -WORD_LIMIT) {
            target[at] = '-';
            return write(-value, target, at + 1);
        }
        return writePadded(Math.abs(value % WORD_LIMIT), Long.BYTES, target, write(value / WORD_LIMIT, target, at));
    }

    /** Whether {@link #writePadded} can write all of a number in that many digits. */
    public static boolean fits(long value, int count) {
        return count > 0 && count <= Long.BYTES && value >= 0 && value < POWERS_OF_TEN[count];
    }

    /** Writes the last one to eight digits of a number below {@link #WORD_LIMIT}, with leading zeros. */
    public static int writePadded(long value, int count, byte[] target, int at) {
        ByteWords.write(target, at, (digits(value) | ZEROS) >>> -(count << 3));
        return at + count;
    }
}
