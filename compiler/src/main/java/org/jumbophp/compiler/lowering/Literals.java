package org.jumbophp.compiler.lowering;

import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Operation;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.IntegerOperators;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.Operator;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/**
 * PHP's operators on values known at compile time. Nothing is folded that would warn or throw, that depends on the
 * {@code precision} setting, or that looks inside a path which is settled only when a jar loads. A null operand as the
 * answer means that the work is left for run time.
 */
final class Literals {
    private static final PhpString ROOT_MARKER = PhpString.of(Origin.ROOT_MARKER);
    private static final int DEFAULT_PRECISION = 14;

    private Literals() {}

    /** Makes a value safe to share between requests. */
    static @Nullable Object seal(@Nullable Object value) {
        if (value instanceof PhpArray array) {
            array.makeImmortal();
        } else if (value instanceof PhpString string) {
            string.freeze();
        }
        return value;
    }

    static boolean holdsPath(@Nullable Object value) {
        if (value instanceof PhpString string) {
            int marker = string.indexOf(ROOT_MARKER.byteAt(1), 0);
            return marker >= 0 && string.toString().contains(Origin.ROOT_MARKER);
        }
        return false;
    }

    /** A constant used as a name is a string. */
    static Operand asName(Operand operand) {
        if (operand.value() instanceof Double real) {
            return Operand.constant(PhpString.of(DoubleText.format(real, DEFAULT_PRECISION)));
        }
        return asString(operand);
    }

    /** Converts a constant to a string when that is safe, and leaves any other operand as it is. */
    static Operand asString(Operand operand) {
        boolean converts = operand.isConstant() && hasFixedText(operand.value());
        return converts ? Operand.constant(Convert.toPhpString(operand.value())) : operand;
    }

    private static boolean hasFixedText(@Nullable Object value) {
        return !(value instanceof Double || value instanceof PhpArray);
    }

    /** The truth of a constant, or null when the operand is not one or converting it would warn. */
    static @Nullable Boolean truth(@Nullable Operand operand) {
        if (operand == null || !operand.isConstant() || isNan(operand.value())) {
            return null;
        }
        return Convert.toBool(operand.value());
    }

    private static boolean isNan(@Nullable Object value) {
        return value instanceof Double real && real.isNaN();
    }

    /** The key that a value stands for, or null when using it would warn or throw. */
    static @Nullable Object arrayKey(@Nullable Object value) {
        if (value instanceof Long || value instanceof PhpString) {
            return seal(value);
        }
        boolean converts = value instanceof Boolean || (value instanceof Double && isExactInteger(value));
        return converts ? (Object) Convert.toLong(value) : null;
    }

    static @Nullable Operand unary(Opcode opcode, Operand operand) {
        Object value = operand.value();
        if (opcode == Opcode.BOOL_NOT) {
            Boolean truth = truth(operand);
            return truth == null ? null : Operand.constant(!truth);
        }
        boolean safe =
                value instanceof PhpString ? !holdsPath(value) : value instanceof Number && isExactInteger(value);
        return safe ? Operand.constant(IntegerOperators.not(value)) : null;
    }

    static @Nullable Operand binary(Opcode opcode, Operand leftOperand, Operand rightOperand) {
        if (!leftOperand.isConstant() || !rightOperand.isConstant()) {
            return null;
        }
        Object left = leftOperand.value();
        Object right = rightOperand.value();
        return switch (opcode) {
            case CONCAT -> hasFixedText(left) && hasFixedText(right) ? apply(opcode, left, right) : null;
            case BOOL_XOR ->
                isNan(left) || isNan(right) ? null : Operand.constant(Convert.toBool(left) != Convert.toBool(right));
            case IS_IDENTICAL, IS_NOT_IDENTICAL, IS_EQUAL, IS_NOT_EQUAL, IS_SMALLER, IS_SMALLER_OR_EQUAL, SPACESHIP ->
                comparesQuietly(left, right) ? Operand.constant(compare(opcode, left, right)) : null;
            default -> computesQuietly(opcode, left, right) ? apply(opcode, left, right) : null;
        };
    }

    private static Operand apply(Opcode opcode, @Nullable Object left, @Nullable Object right) {
        Object result = Operator.valueOf(opcode.name()).apply(left, right);
        return Operand.constant(result instanceof PhpArray array ? array.makeImmortal() : result);
    }

    private static Object compare(Opcode opcode, @Nullable Object left, @Nullable Object right) {
        return switch (opcode) {
            case IS_IDENTICAL -> Comparison.identical(left, right);
            case IS_NOT_IDENTICAL -> !Comparison.identical(left, right);
            case IS_EQUAL -> Comparison.equal(left, right);
            case IS_NOT_EQUAL -> !Comparison.equal(left, right);
            case IS_SMALLER -> Comparison.compare(left, right) < 0;
            case IS_SMALLER_OR_EQUAL -> Comparison.compare(left, right) <= 0;
            default -> (long) Comparison.compare(left, right);
        };
    }

    private static boolean comparesQuietly(@Nullable Object left, @Nullable Object right) {
        if (left instanceof Double || right instanceof Double) {
            return left instanceof Number && right instanceof Number;
        }
        return isPlain(left) && isPlain(right);
    }

    private static boolean isPlain(@Nullable Object value) {
        if (value instanceof PhpArray array) {
            for (int at = array.first(); at >= 0; at = array.next(at)) {
                if (!isPlain(array.valueAt(at)) || holdsPath(array.keyAt(at))) {
                    return false;
                }
            }
        }
        return !(value instanceof Double) && !holdsPath(value);
    }

    private static boolean computesQuietly(Opcode opcode, @Nullable Object left, @Nullable Object right) {
        if (left instanceof PhpArray || right instanceof PhpArray) {
            return opcode == Opcode.ADD && left instanceof PhpArray && right instanceof PhpArray;
        }
        boolean bitwise = opcode == Opcode.BW_AND || opcode == Opcode.BW_OR || opcode == Opcode.BW_XOR;
        if (bitwise && left instanceof PhpString && right instanceof PhpString) {
            return !holdsPath(left) && !holdsPath(right);
        }
        Number first = number(left);
        Number second = number(right);
        if (first == null || second == null) {
            return false;
        }
        boolean integers = isExactInteger(first) && isExactInteger(second);
        return switch (opcode) {
            case DIV -> second.doubleValue() != 0;
            case POW -> first.doubleValue() != 0 || second.doubleValue() >= 0;
            case MOD -> integers && second.longValue() != 0;
            case SL, SR -> integers && second.longValue() >= 0;
            default -> integers || !bitwise;
        };
    }

    private static @Nullable Number number(@Nullable Object value) {
        return value instanceof PhpString string ? NumericStrings.parse(string) : Convert.toNumber(value);
    }

    private static boolean isExactInteger(Object number) {
        return !(number instanceof Double real) || (Convert.fitsLong(real) && Math.rint(real) == real);
    }

    static @Nullable Operand cast(Operation.CastType type, Operand operand) {
        Object value = operand.value();
        if (isNan(value) || holdsPath(value)) {
            return null;
        }
        return switch (type) {
            case BOOL -> Operand.constant(Convert.toBool(value));
            case FLOAT -> Operand.constant(Convert.toDouble(value));
            case ARRAY -> Operand.constant(Convert.toArray(value).makeImmortal());
            case STRING -> hasFixedText(value) ? asString(operand) : null;
            case INT ->
                Convert.toNumber(value) instanceof Double real && !Convert.fitsLong(real)
                        ? null
                        : Operand.constant(Convert.toLong(value));
            default -> null;
        };
    }

    static @Nullable Operand element(Operand container, Operand offset) {
        if (container.value() instanceof PhpArray array) {
            Object key = holdsPath(offset.value()) ? null : arrayKey(offset.value());
            int position = key == null ? -1 : array.find(key);
            return position < 0 ? null : Operand.constant(array.valueAt(position));
        }
        if (container.value() instanceof PhpString string && offset.value() instanceof Long index) {
            boolean inside = index >= 0 && index < string.length() && !holdsPath(string);
            return inside ? Operand.constant(PhpString.ofByte(string.byteAt(index.intValue()))) : null;
        }
        return null;
    }
}
