package org.jumbophp.runtime.ext.random;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Random\Randomizer. */
@BuiltinClass(
        value = "Random\\Randomizer",
        modifiers = Modifiers.FINAL | Modifiers.NO_DYNAMIC_PROPERTIES,
        properties = "public readonly Random\\Engine $engine")
public class Randomizer extends PhpObject {
    private RandomSource source = SecureRandomness.BITS;

    public Randomizer(PhpClass phpClass) {
        super(phpClass);
    }

    @BuiltinClass(
            value = "Random\\IntervalBoundary",
            cases = {"ClosedOpen", "ClosedClosed", "OpenClosed", "OpenOpen"})
    static final class Boundary {}

    private static final class UserSource extends RandomSource {
        private final PhpObject engine;
        private int size;

        UserSource(PhpObject engine) {
            this.engine = engine;
        }

        @Override
        public long next() {
            PhpString bytes = Convert.toPhpString(Methods.call(engine, "generate"));
            size = Math.min(bytes.length(), Long.BYTES);
            if (size == 0) {
                throw Errors.exception(
                        "Random\\BrokenRandomEngineError", "A random engine must return a non-empty string");
            }
            long bits = 0;
            for (int i = 0; i < size; i++) {
                bits |= (long) bytes.byteAt(i) << 8 * i;
            }
            return bits;
        }

        @Override
        int size() {
            return size;
        }
    }

    @Method("__construct")
    void construct(@Type("?Random\\Engine") @Default("null") @Nullable PhpObject engine) {
        PhpObject chosen = engine != null
                ? engine
                : Temporaries.hold(Classes.builtin("Random\\Engine\\Secure").instantiate());
        writeProperty(Selector.uncached("engine"), chosen, phpClass);
        source = chosen instanceof Engines.Native builtin ? builtin.source() : new UserSource(chosen);
    }

    @Method
    long nextInt() {
        return source.next() >>> 1;
    }

    @Method
    double nextFloat() {
        return (source.nextLong() >>> 11) * 0x1p-53;
    }

    /** Goualard's γ-section: the floats of the interval that are a whole number of its widest gap from its larger end. */
    @Method
    double getFloat(
            double min,
            double max,
            @Type("Random\\IntervalBoundary") @Default("Random\\IntervalBoundary::ClosedOpen") @Nullable
                    PhpObject boundary) {
        String kind = boundary == null ? "ClosedOpen" : Convert.toName(boundary.getDeclared("name"));
        boolean hasMin = kind.startsWith("Closed");
        boolean hasMax = kind.endsWith("Closed");
        if (!Double.isFinite(min) || !Double.isFinite(max)) {
            throw Errors.argumentError(Double.isFinite(min) ? 2 : 1, "must be finite");
        } else if (hasMin && hasMax ? max < min : max <= min) {
            throw Errors.argumentError(
                    2, "must be greater than " + (hasMin && hasMax ? "or equal to " : "") + "argument #1 ($min)");
        }
        boolean fromMax = Math.abs(min) <= Math.abs(max);
        double gap = fromMax ? max - Math.nextDown(max) : Math.nextUp(min) - min;
        double width = max / gap - min / gap;
        double error = fromMax ? -min / gap - (width - max / gap) : max / gap - (width + min / gap);
        long steps = (long) Math.ceil(width) + (width == Math.ceil(width) && error > 0 ? 1 : 0);
        long first = (fromMax ? hasMax : hasMin) ? 0 : 1;
        long last = (fromMax ? hasMin : hasMax) ? steps : steps - 1;
        if (last < first) {
            throw Errors.valueError(
                    "The given interval is empty, there are no floats between argument #1 ($min) and argument #2 ($max).");
        }
        long step = first + source.upTo(last - first);
        if (step == steps) {
            return fromMax ? min : max;
        }
        double signed = fromMax ? -gap : gap;
        return 4 * ((fromMax ? max : min) / 4 + (step >> 2) * signed) + (step & 3) * signed;
    }

    @Method
    long getInt(long min, long max) {
        if (max < min) {
            throw Errors.argumentError(2, "must be greater than or equal to argument #1 ($min)");
        }
        return source instanceof MersenneTwister twister
                ? GlobalRandom.between(twister, min, max)
                : source.between(min, max);
    }

    @Method
    PhpString getBytes(long length) {
        if (length < 1) {
            throw Errors.argumentError(1, "must be greater than 0");
        }
        return fill(length, 0xFF, null);
    }

    @Method
    PhpString getBytesFromString(PhpString string, long length) {
        if (string.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        } else if (length < 1) {
            throw Errors.argumentError(2, "must be greater than 0");
        } else if (string.length() <= 256) {
            return fill(length, Integer.highestOneBit(2 * string.length() - 1) - 1, string);
        }
        byte[] bytes = PhpString.allocate(length);
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) string.byteAt((int) source.between(0, string.length() - 1L));
        }
        return PhpString.wrap(bytes);
    }

    /** Uses each byte of each draw, masked, as itself or as an index into an alphabet. */
    private PhpString fill(long length, int mask, @Nullable PhpString alphabet) {
        byte[] bytes = PhpString.allocate(length);
        int filled = 0;
        int failures = 0;
        while (filled < bytes.length) {
            long bits = source.next();
            for (int i = 0; i < source.size() && filled < bytes.length; i++) {
                int value = (int) (bits >>> 8 * i) & mask;
                failures = alphabet != null && value >= alphabet.length() ? failures + 1 : 0;
                RandomSource.checkAttempts(failures);
                if (failures == 0) {
                    bytes[filled++] = (byte) (alphabet == null ? value : alphabet.byteAt(value));
                }
            }
        }
        return PhpString.wrap(bytes);
    }

    @Method
    PhpArray shuffleArray(PhpArray array) {
        return Shuffles.ofValues(array, source);
    }

    @Method
    PhpString shuffleBytes(PhpString bytes) {
        return Shuffles.ofBytes(bytes, source);
    }

    @Method
    PhpArray pickArrayKeys(PhpArray array, long num) {
        return Shuffles.pickKeys(array, num, source);
    }

    @Method("__serialize")
    PhpArray toData() {
        return PhpArray.of(properties(Purpose.SERIALIZE));
    }

    @Method("__unserialize")
    void fromData(PhpArray data) {
        if (data.size() != 1
                || !(data.get(0) instanceof PhpArray members
                        && members.size() == 1
                        && members.get("engine") instanceof PhpObject engine
                        && engine.isInstanceOf("Random\\Engine"))) {
            throw Engines.invalidData(this);
        }
        construct(engine);
    }

    @Override
    public boolean isCloneable() {
        return false;
    }
}
