package org.jumbophp.runtime.ext.gmp;

import java.math.BigInteger;

/** Roots of big integers. Newton's method starts from the root of the top half, where the JDK's starts from a float. */
public final class IntegerRoots {
    private IntegerRoots() {}

    /** The root of a value that is not negative, rounded down. */
    public static BigInteger root(BigInteger value, long degree) {
        if (value.bitLength() <= degree) {
            return BigInteger.valueOf(value.signum());
        }
        int n = (int) degree;
        int shift = value.bitLength() / n / 2;
        BigInteger guess = shift == 0
                ? BigInteger.valueOf(4)
                : root(value.shiftRight(shift * n), n).add(BigInteger.ONE).shiftLeft(shift);
        while (true) {
            BigInteger better = guess.multiply(BigInteger.valueOf(n - 1L))
                    .add(value.divide(guess.pow(n - 1)))
                    .divide(BigInteger.valueOf(n));
            if (better.compareTo(guess) >= 0) {
                return guess;
            }
            guess = better;
        }
    }
}
