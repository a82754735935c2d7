package org.jumbophp.runtime.ext.random;

/** The generator xoshiro256** of Blackman and Vigna. */
final class Xoshiro extends RandomSource {
    final long[] state = new long[4];

    /** Spreads one number over the state, with SplitMix64. */
    void seed(long seed) {
        for (int i = 0; i < state.length; i++) {
            long mixed = seed + (i + 1) * 0x9E3779B97F4A7C15L;
            mixed = (mixed ^ mixed >>> 30) * 0xBF58476D1CE4E5B9L;
            mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
            state[i] = mixed ^ mixed >>> 31;
        }
    }

    @Override
    public long next() {
        long result = Long.rotateLeft(state[1] * 5, 7) * 9;
        long shifted = state[1] << 17;
        state[2] ^= state[0];
        state[3] ^= state[1];
        state[1] ^= state[2];
        state[0] ^= state[3];
        state[2] ^= shifted;
        state[3] = Long.rotateLeft(state[3], 45);
        return result;
    }

    void jump(long... polynomial) {
        long[] sum = new long[state.length];
        for (int bit = 0; bit < 256; bit++) {
            for (int i = 0; i < sum.length; i++) {
                sum[i] ^= state[i] * (polynomial[bit / 64] >>> bit & 1);
            }
            next();
        }
        System.arraycopy(sum, 0, state, 0, sum.length);
    }
}
