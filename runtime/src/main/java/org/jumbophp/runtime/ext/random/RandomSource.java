package org.jumbophp.runtime.ext.random;

import org.jumbophp.runtime.engine.Errors;

/** A stream of random bits, with PHP's ways of reducing them to a range and of shuffling by them. */
public abstract class RandomSource {
    static final long UNSIGNED = 0xFFFF_FFFFL;
    static final int MAX_ATTEMPTS = 50;

    /** The next {@link #size()} bytes, the first of them lowest. */
    public abstract long next();

    /** How many bytes the last draw gave. */
    int size() {
        return Long.BYTES;
    }

    static void checkAttempts(int attempts) {
        if (attempts > MAX_ATTEMPTS) {
            throw Errors.exception(
                    "Random\\BrokenRandomEngineError",
                    "Failed to generate an acceptable random number in " + MAX_ATTEMPTS + " attempts");
        }
    }

    final long nextLong() {
        return draw(Long.BYTES);
    }

    long nextInt() {
        return draw(Integer.BYTES) & UNSIGNED;
    }

    private long draw(int bytes) {
        long bits = 0;
        for (int filled = 0; filled < bytes; filled += size()) {
            bits |= next() << 8 * filled;
        }
        return bits;
    }

    /** A uniform draw that may equal either bound. */
    public final long between(long least, long most) {
        long span = most - least;
        if ((span & ~UNSIGNED) != 0) {
            return least + upTo(span);
        }
        long draw = nextInt();
        long count = span + 1;
        if ((count & span) == 0) {
            return least + (draw & span);
        }
        // Only a draw near the top can fall in the incomplete last round, so most skip the division that finds it.
        for (int attempts = 1; draw >= UNSIGNED - count && draw >= UNSIGNED - UNSIGNED % count; attempts++) {
            checkAttempts(attempts);
            draw = nextInt();
        }
        return least + draw % count;
    }

    /** A uniform draw from 64 bits. The bound is unsigned. */
    final long upTo(long span) {
        long draw = nextLong();
        long count = span + 1;
        if ((count & span) == 0) {
            return draw & span;
        }
        for (int attempts = 1; Long.compareUnsigned(draw, -1L - Long.remainderUnsigned(-1L, count)) >= 0; attempts++) {
            checkAttempts(attempts);
            draw = nextLong();
        }
        return Long.remainderUnsigned(draw, count);
    }
}
