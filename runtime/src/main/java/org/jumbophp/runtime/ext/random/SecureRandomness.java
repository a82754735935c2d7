package org.jumbophp.runtime.ext.random;

import java.security.SecureRandom;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpString;

/** Draws that are fit for secrets. */
public final class SecureRandomness {
    private static final SecureRandom SOURCE = new SecureRandom();

    static final RandomSource BITS = new RandomSource() {
        @Override
        public long next() {
            return SOURCE.nextLong();
        }
    };

    private SecureRandomness() {}

    @Builtin("random_bytes")
    public static PhpString bytes(long length) {
        if (length < 1) {
            throw Errors.argumentError(1, "must be greater than 0");
        }
        byte[] bytes = PhpString.allocate(length);
        SOURCE.nextBytes(bytes);
        return PhpString.wrap(bytes);
    }

    @Builtin("random_int")
    public static long between(long min, long max) {
        if (min > max) {
            throw Errors.argumentError(1, "must be less than or equal to argument #2 ($max)");
        } else if (max < Long.MAX_VALUE) {
            return SOURCE.nextLong(min, max + 1);
        }
        return min == Long.MIN_VALUE ? SOURCE.nextLong() : SOURCE.nextLong(min - 1, max) + 1;
    }
}
