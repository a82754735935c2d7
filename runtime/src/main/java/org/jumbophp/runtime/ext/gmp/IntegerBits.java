package org.jumbophp.runtime.ext.gmp;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;

/** The bits of big integers, in two's complement. */
final class IntegerBits {
    private static final long MAX_INDEX = (long) Integer.MAX_VALUE * Long.SIZE;

    private IntegerBits() {}

    @Builtin("gmp_and")
    static Gmp and(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2) {
        return Gmp.of(Gmp.argument(1, num1).and(Gmp.argument(2, num2)));
    }

    @Builtin("gmp_or")
    static Gmp or(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2) {
        return Gmp.of(Gmp.argument(1, num1).or(Gmp.argument(2, num2)));
    }

    @Builtin("gmp_xor")
    static Gmp xor(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2) {
        return Gmp.of(Gmp.argument(1, num1).xor(Gmp.argument(2, num2)));
    }

    @Builtin("gmp_com")
    static Gmp complement(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num) {
        return Gmp.of(Gmp.argument(1, num).not());
    }

    private static int index(long index) {
        if (index < 0 || index >= MAX_INDEX) {
            throw Errors.argumentError(2, "must be between 0 and " + Integer.MAX_VALUE + " * " + Long.SIZE);
        }
        return (int) Math.min(index, Integer.MAX_VALUE);
    }

    @Builtin("gmp_setbit")
    static void set(Gmp num, long index, @Default("true") boolean value) {
        if (num.value.testBit(index(index)) != value) {
            Gmp.checkSize((double) index);
            num.value = num.value.flipBit((int) index);
        }
    }

    @Builtin("gmp_clrbit")
    static void clear(Gmp num, long index) {
        set(num, index, false);
    }

    @Builtin("gmp_testbit")
    static boolean test(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num, long index) {
        return Gmp.argument(1, num).testBit(index(index));
    }

    @Builtin("gmp_scan0")
    static long findZero(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1, long start) {
        return find(Gmp.argument(1, num1).not(), start);
    }

    @Builtin("gmp_scan1")
    static long findOne(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1, long start) {
        return find(Gmp.argument(1, num1), start);
    }

    private static long find(BigInteger value, long start) {
        int distance = value.shiftRight(index(start)).getLowestSetBit();
        return distance < 0 ? -1 : start + distance;
    }

    private static long count(BigInteger value) {
        return value.signum() < 0 ? -1 : value.bitCount();
    }

    @Builtin("gmp_popcount")
    static long countOnes(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num) {
        return count(Gmp.argument(1, num));
    }

    @Builtin("gmp_hamdist")
    static long distance(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2) {
        return count(Gmp.argument(1, num1).xor(Gmp.argument(2, num2)));
    }
}
