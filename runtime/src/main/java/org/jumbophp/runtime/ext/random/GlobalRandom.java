package org.jumbophp.runtime.ext.random;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Reference;

/** The generator behind {@code mt_rand}, {@code rand} and {@code shuffle}. */
public final class GlobalRandom {
    @Constant
    static final int MT_RAND_MT19937 = 0;

    @Constant(deprecated = "8.3, as it uses a biased non-standard variant of Mt19937")
    static final int MT_RAND_PHP = 1;

    private static final RequestLocal<MersenneTwister> GENERATOR = new RequestLocal<>() {
        @Override
        protected MersenneTwister create(Request request) {
            return new MersenneTwister(ThreadLocalRandom.current().nextInt(), false);
        }
    };

    private GlobalRandom() {}

    public static MersenneTwister generator() {
        return GENERATOR.get();
    }

    @Builtin({"mt_srand", "srand"})
    static void seed(@Default("null") @Nullable Long seed, @Default("MT_RAND_MT19937") long mode) {
        generator().seed(seed == null ? ThreadLocalRandom.current().nextInt() : seed.intValue(), isLegacy(mode));
    }

    static boolean isLegacy(long mode) {
        if (mode == MT_RAND_PHP) {
            Errors.deprecated("The MT_RAND_PHP variant of Mt19937 is deprecated");
        }
        return mode == MT_RAND_PHP;
    }

    @Builtin("mt_rand")
    static long draw(Frame frame, @Default("?") long min, @Default("?") long max) {
        MersenneTwister generator = GENERATOR.get(frame.request);
        if (!hasRange(frame)) {
            return generator.next() >>> 1;
        } else if (max < min) {
            throw Errors.argumentError(2, "must be greater than or equal to argument #1 ($min)");
        }
        return between(generator, min, max);
    }

    @Builtin("rand")
    static long drawInEitherOrder(Frame frame, @Default("?") long min, @Default("?") long max) {
        MersenneTwister generator = GENERATOR.get(frame.request);
        return hasRange(frame) ? between(generator, Math.min(min, max), Math.max(min, max)) : generator.next() >>> 1;
    }

    private static boolean hasRange(Frame frame) {
        if (frame.argument1 == Reference.UNDEFINED && frame.argument0 != Reference.UNDEFINED) {
            throw Errors.exception(
                    "ArgumentCountError", Errors.activeFunction() + "() expects exactly 2 arguments, 1 given");
        }
        return frame.argument1 != Reference.UNDEFINED;
    }

    public static long between(MersenneTwister generator, long min, long max) {
        if (!generator.isLegacy()) {
            return generator.between(min, max);
        }
        return min
                + Convert.wrapToLong(((double) max - (double) min + 1) * ((double) (generator.next() >>> 1) / 0x1p31));
    }

    @Builtin({"mt_getrandmax", "getrandmax"})
    static long largest() {
        return Integer.MAX_VALUE;
    }

    @Builtin(value = "lcg_value", deprecated = "8.4, use \\Random\\Randomizer::getFloat() instead")
    static double fraction() {
        return ThreadLocalRandom.current().nextDouble(Double.MIN_VALUE, 1);
    }
}
