package org.jumbophp.runtime.ext.random;

/** The 32-bit Mersenne Twister of Matsumoto and Nishimura, with PHP's way of reducing a draw to a range. */
public final class MersenneTwister {
    private static final int SIZE = 624;
    private static final int SHIFT = 397;
    private static final long UNSIGNED = 0xFFFF_FFFFL;

    private final int[] state = new int[SIZE];
    private int next;
    /** Whether it repeats a slip that PHP made before 7.1. */
    private boolean legacy;

    public MersenneTwister(int seed, boolean legacy) {
        seed(seed, legacy);
    }

    public void seed(int seed, boolean useLegacy) {
        legacy = useLegacy;
        state[0] = seed;
        for (int i = 1; i < SIZE; i++) {
            state[i] = 1_812_433_253 * (state[i - 1] ^ state[i - 1] >>> 30) + i;
        }
        twist();
    }

    public boolean isLegacy() {
        return legacy;
    }

    private void twist() {
        for (int i = 0; i < SIZE; i++) {
            int following = state[i + 1 < SIZE ? i + 1 : 0];
            int mixed = (state[i] & Integer.MIN_VALUE) | (following & Integer.MAX_VALUE);
            int odd = (legacy ? state[i] : following) & 1;
            state[i] = state[i + SHIFT < SIZE ? i + SHIFT : i + SHIFT - SIZE] ^ mixed >>> 1 ^ (-odd & 0x9908B0DF);
        }
        next = 0;
    }

    /** The next 32 bits, unsigned. */
    public long next() {
        if (next == SIZE) {
            twist();
        }
        int bits = state[next++];
        bits ^= bits >>> 11;
        bits ^= bits << 7 & 0x9D2C5680;
        bits ^= bits << 15 & 0xEFC60000;
        return (bits ^ bits >>> 18) & UNSIGNED;
    }

    /** A uniform draw that may equal either bound. */
    public long between(long least, long most) {
        long span = most - least;
        if ((span & ~UNSIGNED) != 0) {
            return least + wideDraw(span);
        }
        long draw = next();
        long count = span + 1;
        if ((count & span) == 0) {
            return least + (draw & span);
        }
        // Only a draw near the top can fall in the incomplete last round, so most skip the division that finds it.
        while (draw >= UNSIGNED - count && draw >= UNSIGNED - UNSIGNED % count) {
            draw = next();
        }
        return least + draw % count;
    }

    private long wideDraw(long span) {
        long draw = next() | next() << 32;
        long count = span + 1;
        if ((count & span) == 0) {
            return draw & span;
        }
        while (Long.compareUnsigned(draw, -1L - Long.remainderUnsigned(-1L, count)) >= 0) {
            draw = next() | next() << 32;
        }
        return Long.remainderUnsigned(draw, count);
    }
}
