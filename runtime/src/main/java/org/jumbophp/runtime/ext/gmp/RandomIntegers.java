package org.jumbophp.runtime.ext.gmp;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.ext.random.MersenneTwister;

/** Random big integers, from a Mersenne Twister that is seeded as the GNU library seeds its own. */
final class RandomIntegers {
    private static final int STATE_BITS = 19_937;
    private static final int WARM_UP = 2000;

    private static final RequestLocal<MersenneTwister> GENERATOR = new RequestLocal<>() {
        @Override
        protected MersenneTwister create(Request request) {
            return new MersenneTwister(ThreadLocalRandom.current().nextInt(), false);
        }
    };

    private RandomIntegers() {}

    @Builtin("gmp_random_seed")
    static void seed(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object seed) {
        BigInteger period = BigInteger.ONE.shiftLeft(STATE_BITS);
        BigInteger reduced = Gmp.argument(1, seed)
                .mod(period.subtract(BigInteger.valueOf(20_027)))
                .add(BigInteger.TWO);
        BigInteger mixed = reduced.modPow(BigInteger.valueOf(0x40118124), period.subtract(BigInteger.valueOf(20_023)));
        int[] words = new int[MersenneTwister.SIZE];
        words[0] = mixed.testBit(STATE_BITS - 1) ? Integer.MIN_VALUE : 0;
        for (int i = 1; i < words.length; i++) {
            words[i] = mixed.shiftRight(32 * (i - 1)).intValue();
        }
        MersenneTwister generator = GENERATOR.get();
        generator.restore(words, words.length, false);
        for (int i = 0; i < WARM_UP - words.length; i++) {
            generator.next();
        }
    }

    private static BigInteger draw(int bits) {
        ByteBuffer bytes = ByteBuffer.allocate((bits + 31) / 32 * 4);
        for (int at = bytes.capacity() - 4; at >= 0; at -= 4) {
            bytes.putInt(at, (int) GENERATOR.get().next());
        }
        return new BigInteger(1, bytes.array())
                .and(BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE));
    }

    @Builtin("gmp_random_bits")
    static Gmp ofBits(long bits) {
        if (bits < 1 || bits > Integer.MAX_VALUE) {
            throw Errors.argumentError(1, "must be between 1 and " + Integer.MAX_VALUE);
        }
        Gmp.checkSize(bits + 32D);
        return Gmp.of(draw((int) bits));
    }

    @Builtin("gmp_random_range")
    static Gmp between(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object min,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object max) {
        BigInteger least = Gmp.argument(1, min);
        BigInteger span = Gmp.argument(2, max).subtract(least);
        if (span.signum() <= 0) {
            throw Errors.argumentError(1, "must be less than argument #2 ($maximum)");
        }
        BigInteger drawn;
        do {
            drawn = draw(span.bitLength());
        } while (drawn.compareTo(span) > 0);
        return Gmp.of(least.add(drawn));
    }
}
