package org.jumbophp.runtime.ext.bcmath;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The {@code bc} functions. */
final class DecimalFunctions {
    private DecimalFunctions() {}

    @Setting(name = "bcmath.scale", value = "0")
    static boolean onScale(Request request, @Nullable String value) {
        long scale = value == null ? 0 : Convert.toLong(PhpString.of(value));
        return scale >= 0 && scale <= Integer.MAX_VALUE;
    }

    private static int scale(int number, @Nullable Long scale) {
        return Decimals.checkScale(
                number, scale != null ? scale : Request.current().core.number("bcmath.scale"));
    }

    private static BigDecimal first(PhpString text) {
        return Decimals.argument(1, text);
    }

    private static BigDecimal second(PhpString text) {
        return Decimals.argument(2, text);
    }

    private static String print(int scale, BigDecimal value) {
        return Decimals.cut(value, scale).toPlainString();
    }

    @Builtin("bcadd")
    static String add(PhpString num1, PhpString num2, @Default("null") @Nullable Long scale) {
        return print(scale(3, scale), first(num1).add(second(num2)));
    }

    @Builtin("bcsub")
    static String subtract(PhpString num1, PhpString num2, @Default("null") @Nullable Long scale) {
        return print(scale(3, scale), first(num1).subtract(second(num2)));
    }

    @Builtin("bcmul")
    static String multiply(PhpString num1, PhpString num2, @Default("null") @Nullable Long scale) {
        return print(scale(3, scale), first(num1).multiply(second(num2)));
    }

    @Builtin("bcdiv")
    static String divide(PhpString num1, PhpString num2, @Default("null") @Nullable Long scale) {
        int places = scale(3, scale);
        return Decimals.divide(first(num1), second(num2), places).toPlainString();
    }

    @Builtin("bcmod")
    static String remainder(PhpString num1, PhpString num2, @Default("null") @Nullable Long scale) {
        int places = scale(3, scale);
        return Decimals.remainder(first(num1), second(num2), places).toPlainString();
    }

    @Builtin("bcdivmod")
    static PhpArray divideWithRemainder(PhpString num1, PhpString num2, @Default("null") @Nullable Long scale) {
        long places = scale(3, scale);
        return PhpArray.of(PhpString.of(divide(num1, num2, 0L)), PhpString.of(remainder(num1, num2, places)));
    }

    @Builtin("bcpowmod")
    static String modularPower(
            PhpString num, PhpString exponent, PhpString modulus, @Default("null") @Nullable Long scale) {
        int places = scale(4, scale);
        return Decimals.modularPower(
                        Decimals.whole(1, first(num)), second(exponent), Decimals.argument(3, modulus), 2, places)
                .toPlainString();
    }

    @Builtin("bcpow")
    static String power(PhpString num, PhpString exponent, @Default("null") @Nullable Long scale) {
        int places = scale(3, scale);
        return Decimals.power(first(num), second(exponent), 2, places).toPlainString();
    }

    @Builtin("bcsqrt")
    static String squareRoot(PhpString num, @Default("null") @Nullable Long scale) {
        int places = scale(2, scale);
        BigDecimal value = first(num);
        if (value.signum() < 0) {
            throw Errors.argumentError(1, "must be greater than or equal to 0");
        }
        return Decimals.squareRoot(value, places).toPlainString();
    }

    @Builtin("bccomp")
    static long compare(PhpString num1, PhpString num2, @Default("null") @Nullable Long scale) {
        int places = scale(3, scale);
        return Decimals.cut(first(num1), places).compareTo(Decimals.cut(second(num2), places));
    }

    @Builtin("bcscale")
    static long changeScale(Request request, @Default("null") @Nullable Long scale) {
        long old = request.core.number("bcmath.scale");
        if (scale != null) {
            request.core.set("bcmath.scale", String.valueOf(scale(1, scale)));
        }
        return old;
    }

    @Builtin("bcfloor")
    static String floor(PhpString num) {
        return first(num).setScale(0, RoundingMode.FLOOR).toPlainString();
    }

    @Builtin("bcceil")
    static String ceil(PhpString num) {
        return first(num).setScale(0, RoundingMode.CEILING).toPlainString();
    }

    @Builtin("bcround")
    static String round(
            PhpString num,
            @Default("0") long precision,
            @Type("RoundingMode") @Default("RoundingMode::HalfAwayFromZero") @Nullable PhpObject mode) {
        return Decimals.round(first(num), precision, 2, mode).toPlainString();
    }
}
