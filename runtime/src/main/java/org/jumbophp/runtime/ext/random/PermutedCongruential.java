package org.jumbophp.runtime.ext.random;

/** O'Neill's PCG with 128 bits of state, one sequence and the XSL RR output. */
final class PermutedCongruential extends RandomSource {
    private static final long MULTIPLIER_HIGH = 2_549_297_995_355_413_924L;
    private static final long MULTIPLIER_LOW = 4_865_540_595_714_422_341L;
    private static final long INCREMENT_HIGH = 6_364_136_223_846_793_005L;
    private static final long INCREMENT_LOW = 1_442_695_040_888_963_407L;

    /** The high half, then the low. */
    final long[] state = new long[2];

    void seed(long high, long low) {
        state[0] = INCREMENT_HIGH;
        state[1] = INCREMENT_LOW;
        add(state, high, low);
        next();
    }

    @Override
    public long next() {
        multiply(state, MULTIPLIER_HIGH, MULTIPLIER_LOW);
        add(state, INCREMENT_HIGH, INCREMENT_LOW);
        return Long.rotateRight(state[0] ^ state[1], (int) (state[0] >>> 58));
    }

    void jump(long steps) {
        long[] multiplier = {MULTIPLIER_HIGH, MULTIPLIER_LOW};
        long[] increment = {INCREMENT_HIGH, INCREMENT_LOW};
        for (long left = steps; left > 0; left >>= 1) {
            if ((left & 1) != 0) {
                multiply(state, multiplier[0], multiplier[1]);
                add(state, increment[0], increment[1]);
            }
            long[] earlier = increment.clone();
            multiply(increment, multiplier[0], multiplier[1]);
            add(increment, earlier[0], earlier[1]);
            multiply(multiplier, multiplier[0], multiplier[1]);
        }
    }

    private static void add(long[] target, long high, long low) {
        target[1] += low;
        target[0] += high + (Long.compareUnsigned(target[1], low) < 0 ? 1 : 0);
    }

    private static void multiply(long[] target, long high, long low) {
        long carry = Math.multiplyHigh(target[1], low) + (target[1] >> 63 & low) + (low >> 63 & target[1]);
        target[0] = carry + target[0] * low + target[1] * high;
        target[1] *= low;
    }
}
