package org.jumbophp.runtime.ext.gmp;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpArray;

/** Sums, products, quotients, powers and roots. */
final class IntegerArithmetic {
    @Constant
    static final int GMP_ROUND_ZERO = 0;

    @Constant
    static final int GMP_ROUND_PLUSINF = 1;

    @Constant
    static final int GMP_ROUND_MINUSINF = 2;

    /** The release of the GNU library whose behaviour this follows. */
    @Constant
    static final String GMP_VERSION = "6.3.0";

    private IntegerArithmetic() {}

    @Builtin("gmp_intval")
    static long toLong(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num) {
        return Gmp.toLong(Gmp.argument(1, num));
    }

    @Builtin("gmp_add")
    static Gmp add(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2) {
        return Gmp.of(Gmp.argument(1, num1).add(Gmp.argument(2, num2)));
    }

    @Builtin("gmp_sub")
    static Gmp subtract(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2) {
        return Gmp.of(Gmp.argument(1, num1).subtract(Gmp.argument(2, num2)));
    }

    @Builtin("gmp_mul")
    static Gmp multiply(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2) {
        return Gmp.of(Gmp.argument(1, num1).multiply(Gmp.argument(2, num2)));
    }

    static BigInteger divisor(int number, @Nullable Object given, String operation) {
        BigInteger value = Gmp.argument(number, given);
        if (value.signum() == 0) {
            throw Errors.exception(
                    "DivisionByZeroError", Errors.describeArgument(number) + " " + operation + " by zero");
        }
        return value;
    }

    private static BigInteger[] divide(@Nullable Object left, @Nullable Object right, long mode) {
        BigInteger dividend = Gmp.argument(1, left);
        BigInteger divisor = divisor(2, right, "Division");
        if (mode < GMP_ROUND_ZERO || mode > GMP_ROUND_MINUSINF) {
            throw Errors.argumentError(3, "must be one of GMP_ROUND_ZERO, GMP_ROUND_PLUSINF, or GMP_ROUND_MINUSINF");
        }
        BigInteger[] parts = dividend.divideAndRemainder(divisor);
        int side = parts[1].signum() * divisor.signum();
        if (mode != GMP_ROUND_ZERO && side == (mode == GMP_ROUND_PLUSINF ? 1 : -1)) {
            parts[0] = parts[0].add(BigInteger.valueOf(side));
            parts[1] = side > 0 ? parts[1].subtract(divisor) : parts[1].add(divisor);
        }
        return parts;
    }

    @Builtin("gmp_div_qr")
    static PhpArray quotientAndRemainder(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2,
            @Default("GMP_ROUND_ZERO") long roundingMode) {
        BigInteger[] parts = divide(num1, num2, roundingMode);
        return PhpArray.of(Gmp.of(parts[0]), Gmp.of(parts[1]));
    }

    @Builtin({"gmp_div_q", "gmp_div"})
    static Gmp quotient(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2,
            @Default("GMP_ROUND_ZERO") long roundingMode) {
        return Gmp.of(divide(num1, num2, roundingMode)[0]);
    }

    @Builtin("gmp_div_r")
    static Gmp remainder(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2,
            @Default("GMP_ROUND_ZERO") long roundingMode) {
        return Gmp.of(divide(num1, num2, roundingMode)[1]);
    }

    @Builtin("gmp_mod")
    static Gmp modulo(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2) {
        return Gmp.of(Gmp.argument(1, num1).mod(divisor(2, num2, "Modulo").abs()));
    }

    @Builtin("gmp_divexact")
    static Gmp divideExactly(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2) {
        return quotient(num1, num2, GMP_ROUND_ZERO);
    }

    @Builtin("gmp_neg")
    static Gmp negate(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num) {
        return Gmp.of(Gmp.argument(1, num).negate());
    }

    @Builtin("gmp_abs")
    static Gmp absolute(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num) {
        return Gmp.of(Gmp.argument(1, num).abs());
    }

    @Builtin("gmp_cmp")
    static long compare(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num1,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num2) {
        return Gmp.argument(1, num1).compareTo(Gmp.argument(2, num2));
    }

    @Builtin("gmp_sign")
    static long sign(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num) {
        return Gmp.argument(1, num).signum();
    }

    static BigInteger notNegative(int number, BigInteger value) {
        if (value.signum() < 0) {
            throw Errors.argumentError(number, "must be greater than or equal to 0");
        }
        return value;
    }

    static long unsigned(int number, BigInteger value) {
        if (notNegative(number, value).bitLength() > 63) {
            throw Errors.argumentError(number, "must be between 0 and " + Long.toUnsignedString(-1));
        }
        return value.longValue();
    }

    @Builtin("gmp_sqrt")
    static Gmp squareRoot(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num) {
        return root(notNegative(1, Gmp.argument(1, num)), 2, false)[0];
    }

    @Builtin("gmp_sqrtrem")
    static PhpArray squareRootAndRemainder(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num) {
        return PhpArray.of((Object[]) root(notNegative(1, Gmp.argument(1, num)), 2, true));
    }

    @Builtin("gmp_root")
    static Gmp anyRoot(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num, long nth) {
        return root(Gmp.argument(1, num), nth, false)[0];
    }

    @Builtin("gmp_rootrem")
    static PhpArray rootAndRemainder(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num, long nth) {
        return PhpArray.of((Object[]) root(Gmp.argument(1, num), nth, true));
    }

    private static Gmp[] root(BigInteger value, long degree, boolean withRemainder) {
        if (degree < 1) {
            throw Errors.argumentError(
                    2, withRemainder ? "must be greater than or equal to 1" : "must be greater than 0");
        } else if (degree % 2 == 0 && value.signum() < 0) {
            throw Errors.argumentError(2, "must be odd if argument #1 ($a) is negative");
        }
        BigInteger root = IntegerRoots.root(value.abs(), degree).multiply(BigInteger.valueOf(value.signum()));
        return withRemainder
                ? new Gmp[] {Gmp.of(root), Gmp.of(value.subtract(Gmp.power(root, degree)))}
                : new Gmp[] {Gmp.of(root)};
    }

    @Builtin("gmp_pow")
    static Gmp power(@Type(value = Gmp.OPERAND, checked = false) @Nullable Object num, long exponent) {
        return Gmp.of(Gmp.power(Gmp.argument(1, num), unsigned(2, BigInteger.valueOf(exponent))));
    }

    @Builtin("gmp_powm")
    static Gmp modularPower(
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object num,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object exponent,
            @Type(value = Gmp.OPERAND, checked = false) @Nullable Object modulus) {
        BigInteger base = Gmp.argument(1, num);
        BigInteger times = notNegative(2, Gmp.argument(2, exponent));
        BigInteger divisor = Gmp.argument(3, modulus);
        if (divisor.signum() == 0) {
            throw Errors.exception("DivisionByZeroError", "Modulo by zero");
        }
        return Gmp.of(base.modPow(times, divisor.abs()));
    }
}
