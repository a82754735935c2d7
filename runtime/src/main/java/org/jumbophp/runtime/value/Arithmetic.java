package org.jumbophp.runtime.value;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpObject;

/** {@code + - * / **}, with overflow to float. */
public final class Arithmetic {
    private Arithmetic() {}

    public static boolean addOverflows(long a, long b) {
        long sum = a + b;
        return ((a ^ sum) & (b ^ sum)) < 0;
    }

    public static boolean subtractOverflows(long a, long b) {
        return ((a ^ b) & (a ^ (a - b))) < 0;
    }

    public static boolean multiplyOverflows(long a, long b) {
        return Math.multiplyHigh(a, b) != (a * b) >> 63;
    }

    public static @Nullable Object add(@Nullable Object left, @Nullable Object right) {
        if (left instanceof Long a && right instanceof Long b && !addOverflows(a, b)) {
            return a + b;
        } else if (left instanceof Number a && right instanceof Number b) {
            return a.doubleValue() + b.doubleValue();
        } else if (left instanceof PhpArray a && right instanceof PhpArray b) {
            return b.isEmpty() ? a : addMissing(a.copy(), b);
        }
        return converting(Operator.ADD, left, right);
    }

    /** Adds to an array the keys of another that it lacks. */
    public static PhpArray addMissing(PhpArray target, PhpArray source) {
        for (int at = source.first(); at >= 0; at = source.next(at)) {
            Object key = source.keyAt(at);
            if (!target.containsKey(key)) {
                target.addAbsent(key, source.elementAt(at));
            }
        }
        return target;
    }

    public static @Nullable Object subtract(@Nullable Object left, @Nullable Object right) {
        if (left instanceof Long a && right instanceof Long b && !subtractOverflows(a, b)) {
            return a - b;
        } else if (left instanceof Number a && right instanceof Number b) {
            return a.doubleValue() - b.doubleValue();
        }
        return converting(Operator.SUB, left, right);
    }

    public static @Nullable Object multiply(@Nullable Object left, @Nullable Object right) {
        if (left instanceof Long a && right instanceof Long b && !multiplyOverflows(a, b)) {
            return a * b;
        } else if (left instanceof Number a && right instanceof Number b) {
            return a.doubleValue() * b.doubleValue();
        }
        return converting(Operator.MUL, left, right);
    }

    public static @Nullable Object divide(@Nullable Object left, @Nullable Object right) {
        if (left instanceof Long a && right instanceof Long b && dividesExactly(a, b)) {
            return a / b;
        } else if (left instanceof Number a && right instanceof Number b) {
            return divideDoubles(a.doubleValue(), b.doubleValue());
        }
        return converting(Operator.DIV, left, right);
    }

    public static boolean dividesExactly(long a, long b) {
        return b != 0 && a % b == 0 && (b != -1 || a != Long.MIN_VALUE);
    }

    public static double divideDoubles(double a, double b) {
        if (b == 0) {
            throw Errors.exception("DivisionByZeroError", "Division by zero");
        }
        return a / b;
    }

    public static @Nullable Object power(@Nullable Object left, @Nullable Object right) {
        if (left instanceof Long base && right instanceof Long exponent && exponent >= 0) {
            return integerPower(base, exponent);
        } else if (left instanceof Number base && right instanceof Number exponent) {
            return powerOfDoubles(base.doubleValue(), exponent.doubleValue());
        }
        return converting(Operator.POW, left, right);
    }

    public static double powerOfDoubles(double base, double exponent) {
        if (base == 0 && exponent < 0) {
            Errors.deprecated("Power of base 0 and negative exponent is deprecated");
        }
        // C gives 1 for these, where Java gives NaN.
        return base == 1 || (base == -1 && Double.isInfinite(exponent)) ? 1 : Math.pow(base, exponent);
    }

    /** Squares and multiplies, going on in floats from the step that overflows. */
    private static Object integerPower(long base, long exponent) {
        long product = 1;
        long square = base;
        long remaining = exponent;
        while (remaining > 0) {
            if (remaining % 2 == 1) {
                remaining--;
                if (multiplyOverflows(product, square)) {
                    return (double) product * square * Math.pow((double) square, (double) remaining);
                }
                product *= square;
            } else {
                remaining /= 2;
                if (multiplyOverflows(square, square)) {
                    return product * Math.pow((double) square * square, (double) remaining);
                }
                square *= square;
            }
        }
        return product;
    }

    private static @Nullable Object converting(Operator operator, @Nullable Object left, @Nullable Object right) {
        Object overloaded = operator.overloaded(left, right);
        if (overloaded != null) {
            return overloaded;
        }
        Number a = operand(left);
        Number b = a == null ? null : operand(right);
        if (b == null) {
            throw operator.unsupported(left, right);
        }
        return operator.apply(a, b);
    }

    /** The number that a value stands for in arithmetic, or null when it has none. */
    static @Nullable Number operand(@Nullable Object value) {
        if (value instanceof PhpString string) {
            Number number = NumericStrings.parse(string);
            if (number == null) {
                number = NumericStrings.parsePrefix(string);
                if (number != null) {
                    Errors.warning("A non-numeric value encountered");
                }
            }
            return number;
        } else if (value instanceof PhpObject object) {
            return object.toNumber(TypeDeclaration.LONG | TypeDeclaration.DOUBLE);
        }
        return value instanceof Counted ? null : Convert.toNumber(value);
    }
}
