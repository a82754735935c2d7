package org.jumbophp.runtime.ext.gmp;

import java.math.BigInteger;

/**
 * The Baillie-PSW test, which no composite is known to pass. The JDK's own test takes ten times as long on a large prime,
 * as its Lucas half divides at every step.
 */
final class Primality {
    private static final int LARGE_BITS = 512;
    private static final int CERTAINTY = 50;

    private final BigInteger modulus;
    private final int bits;

    /** For Barrett's reduction. */
    private final BigInteger reciprocal;

    private Primality(BigInteger modulus) {
        this.modulus = modulus;
        bits = modulus.bitLength();
        reciprocal = BigInteger.ONE.shiftLeft(2 * bits).divide(modulus);
    }

    static boolean isProbablePrime(BigInteger value) {
        if (value.bitLength() < LARGE_BITS) {
            return value.isProbablePrime(CERTAINTY);
        }
        return value.testBit(0)
                && passesMillerRabin(value)
                && !NumberTheory.isPower(value, 2)
                && new Primality(value).passesLucas();
    }

    private static boolean passesMillerRabin(BigInteger value) {
        BigInteger minusOne = value.subtract(BigInteger.ONE);
        BigInteger power = BigInteger.TWO.modPow(minusOne.shiftRight(minusOne.getLowestSetBit()), value);
        boolean passes = power.equals(BigInteger.ONE);
        for (int squarings = minusOne.getLowestSetBit(); squarings > 0 && !passes; squarings--) {
            passes = power.equals(minusOne);
            power = power.multiply(power).mod(value);
        }
        return passes;
    }

    /** A product less a small number. */
    private BigInteger step(BigInteger left, BigInteger right, BigInteger less) {
        BigInteger product = left.multiply(right);
        BigInteger rest = product.subtract(product.shiftRight(bits - 1)
                        .multiply(reciprocal)
                        .shiftRight(bits + 1)
                        .multiply(modulus))
                .subtract(less);
        while (rest.compareTo(modulus) >= 0) {
            rest = rest.subtract(modulus);
        }
        return rest.signum() < 0 ? rest.add(modulus) : rest;
    }

    /** The extra strong test, with Q = 1 and the first P that suits. */
    private boolean passesLucas() {
        BigInteger p = BigInteger.valueOf(3);
        long symbol;
        while ((symbol = NumberTheory.symbol(p.multiply(p).subtract(BigInteger.valueOf(4)), modulus)) > 0) {
            p = p.add(BigInteger.ONE);
        }
        BigInteger plusOne = modulus.add(BigInteger.ONE);
        BigInteger odd = plusOne.shiftRight(plusOne.getLowestSetBit());
        BigInteger term = BigInteger.TWO;
        BigInteger following = p;
        for (int bit = odd.bitLength() - 1; bit >= 0; bit--) {
            BigInteger mixed = step(term, following, p);
            following = odd.testBit(bit) ? step(following, following, BigInteger.TWO) : mixed;
            term = odd.testBit(bit) ? mixed : step(term, term, BigInteger.TWO);
        }
        boolean isTwo = term.equals(BigInteger.TWO) || term.add(BigInteger.TWO).equals(modulus);
        boolean passes = isTwo
                && p.multiply(term)
                                .subtract(following.shiftLeft(1))
                                .mod(modulus)
                                .signum()
                        == 0;
        for (int doublings = plusOne.getLowestSetBit() - 1; doublings > 0 && !passes; doublings--) {
            passes = term.signum() == 0;
            term = step(term, term, BigInteger.TWO);
        }
        return passes && symbol < 0;
    }
}
