package org.jumbophp.runtime.value;

import org.jspecify.annotations.Nullable;

/**
 * A value held as a pair, so that numbers need no box: a tag and 64 bits.
 *
 * <pre>
 *   int     tag: LONG, or any Long with the same value       bits: the integer
 *   float   tag: DOUBLE, or any Double with the same value   bits: its IEEE 754 form
 *   other   tag: the value itself                            bits: unused
 * </pre>
 *
 * So {@code instanceof}, retain and release all work on the tag alone.
 */
public final class Tagged {
    @SuppressWarnings({"removal", "BoxedPrimitiveConstructor"}) // Its identity is its meaning.
    public static final Object LONG = new Long(0);

    @SuppressWarnings({"removal", "BoxedPrimitiveConstructor"})
    public static final Object DOUBLE = new Double(0);

    private Tagged() {}

    public static @Nullable Object box(@Nullable Object tag, long bits) {
        if (tag == LONG) {
            return bits;
        }
        return tag == DOUBLE ? (Object) Double.longBitsToDouble(bits) : tag;
    }

    public static long bits(@Nullable Object value) {
        if (value instanceof Long integer) {
            return integer;
        }
        return value instanceof Double real ? Double.doubleToRawLongBits(real) : 0;
    }

    public static boolean isNumber(@Nullable Object tag) {
        return tag instanceof Double || tag instanceof Long;
    }

    /** The float value of a pair that holds a number. */
    public static double toDouble(@Nullable Object tag, long bits) {
        return tag instanceof Double ? Double.longBitsToDouble(bits) : (double) bits;
    }
}
