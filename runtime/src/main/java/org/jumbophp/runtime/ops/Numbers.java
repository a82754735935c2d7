package org.jumbophp.runtime.ops;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.value.Arithmetic;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Operator;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Tagged;

/**
 * Arithmetic and comparison on Tagged pairs, for when compiled code's test for two integers has failed. A result's tag
 * is returned, and its bits go to the frame.
 */
public final class Numbers {
    private Numbers() {}

    private static boolean areFloats(@Nullable Object a, @Nullable Object b) {
        return a instanceof Double ? Tagged.isNumber(b) : a instanceof Long && b instanceof Double;
    }

    private static Object floatResult(Frame frame, double value) {
        frame.resultBits = Double.doubleToRawLongBits(value);
        return Tagged.DOUBLE;
    }

    public static @Nullable Object add(@Nullable Object a, long aBits, @Nullable Object b, long bBits, Frame frame) {
        return areFloats(a, b)
                ? floatResult(frame, Tagged.toDouble(a, aBits) + Tagged.toDouble(b, bBits))
                : apply(a, aBits, b, bBits, frame, Operator.ADD);
    }

    public static @Nullable Object subtract(
            @Nullable Object a, long aBits, @Nullable Object b, long bBits, Frame frame) {
        return areFloats(a, b)
                ? floatResult(frame, Tagged.toDouble(a, aBits) - Tagged.toDouble(b, bBits))
                : apply(a, aBits, b, bBits, frame, Operator.SUB);
    }

    public static @Nullable Object multiply(
            @Nullable Object a, long aBits, @Nullable Object b, long bBits, Frame frame) {
        return areFloats(a, b)
                ? floatResult(frame, Tagged.toDouble(a, aBits) * Tagged.toDouble(b, bBits))
                : apply(a, aBits, b, bBits, frame, Operator.MUL);
    }

    public static @Nullable Object divide(@Nullable Object a, long aBits, @Nullable Object b, long bBits, Frame frame) {
        boolean integers = a instanceof Long && b instanceof Long;
        if (integers && Arithmetic.dividesExactly(aBits, bBits)) {
            frame.resultBits = aBits / bBits;
            return Tagged.LONG;
        }
        return integers || areFloats(a, b)
                ? floatResult(frame, Arithmetic.divideDoubles(Tagged.toDouble(a, aBits), Tagged.toDouble(b, bBits)))
                : apply(a, aBits, b, bBits, frame, Operator.DIV);
    }

    public static @Nullable Object apply(
            @Nullable Object a, long aBits, @Nullable Object b, long bBits, Frame frame, Operator operator) {
        Object result = Counts.retain(operator.apply(Tagged.box(a, aBits), Tagged.box(b, bBits)));
        frame.resultBits = Tagged.bits(result);
        return result;
    }

    /** An operation that the compiler has found to give a float, or to throw. */
    public static double applyForFloat(@Nullable Object a, @Nullable Object b, Operator operator) {
        Object result = operator.apply(a, b);
        if (result instanceof Double real) {
            return real;
        }
        Counts.discard(result);
        throw operator.unsupported(a, b);
    }

    public static int compare(@Nullable Object a, long aBits, @Nullable Object b, long bBits) {
        if (a instanceof Long && b instanceof Long) {
            return Long.compare(aBits, bBits);
        }
        return areFloats(a, b)
                ? Comparison.compareDoubles(Tagged.toDouble(a, aBits), Tagged.toDouble(b, bBits))
                : Comparison.compare(Tagged.box(a, aBits), Tagged.box(b, bBits));
    }

    public static boolean equal(@Nullable Object a, long aBits, @Nullable Object b, long bBits) {
        return areFloats(a, b)
                ? Tagged.toDouble(a, aBits) == Tagged.toDouble(b, bBits)
                : Comparison.equal(Tagged.box(a, aBits), Tagged.box(b, bBits));
    }

    public static boolean identical(@Nullable Object a, long aBits, @Nullable Object b, long bBits) {
        if (a instanceof Long) {
            return b instanceof Long && aBits == bBits;
        } else if (a instanceof Double) {
            return b instanceof Double && Double.longBitsToDouble(aBits) == Double.longBitsToDouble(bBits);
        }
        return Comparison.identical(a, b);
    }

    public static boolean isString(@Nullable Object value, PhpString literal) {
        return value == literal || (value instanceof PhpString string && literal.contentEquals(string));
    }

    /** {@link #isString} for a literal of one byte. */
    public static boolean isByte(@Nullable Object value, int expected) {
        return value instanceof PhpString string && string.length() == 1 && string.byteAt(0) == expected;
    }

    public static boolean toBool(@Nullable Object tag, long bits) {
        if (tag instanceof Long) {
            return bits != 0;
        }
        return tag instanceof Double ? Convert.doubleToBool(Double.longBitsToDouble(bits)) : Convert.toBool(tag);
    }

    public static long toLong(@Nullable Object tag, long bits) {
        if (tag instanceof Long) {
            return bits;
        }
        return tag instanceof Double ? Convert.doubleToLong(Double.longBitsToDouble(bits)) : Convert.toLong(tag);
    }

    public static double toDouble(@Nullable Object tag, long bits) {
        return Tagged.isNumber(tag) ? Tagged.toDouble(tag, bits) : Convert.toDouble(tag);
    }

    public static boolean isShiftInRange(long distance) {
        return (distance & -Long.SIZE) == 0;
    }

    /** {@code min} takes the second of equals, and both it and {@code max} take the second beside a NAN. The result is borrowed. */
    public static @Nullable Object extremeOfPair(@Nullable Object first, @Nullable Object second, boolean least) {
        return !Comparison.isUnordered(first, second) && (Comparison.compare(first, second) < 0) == least
                ? first
                : second;
    }
}
