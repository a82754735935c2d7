package org.jumbophp.runtime.object;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** How objects compare unless their class says otherwise. */
public final class ObjectComparison {
    private ObjectComparison() {}

    public static int compare(PhpObject object, Object left, Object right) {
        if (left instanceof PhpObject a && right instanceof PhpObject b) {
            return a.phpClass != b.phpClass || a.phpClass.isEnum()
                    ? Comparison.UNORDERED
                    : compareProperties(LazyObjects.real(a), LazyObjects.real(b));
        }
        Object other = left == object ? right : left;
        if (object.phpClass.isEnum() && !(other instanceof Boolean)) {
            return Comparison.UNORDERED;
        }
        Object converted = convertLike(object, other);
        if (converted == null) {
            return left == object ? 1 : -1;
        }
        return left == object ? Comparison.compare(converted, other) : Comparison.compare(other, converted);
    }

    private static @Nullable Object convertLike(PhpObject object, Object other) {
        if (other instanceof Boolean) {
            return object.toBool();
        } else if (other instanceof PhpString) {
            return object.toPhpString();
        } else if (!(other instanceof Number)) {
            return null;
        }
        Number number = object.toNumber(TypeNames.bitOf(other));
        if (number == null) {
            Errors.notice("Object of class " + object.phpClass + " could not be converted to " + TypeNames.of(other));
            return 1L;
        }
        return number;
    }

    private static int compareProperties(PhpObject a, PhpObject b) {
        ObjectExtras extras = a.extras();
        if (extras.comparing) {
            throw Comparison.recursionError();
        }
        extras.comparing = true;
        try {
            int order = Integer.compare(
                    a.dynamicProperties().size(), b.dynamicProperties().size());
            for (int slot = 0; order == 0 && slot < a.phpClass.slots.size(); slot++) {
                Object x = a.slot(slot);
                Object y = b.slot(slot);
                boolean oneMissing = (x == Reference.UNDEFINED) != (y == Reference.UNDEFINED);
                order = oneMissing
                        ? Comparison.UNORDERED
                        : Comparison.compare(Reference.unwrap(x), Reference.unwrap(y));
            }
            return order != 0 ? order : Comparison.compare(a.dynamicProperties(), b.dynamicProperties());
        } finally {
            extras.comparing = false;
        }
    }
}
