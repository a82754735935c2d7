package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Arguments;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Arithmetic;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Tagged;
import org.jumbophp.runtime.value.TypeNames;

/** Sums, products and extremes. */
final class ArrayTotals {
    private ArrayTotals() {}

    @Builtin(value = "array_sum", returns = "int|float")
    static @Nullable Object sum(PhpArray array) {
        long[] elements = array.unboxedElements();
        int at = array.first();
        if (array.elementTag() == Tagged.DOUBLE && at >= 0) {
            double total = 0;
            for (int i = 0; i < array.size(); i++) {
                total += Double.longBitsToDouble(elements[i]);
            }
            return total;
        }
        long total = 0;
        if (array.elementTag() == Tagged.LONG) {
            int added = 0;
            while (added < array.size() && !Arithmetic.addOverflows(total, elements[added])) {
                total += elements[added++];
            }
            at = array.next(added - 1);
        }
        for (;
                at >= 0 && array.rawAt(at) instanceof Long next && !Arithmetic.addOverflows(total, next);
                at = array.next(at)) {
            total += next;
        }
        return fold(array, at, total, false);
    }

    @Builtin(value = "array_product", returns = "int|float")
    static @Nullable Object product(PhpArray array) {
        return fold(array, array.first(), 1L, true);
    }

    private static @Nullable Object fold(PhpArray array, int from, Object initial, boolean multiplies) {
        Object total = initial;
        for (int at = from; at >= 0; at = array.next(at)) {
            Object value = array.valueAt(at);
            Object operand = value instanceof Number ? value : toOperand(value, multiplies);
            if (operand != null) {
                total = multiplies ? Arithmetic.multiply(total, operand) : Arithmetic.add(total, operand);
            }
        }
        return total;
    }

    /** Null for a value that is skipped. */
    private static @Nullable Number toOperand(@Nullable Object value, boolean multiplies) {
        Number number = value instanceof PhpObject object
                ? object.toNumber(TypeDeclaration.LONG | TypeDeclaration.DOUBLE)
                : value instanceof PhpArray ? null : Convert.toNumber(value);
        boolean unsupported = number == null
                || value instanceof PhpResource
                || (value instanceof PhpString string && NumericStrings.parsePrefix(string) == null);
        if (unsupported) {
            String operation = multiplies ? "Multiplication" : "Addition";
            Errors.builtinWarning(operation + " is not supported on type " + TypeNames.of(value));
        } else if (value instanceof PhpString string && NumericStrings.parse(string) == null) {
            Errors.warning("A non-numeric value encountered");
        }
        return number;
    }

    @Builtin("min")
    static @Nullable Object min(@Nullable Object value, @Nullable Object... values) {
        return values.length == 0 ? extremeElement(value, -1) : extremeArgument(value, values, -1);
    }

    @Builtin("max")
    static @Nullable Object max(@Nullable Object value, @Nullable Object... values) {
        return values.length == 0 ? extremeElement(value, 1) : extremeArgument(value, values, 1);
    }

    private static @Nullable Object extremeArgument(@Nullable Object first, @Nullable Object[] others, int sign) {

        Object best = first;
        for (Object other : others) {
            if (!Comparison.isUnordered(best, other) && Comparison.compare(other, best) * sign > 0) {
                best = other;
            }
        }
        return best;
    }

    private static @Nullable Object extremeElement(@Nullable Object value, int sign) {
        if (!(value instanceof PhpArray array)) {
            throw Arguments.mismatch(0, "array", value);
        } else if (array.isEmpty()) {
            throw Errors.argumentError(1, "must contain at least one element");
        } else if (array.elementTag() == Tagged.LONG) {
            long[] elements = array.unboxedElements();
            long best = elements[0];
            for (int i = 1; i < array.size(); i++) {
                best = sign > 0 ? Math.max(best, elements[i]) : Math.min(best, elements[i]);
            }
            return best;
        }
        Object best = array.valueAt(array.first());
        for (int at = array.next(array.first()); at >= 0; at = array.next(at)) {
            Object other = array.valueAt(at);
            best = Comparison.compare(best, other) * sign < 0 ? other : best;
        }
        return best;
    }
}
