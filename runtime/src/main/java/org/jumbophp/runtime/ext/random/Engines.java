package org.jumbophp.runtime.ext.random;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The built-in engines of {@code Random\Randomizer}, and their interfaces and errors. */
public final class Engines {
    private static final int SEALED = Modifiers.FINAL | Modifiers.NO_DYNAMIC_PROPERTIES;

    private Engines() {}

    @BuiltinClass("Random\\Engine")
    interface Engine {
        @Method
        PhpString generate();
    }

    @BuiltinClass(value = "Random\\CryptoSafeEngine", interfaces = "Random\\Engine")
    interface CryptoSafe {}

    @BuiltinClass(value = "Random\\RandomError", parent = "Error", modifiers = Modifiers.NO_DYNAMIC_PROPERTIES)
    static final class Misuse {}

    @BuiltinClass(
            value = "Random\\BrokenRandomEngineError",
            parent = "Random\\RandomError",
            modifiers = Modifiers.NO_DYNAMIC_PROPERTIES)
    static final class Broken {}

    @BuiltinClass(value = "Random\\RandomException", parent = "Exception", modifiers = Modifiers.NO_DYNAMIC_PROPERTIES)
    static final class Unavailable {}

    static PhpException invalidData(PhpObject object) {
        return Errors.exception("Exception", "Invalid serialization data for " + object.phpClass + " object");
    }

    /** An engine that runs in Java. */
    public abstract static class Native extends PhpObject {
        Native(PhpClass phpClass) {
            super(phpClass);
        }

        abstract RandomSource source();

        @Method
        PhpString generate() {
            return PhpString.wrap(
                    ByteBuffer.allocate(Long.BYTES)
                            .putLong(Long.reverseBytes(source().next()))
                            .array(),
                    source().size());
        }
    }

    /** An engine whose state can be saved, as a list of little-endian words in hexadecimal. */
    public abstract static class Seeded extends Native {
        Seeded(PhpClass phpClass) {
            super(phpClass);
        }

        abstract long[] state();

        PhpArray save() {
            PhpArray saved = new PhpArray();
            for (long word : state()) {
                saved.append(PhpString.of(
                        HexFormat.of().toHexDigits(Long.reverseBytes(word)).substring(0, 2 * source().size())));
            }
            return saved;
        }

        void restore(PhpArray saved) {
            System.arraycopy(readWords(saved, state().length, 0), 0, state(), 0, state().length);
        }

        final long[] readWords(PhpArray saved, int count, int others) {
            long[] words = new long[count];
            for (int i = 0; i < count; i++) {
                String hex = saved.get(i) instanceof PhpString text ? text.toString() : "";
                if (saved.size() != count + others
                        || hex.length() != 2 * source().size()
                        || !hex.chars().allMatch(HexFormat::isHexDigit)) {
                    throw invalidData(this);
                }
                words[i] = Long.reverseBytes(HexFormat.fromHexDigitsToLong(hex) << 64 - 8 * source().size());
            }
            return words;
        }

        final long[] readSeed(@Nullable Object seed) {
            long[] words = new long[state().length];
            PhpString bytes = seed == null ? SecureRandomness.bytes(8L * words.length) : (PhpString) seed;
            if (bytes.length() != 8 * words.length) {
                throw Errors.argumentError(
                        1, "must be a " + 8 * words.length + " byte (" + 64 * words.length + " bit) string");
            }
            ByteBuffer.wrap(bytes.bytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asLongBuffer()
                    .get(words);
            return words;
        }

        @Method("__serialize")
        PhpArray toData() {
            return PhpArray.of(PhpArray.EMPTY, save());
        }

        @Method("__unserialize")
        void fromData(PhpArray data) {
            if (data.size() != 2
                    || !(data.get(0) instanceof PhpArray members
                            && members.isEmpty()
                            && data.get(1) instanceof PhpArray saved)) {
                throw invalidData(this);
            }
            restore(saved);
        }

        @Method("__debugInfo")
        PhpArray debugInfo() {
            PhpArray info = new PhpArray();
            info.put("__states", save());
            return info;
        }

        @Override
        protected void copyNativeState(PhpObject original) {
            restore(((Seeded) original).save());
        }
    }

    /** The Mersenne Twister. */
    @BuiltinClass(value = "Random\\Engine\\Mt19937", interfaces = "Random\\Engine", modifiers = SEALED)
    public static class Twister extends Seeded {
        private final MersenneTwister generator = new MersenneTwister(0, false);

        public Twister(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        void construct(@Default("null") @Nullable Long seed, @Default("MT_RAND_MT19937") long mode) {
            if (mode != GlobalRandom.MT_RAND_MT19937 && mode != GlobalRandom.MT_RAND_PHP) {
                throw Errors.argumentError(2, "must be either MT_RAND_MT19937 or MT_RAND_PHP");
            }
            generator.seed((int) (seed == null ? SecureRandomness.BITS.next() : seed), GlobalRandom.isLegacy(mode));
        }

        @Override
        RandomSource source() {
            return generator;
        }

        @Override
        long[] state() {
            return Arrays.stream(generator.words()).asLongStream().toArray();
        }

        @Override
        PhpArray save() {
            PhpArray saved = super.save();
            saved.append((long) generator.used());
            saved.append(generator.isLegacy() ? 1L : 0L);
            return saved;
        }

        @Override
        void restore(PhpArray saved) {
            int size = MersenneTwister.SIZE;
            int[] words = Arrays.stream(readWords(saved, size, 2))
                    .mapToInt(word -> (int) word)
                    .toArray();
            if (!(saved.get(size) instanceof Long used
                    && used >= 0
                    && used <= size
                    && saved.get(size + 1L) instanceof Long mode
                    && mode >>> 1 == 0)) {
                throw invalidData(this);
            }
            generator.restore(words, used.intValue(), mode == 1);
        }
    }

    /** PCG. */
    @BuiltinClass(value = "Random\\Engine\\PcgOneseq128XslRr64", interfaces = "Random\\Engine", modifiers = SEALED)
    public static class Permuted extends Seeded {
        private final PermutedCongruential generator = new PermutedCongruential();

        public Permuted(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        void construct(@Type("string|int|null") @Default("null") @Nullable Object seed) {
            long[] words = seed instanceof Long low ? new long[] {0, low} : readSeed(seed);
            generator.seed(words[0], words[1]);
        }

        @Method
        void jump(long advance) {
            if (advance < 0) {
                throw Errors.argumentError(1, "must be greater than or equal to 0");
            }
            generator.jump(advance);
        }

        @Override
        RandomSource source() {
            return generator;
        }

        @Override
        long[] state() {
            return generator.state;
        }
    }

    /** Xoshiro. */
    @BuiltinClass(value = "Random\\Engine\\Xoshiro256StarStar", interfaces = "Random\\Engine", modifiers = SEALED)
    public static class Shifting extends Seeded {
        private final Xoshiro generator = new Xoshiro();

        public Shifting(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        void construct(@Type("string|int|null") @Default("null") @Nullable Object seed) {
            if (seed instanceof Long number) {
                generator.seed(number);
            } else {
                System.arraycopy(readSeed(seed), 0, state(), 0, state().length);
            }
            if (isStuck()) {
                throw Errors.argumentError(1, "must not consist entirely of NUL bytes");
            }
        }

        private boolean isStuck() {
            return Arrays.equals(state(), new long[state().length]);
        }

        @Method
        void jump() {
            generator.jump(0x180EC6D33CFD0ABAL, 0xD5A61266F0C9392CL, 0xA9582618E03FC9AAL, 0x39ABDC4529B1661CL);
        }

        @Method
        void jumpLong() {
            generator.jump(0x76E15D3EFEFDCBBFL, 0xC5004E441C522FB3L, 0x77710069854EE241L, 0x39109BB02ACBE635L);
        }

        @Override
        void restore(PhpArray saved) {
            super.restore(saved);
            if (isStuck()) {
                throw invalidData(this);
            }
        }

        @Override
        RandomSource source() {
            return generator;
        }

        @Override
        long[] state() {
            return generator.state;
        }
    }

    /** The system's randomness. */
    @BuiltinClass(
            value = "Random\\Engine\\Secure",
            interfaces = "Random\\CryptoSafeEngine",
            modifiers = SEALED | Modifiers.NOT_SERIALIZABLE)
    public static class Secure extends Native {
        public Secure(PhpClass phpClass) {
            super(phpClass);
        }

        @Override
        RandomSource source() {
            return SecureRandomness.BITS;
        }

        @Override
        public boolean isCloneable() {
            return false;
        }
    }
}
