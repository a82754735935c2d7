package org.jumbophp.runtime.ext.random;

import java.security.DrbgParameters;
import java.security.NoSuchAlgorithmException;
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

    private static final int BULK_LENGTH = 256;

    /** The JDK's NIST generator is slower to start than its default, and quicker for each byte. */
    private static final class Bulk {
        static final SecureRandom SOURCE = create();

        private static SecureRandom create() {
            try {
                return SecureRandom.getInstance(
                        "DRBG", DrbgParameters.instantiation(256, DrbgParameters.Capability.NONE, null));
            } catch (NoSuchAlgorithmException missing) {
                throw new IllegalStateException(missing);
            }
        }
    }

    private SecureRandomness() {}

    @Builtin("random_bytes")
    public static PhpString bytes(long length) {
        if (length < 1) {
            throw Errors.argumentError(1, "must be greater than 0");
        }
        byte[] bytes = PhpString.allocate(length);
        (length < BULK_LENGTH ? SOURCE : Bulk.SOURCE).nextBytes(bytes);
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
