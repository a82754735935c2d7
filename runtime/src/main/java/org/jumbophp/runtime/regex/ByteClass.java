package org.jumbophp.runtime.regex;

/** An immutable set of bytes, which may also hold {@link #END}. */
final class ByteClass {
    /** Stands for the end of the subject. */
    static final int END = 256;

    static final ByteClass NONE = new ByteClass(0, 0, 0, 0, 0);
    static final ByteClass ANYTHING = new ByteClass(-1, -1, -1, -1, 1);
    static final ByteClass ONLY_END = new ByteClass(0, 0, 0, 0, 1);
    /** All but the continuation bytes of UTF-8. */
    static final ByteClass BOUNDARIES = new ByteClass(-1, -1, 0, -1, 1);

    private final long[] bits;

    ByteClass(long... bits) {
        this.bits = bits;
    }

    static ByteClass of(int value) {
        long[] bits = new long[5];
        bits[value >> 6] = 1L << value;
        return new ByteClass(bits);
    }

    boolean contains(int value) {
        return (bits[value >> 6] >>> value & 1) != 0;
    }

    /** Whether it holds the byte at a position, or the end if that is where the position is. */
    boolean admits(byte[] subject, int at, int end) {
        return contains(at < end ? subject[at] & 0xFF : END);
    }

    ByteClass union(ByteClass other) {
        if (includes(other)) {
            return this;
        }
        long[] b = other.bits;
        return new ByteClass(bits[0] | b[0], bits[1] | b[1], bits[2] | b[2], bits[3] | b[3], bits[4] | b[4]);
    }

    ByteClass intersection(ByteClass other) {
        long[] b = other.bits;
        return new ByteClass(bits[0] & b[0], bits[1] & b[1], bits[2] & b[2], bits[3] & b[3], bits[4] & b[4]);
    }

    ByteClass complement() {
        return new ByteClass(~bits[0], ~bits[1], ~bits[2], ~bits[3], bits[4] ^ 1);
    }

    boolean includes(ByteClass other) {
        long[] b = other.bits;
        return ((b[0] & ~bits[0]) | (b[1] & ~bits[1]) | (b[2] & ~bits[2]) | (b[3] & ~bits[3]) | (b[4] & ~bits[4])) == 0;
    }

    boolean intersects(ByteClass other) {
        long[] b = other.bits;
        return ((b[0] & bits[0]) | (b[1] & bits[1]) | (b[2] & bits[2]) | (b[3] & bits[3]) | (b[4] & bits[4])) != 0;
    }

    /** How many bytes it holds, not counting the end. */
    int size() {
        return Long.bitCount(bits[0]) + Long.bitCount(bits[1]) + Long.bitCount(bits[2]) + Long.bitCount(bits[3]);
    }

    /** The first byte from a value on that it holds, or that it lacks; {@link #END} if there is none. */
    int next(int from, boolean held) {
        int value = from;
        while (value < END && contains(value) != held) {
            value++;
        }
        return value;
    }

    boolean[] toTable() {
        boolean[] table = new boolean[END];
        for (int value = 0; value < END; value++) {
            table[value] = contains(value);
        }
        return table;
    }
}
