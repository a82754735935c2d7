package org.jumbophp.runtime.ext.gmp;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpArray;

/** Primes, divisors and combinations. */
final class NumberTheory {

    /** Below this the test of primality is known to make no mistake. */
    private static final BigInteger PROVEN = BigInteger.valueOf(31).shiftLeft(46);

    private NumberTheory() {}

    @Builtin("gmp_fact")
    static Gmp factorial(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num) {
        return Gmp.of(product(BigInteger.ONE, IntegerArithmetic.unsigned(1, Gmp.argument(1, num))));
    }

    /** Multiplies consecutive integers, in halves so that the factors stay alike in size. */
    private static BigInteger product(BigInteger first, long count) {
        if (count <= 1) {
            return count == 0 ? BigInteger.ONE : first;
        }
        Gmp.checkSize((double) count * (first.bitLength() + 32));
        return product(first, count / 2).multiply(product(first.add(BigInteger.valueOf(count / 2)), count - count / 2));
    }

    @Builtin("gmp_binomial")
    static Gmp binomial(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object n, long k) {
        BigInteger top = Gmp.argument(1, n);
        long count = IntegerArithmetic.unsigned(2, BigInteger.valueOf(k));
        BigInteger rest = top.subtract(BigInteger.valueOf(count));
        if (top.signum() >= 0 && rest.signum() < 0) {
            return Gmp.of(BigInteger.ZERO);
        }
        count = top.signum() >= 0 ? rest.min(BigInteger.valueOf(count)).longValue() : count;
        return Gmp.of(
                product(top.subtract(BigInteger.valueOf(count - 1)), count).divide(product(BigInteger.ONE, count)));
    }

    static boolean isPower(BigInteger value, int degree) {
        return IntegerRoots.root(value, degree).pow(degree).equals(value);
    }

    @Builtin("gmp_perfect_square")
    static boolean isSquare(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num) {
        BigInteger value = Gmp.argument(1, num);
        return value.signum() >= 0 && isPower(value, 2);
    }

    @Builtin("gmp_perfect_power")
    static boolean isAnyPower(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num) {
        BigInteger value = Gmp.argument(1, num);
        boolean found = value.signum() >= 0 && isPower(value, 2);
        for (int degree = 3; !found && degree <= Math.max(value.bitLength(), 3); degree += 2) {
            found = isPower(value.abs(), degree);
        }
        return found;
    }

    @Builtin("gmp_prob_prime")
    static long primality(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num, @Default("10") long repetitions) {
        BigInteger value = Gmp.argument(1, num).abs();
        return !Primality.isProbablePrime(value) ? 0 : value.compareTo(PROVEN) < 0 ? 2 : 1;
    }

    @Builtin("gmp_nextprime")
    static Gmp nextPrime(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num) {
        return Gmp.of(Gmp.argument(1, num).max(BigInteger.ONE).nextProbablePrime());
    }

    @Builtin("gmp_gcd")
    static Gmp commonDivisor(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2) {
        return Gmp.of(Gmp.argument(1, num1).gcd(Gmp.argument(2, num2)));
    }

    @Builtin("gmp_gcdext")
    static PhpArray extendedDivisor(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2) {
        BigInteger first = Gmp.argument(1, num1);
        BigInteger second = Gmp.argument(2, num2);
        BigInteger[] previous = {first.abs(), BigInteger.valueOf(first.signum())};
        BigInteger[] current = {second.abs(), BigInteger.ZERO};
        while (current[0].signum() != 0) {
            BigInteger[] parts = previous[0].divideAndRemainder(current[0]);
            BigInteger[] following = {parts[1], previous[1].subtract(parts[0].multiply(current[1]))};
            previous = current;
            current = following;
        }
        PhpArray result = new PhpArray();
        result.put("g", Gmp.of(previous[0]));
        result.put("s", Gmp.of(previous[1]));
        result.put(
                "t",
                Gmp.of(
                        second.signum() == 0
                                ? second
                                : previous[0]
                                        .subtract(previous[1].multiply(first))
                                        .divide(second)));
        return result;
    }

    @Builtin("gmp_lcm")
    static Gmp commonMultiple(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2) {
        BigInteger first = Gmp.argument(1, num1);
        BigInteger second = Gmp.argument(2, num2);
        return Gmp.of(
                first.signum() == 0
                        ? first
                        : first.divide(first.gcd(second)).multiply(second).abs());
    }

    @Builtin(value = "gmp_invert", returns = "GMP|false")
    static @Nullable Gmp invert(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2) {
        BigInteger value = Gmp.argument(1, num1);
        BigInteger modulus = Gmp.argument(2, num2).abs();
        if (modulus.signum() == 0) {
            throw Errors.exception("DivisionByZeroError", "Division by zero");
        }
        try {
            return Gmp.of(value.modInverse(modulus));
        } catch (ArithmeticException sharesDivisor) {
            return null;
        }
    }

    @Builtin({"gmp_jacobi", "gmp_legendre", "gmp_kronecker"})
    static long kronecker(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2) {
        return symbol(Gmp.argument(1, num1), Gmp.argument(2, num2));
    }

    static long symbol(BigInteger numerator, BigInteger denominator) {
        BigInteger top = numerator;
        BigInteger bottom = denominator;
        if (bottom.signum() == 0 || !(top.testBit(0) || bottom.testBit(0))) {
            return top.abs().equals(BigInteger.ONE) ? 1 : 0;
        }
        long sign = (top.signum() < 0 && bottom.signum() < 0 ? -1 : 1) * signOfTwos(bottom, top);
        bottom = bottom.abs().shiftRight(bottom.getLowestSetBit());
        top = top.mod(bottom);
        while (top.signum() != 0) {
            BigInteger odd = top.shiftRight(top.getLowestSetBit());
            sign *= signOfTwos(top, bottom) * (odd.testBit(1) && bottom.testBit(1) ? -1 : 1);
            top = bottom.mod(odd);
            bottom = odd;
        }
        return bottom.equals(BigInteger.ONE) ? sign : 0;
    }

    /** What the factors of two in one number do to the symbol. */
    private static long signOfTwos(BigInteger even, BigInteger other) {
        return even.getLowestSetBit() % 2 == 1 && other.testBit(1) != other.testBit(2) ? -1 : 1;
    }
}
