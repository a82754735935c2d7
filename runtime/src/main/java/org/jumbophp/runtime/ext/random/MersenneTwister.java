package org.jumbophp.runtime.ext.random;

/** The 32-bit Mersenne Twister of Matsumoto and Nishimura. */
public final class MersenneTwister extends RandomSource {
    public static final int SIZE = 624;
    private static final int SHIFT = 397;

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

    @Override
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

    @Override
    int size() {
        return Integer.BYTES;
    }

    @Override
    long nextInt() {
        return next();
    }

    /** Goes on from a saved state, of which some words have been used. */
    public void restore(int[] words, int used, boolean useLegacy) {
        System.arraycopy(words, 0, state, 0, SIZE);
        next = used;
        legacy = useLegacy;
    }

    int[] words() {
        return state.clone();
    }

    int used() {
        return next;
    }
}
