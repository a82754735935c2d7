package org.jumbophp.runtime.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * The decimal digits of a finite float's magnitude, correctly rounded: {@code 0.digits × 10^point}.
 *
 * <p>The shortest digits come from Giulietti's Schubfach method. Fewer digits are rounded from those, which is exact
 * unless they end in a tie.
 *
 * @param digits with no trailing zeros; "0" for zero, whose point is 1
 */
public record DecimalDigits(String digits, int point) {
    private static final DecimalDigits ZERO = new DecimalDigits("0", 1);
    private static final int SIGNIFICAND_BITS = 52;
    private static final int MIN_EXPONENT = -1074;
    private static final int MIN_POWER = -324;
    private static final int MAX_POWER = 292;
    /** Any decimal with this many digits survives a trip through a normal double. */
    private static final int SAFE_DIGITS = 15;

    private static final @Nullable Power[] POWERS = new Power[MAX_POWER - MIN_POWER + 1];

    /** The leading 126 bits of a power of ten, rounded up, in two halves. */
    private record Power(long high, long low) {
        /** For 10^-k. Threads may race to fill the table, with equal results. */
        static Power of(int k) {
            Power power = POWERS[k - MIN_POWER];
            if (power == null) {
                BigInteger ten = BigInteger.TEN.pow(Math.abs(k));
                int shift = 125 - floorLog2OfPowerOfTen(-k);
                BigInteger scaled = k > 0 ? BigInteger.ONE.shiftLeft(shift).divide(ten) : ten.shiftLeft(shift);
                BigInteger bits = scaled.add(BigInteger.ONE);
                power = new Power(bits.shiftRight(63).longValue(), bits.longValue() & Long.MAX_VALUE);
                POWERS[k - MIN_POWER] = power;
            }
            return power;
        }

        /** The integer part of the product, made odd when there is a fraction. */
        long times(long factor) {
            long middle = (high * factor >>> 1) + Math.multiplyHigh(low, factor);
            long whole = Math.multiplyHigh(high, factor) + (middle >>> 63);
            return (middle & Long.MAX_VALUE) == 0 ? whole : whole | 1;
        }
    }

    private static int floorLog2OfPowerOfTen(int exponent) {
        return (int) (exponent * 913_124_641_741L >> 38);
    }

    private static DecimalDigits of(long significand, int exponent) {
        return trimmed(Long.toString(significand), exponent);
    }

    private static DecimalDigits trimmed(String text, int exponent) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == '0') {
            end--;
        }
        return end == 0 ? ZERO : new DecimalDigits(text.substring(0, end), text.length() + exponent);
    }

    /** The fewest digits that read back as the same float. */
    public static DecimalDigits shortest(double value) {
        double magnitude = Math.abs(value);
        // Most floats that programs print have a few decimals, which one exact division confirms.
        double scaled = Math.rint(magnitude * 1e4);
        if (scaled < 1e15 && scaled / 1e4 == magnitude) {
            return of((long) scaled, -4);
        }
        long bits = Double.doubleToRawLongBits(magnitude);
        long fraction = bits & (1L << SIGNIFICAND_BITS) - 1;
        int biased = (int) (bits >>> SIGNIFICAND_BITS);
        long significand = biased == 0 ? fraction : fraction | 1L << SIGNIFICAND_BITS;
        int exponent = MIN_EXPONENT + Math.max(biased - 1, 0);
        // At a power of two, the float below is half as far away as the one above.
        boolean lopsided = fraction == 0 && biased > 1;
        int k = (int) ((exponent * 661_971_961_083L - (lopsided ? 274_743_187_321L : 0)) >> 41);
        int shift = exponent + floorLog2OfPowerOfTen(-k) + 2;
        Power power = Power.of(k);
        long open = significand & 1;
        long lowest = power.times((significand * 4 - (lopsided ? 1 : 2)) << shift) + open;
        long highest = power.times((significand * 4 + 2) << shift) - open;
        return of(choose(lowest, power.times(significand * 4 << shift), highest), k);
    }

    /** The roundest integer in an interval, nearest to the value. All three are in quarters. */
    private static long choose(long lowest, long value, long highest) {
        long below = value >> 2;
        long tensBelow = below / 10 * 10;
        boolean lowFits = lowest <= tensBelow * 4;
        if (below >= 10 && lowFits != ((tensBelow + 10) * 4 <= highest)) {
            return lowFits ? tensBelow : tensBelow + 10;
        }
        lowFits = lowest <= below * 4;
        if (lowFits != ((below + 1) * 4 <= highest)) {
            return lowFits ? below : below + 1;
        }
        long pastHalf = value - (below * 4 + 2);
        return pastHalf < 0 || (pastHalf == 0 && below % 2 == 0) ? below : below + 1;
    }

    /** Rounded to a positive number of significant digits. */
    public static DecimalDigits significant(double value, int count) {
        return shortest(value).keep(count, value);
    }

    /** Rounded to a number of places after the point. */
    public static DecimalDigits fixed(double value, int places) {
        DecimalDigits shortest = shortest(value);
        return shortest.keep(shortest.point + places, value);
    }

    private DecimalDigits keep(int count, double value) {
        if (count < 0 || value == 0) {
            return ZERO;
        }
        boolean complete = count >= digits.length();
        boolean trusted = count <= SAFE_DIGITS && Math.abs(value) >= Double.MIN_NORMAL;
        if (complete ? !trusted : count == digits.length() - 1 && digits.charAt(count) == '5') {
            BigDecimal exact = new BigDecimal(Math.abs(value));
            int exactPoint = count == 0 ? point : exact.precision() - exact.scale();
            BigDecimal rounded = exact.setScale(count - exactPoint, RoundingMode.HALF_EVEN);
            return trimmed(rounded.unscaledValue().toString(), -rounded.scale());
        }
        if (complete) {
            return this;
        }
        long kept = count == 0 ? 0 : Long.parseLong(digits, 0, count, 10);
        return of(digits.charAt(count) >= '5' ? kept + 1 : kept, point - count);
    }

    /** The digit at an index from the first, or '0' beyond either end. */
    public char digitAt(int index) {
        return index >= 0 && index < digits.length() ? digits.charAt(index) : '0';
    }
}
