package org.jumbophp.runtime.ext.standard;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.memory.MemoryLimit;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Tagged;

/** {@code range} and {@code array_fill}. */
final class Ranges {
    /** The most elements that PHP allows in an array. */
    static final long MAX_SIZE = 1 << 30;

    private static final String BOUND = "string|int|float";

    private Ranges() {}

    static long[] allocate(long size) {
        if (size * Long.BYTES >= MemoryLimit.LARGE_ALLOCATION) {
            MemoryLimit.checkAllocation(size * 2 * Long.BYTES, size > MAX_SIZE);
        }
        return new long[(int) size];
    }

    static PhpArray integers(long first, long step, long size) {
        long[] elements = allocate(size);
        for (int i = 0; i < elements.length; i++) {
            elements[i] = first + i * step;
        }
        return size == 0 ? PhpArray.EMPTY : PhpArray.wrapUnboxed(Tagged.LONG, elements, elements.length);
    }

    @Builtin("array_fill")
    static PhpArray fill(long startIndex, long count, @Nullable Object value) {
        if (count < 0) {
            throw Errors.argumentError(2, "must be greater than or equal to 0");
        } else if (count >= MAX_SIZE) {
            throw Errors.argumentError(2, "is too large");
        } else if (count == 0) {
            return PhpArray.EMPTY;
        } else if (startIndex > Long.MAX_VALUE - count + 1) {
            throw Errors.error("Cannot add element to the array as the next element is already occupied");
        } else if (startIndex == 0 && value instanceof Number) {
            long[] elements = allocate(count);
            Arrays.fill(elements, Tagged.bits(value));
            return PhpArray.wrapUnboxed(value instanceof Long ? Tagged.LONG : Tagged.DOUBLE, elements, elements.length);
        }
        if (startIndex == 0) {
            Object[] elements = new Object[PhpArray.checkedSize(count)];
            Arrays.fill(elements, value);
            return PhpArray.wrap(elements, elements.length);
        }
        PhpArray filled = new PhpArray(count);
        filled.put(startIndex, value);
        for (long i = 1; i < count; i++) {
            filled.append(value);
        }
        return filled;
    }

    /**
     * One end of a range.
     *
     * @param character the byte that it may stand for, or -1
     * @param number null when it can only be a byte
     */
    private record Bound(int character, @Nullable Number number) {
        static Bound of(Object value, int argument) {
            if (!(value instanceof PhpString string)) {
                return new Bound(-1, finite((Number) value, argument));
            }
            String name = "Argument #" + argument + (argument == 1 ? " ($start)" : " ($end)");
            if (string.isEmpty()) {
                Errors.builtinWarning(name + " must not be empty, casted to 0");
                return new Bound(-1, 0L);
            }
            Number number = NumericStrings.parse(string);
            if (number != null) {
                return new Bound(string.length() == 1 ? string.byteAt(0) : -1, finite(number, argument));
            } else if (string.length() > 1) {
                Errors.builtinWarning(name + " must be a single byte, subsequent bytes are ignored");
            }
            return new Bound(string.byteAt(0), null);
        }

        Number numberOrZero() {
            return number == null ? (Number) 0L : number;
        }
    }

    private static Number finite(Number number, int argument) {
        if (!Double.isFinite(number.doubleValue())) {
            String given = Double.isNaN(number.doubleValue()) ? "NAN" : "INF";
            throw Errors.argumentError(argument, "must be a finite number, " + given + " provided");
        }
        return number;
    }

    @Builtin("range")
    static PhpArray range(@Type(BOUND) Object start, @Type(BOUND) Object end, @Default("1") Number step) {
        double stride = finite(step, 3).doubleValue();
        if (stride == 0) {
            throw Errors.argumentError(3, "cannot be 0");
        } else if (step instanceof Long integer && integer == Long.MIN_VALUE) {
            throw Errors.argumentError(3, "must be greater than " + Long.MIN_VALUE);
        }
        boolean wholeStep = step instanceof Long || (stride == Math.rint(stride) && Math.abs(stride) < 0x1p63);
        Bound first = Bound.of(start, 1);
        Bound last = Bound.of(end, 2);
        if (first.character >= 0 && last.character >= 0 && wholeStep) {
            PhpArray codes = ofIntegers(first.character, last.character, step.longValue());
            PhpArray characters = new PhpArray(codes.size());
            for (int i = 0; i < codes.size(); i++) {
                characters.append(PhpString.ofByte((int) codes.unboxedElements()[i]));
            }
            return characters;
        }
        warnOfCharacters(first, last);
        if (wholeStep && first.numberOrZero() instanceof Long from && last.numberOrZero() instanceof Long to) {
            return ofIntegers(from, to, step.longValue());
        }
        return ofFloats(first.numberOrZero().doubleValue(), last.numberOrZero().doubleValue(), stride);
    }

    private static void warnOfCharacters(Bound first, Bound last) {
        if (first.number != null && last.number != null) {
            return;
        } else if (first.character >= 0 && last.character >= 0) {
            Errors.builtinWarning("Argument #3 ($step) must be of type int when generating an array of characters, "
                    + "inputs converted to 0");
            return;
        }
        String numeric = first.number != null ? "#1 ($start)" : "#2 ($end)";
        String other = first.number != null ? "#2 ($end)" : "#1 ($start)";
        Errors.builtinWarning("Argument " + numeric + " must be a single byte string if argument " + other
                + " is a single byte string, argument " + other + " converted to 0");
    }

    private static void checkStep(boolean negativeWhileIncreasing, boolean tooLong) {
        if (negativeWhileIncreasing) {
            throw Errors.argumentError(3, "must be greater than 0 for increasing ranges");
        } else if (tooLong) {
            throw Errors.argumentError(
                    3, "must be less than the range spanned by argument #1 ($start) and argument #2 ($end)");
        }
    }

    private static PhpArray ofIntegers(long from, long to, long step) {
        long steps = Long.divideUnsigned(Math.max(from, to) - Math.min(from, to), Math.abs(step));
        checkStep(step < 0 && from < to, steps == 0 && from != to);
        if (steps < 0 || steps >= MAX_SIZE - 1) {
            throw Errors.valueError("The supplied range exceeds the maximum array size by "
                    + Long.toUnsignedString(steps - (MAX_SIZE - 1)) + " elements: start=" + Math.min(from, to)
                    + ", end="
                    + Math.max(from, to) + ", step=" + Math.abs(step) + ". Calculated size: "
                    + Long.toUnsignedString(steps) + ". Maximum size: " + MAX_SIZE + ".");
        }
        return integers(from, from < to ? Math.abs(step) : -Math.abs(step), steps + 1);
    }

    private static PhpArray ofFloats(double from, double to, double step) {
        double stride = Math.abs(step);
        checkStep(step < 0 && from < to, Math.abs(to - from) < stride && from != to);
        double size = Math.abs(to - from) / stride + 1;
        if (size >= MAX_SIZE) {
            throw Errors.valueError("The supplied range exceeds the maximum array size by "
                    + oneDecimal(size - MAX_SIZE)
                    + " elements: start=" + oneDecimal(Math.min(from, to)) + ", end=" + oneDecimal(Math.max(from, to))
                    + ", step=" + oneDecimal(stride) + ". Max size: " + MAX_SIZE);
        }
        long[] elements = allocate(Math.round(size));
        int count = 0;
        for (double value = from; count < elements.length && (from < to ? value <= to : value >= to); ) {
            elements[count++] = Double.doubleToRawLongBits(value);
            value = from < to ? from + count * stride : from - count * stride;
        }
        return PhpArray.wrapUnboxed(Tagged.DOUBLE, elements, count);
    }

    private static String oneDecimal(double value) {
        return Double.isFinite(value) ? (value < 0 ? "-" : "") + DoubleText.fixed(value, 1) : "inf";
    }
}
