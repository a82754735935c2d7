package org.jumbophp.runtime.value;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.object.PhpObject;

/** {@code ===}, {@code ==} and {@code <=>}. Values that have no order compare as 1, from either side. */
public final class Comparison {
    public static final int UNORDERED = 1;

    /** Deeper than this, a structure is taken to contain itself. */
    private static final int MAX_DEPTH = 20_000;

    private Comparison() {}

    public static boolean identical(@Nullable Object a, @Nullable Object b) {
        return identical(a, b, 0);
    }

    private static boolean identical(@Nullable Object a, @Nullable Object b, int depth) {
        if (a instanceof PhpString x) {
            return b instanceof PhpString y && x.contentEquals(y);
        } else if (a instanceof Long x) {
            return b instanceof Long y && (long) x == y;
        } else if (a instanceof Double x) {
            return b instanceof Double y && (double) x == y;
        } else if (a instanceof PhpArray x) {
            return b instanceof PhpArray y && identicalArrays(x, y, depth);
        }
        return a == b;
    }

    private static boolean identicalArrays(PhpArray a, PhpArray b, int depth) {
        if (a == b || a.size() != b.size()) {
            return a == b;
        }
        checkDepth(depth);
        for (int i = a.first(), j = b.first(); i >= 0; i = a.next(i), j = b.next(j)) {
            if (!a.keyAt(i).equals(b.keyAt(j)) || !identical(a.valueAt(i), b.valueAt(j), depth + 1)) {
                return false;
            }
        }
        return true;
    }

    private static void checkDepth(int depth) {
        if (depth > MAX_DEPTH) {
            throw recursionError();
        }
    }

    public static PhpException recursionError() {
        return Errors.error("Nesting level too deep - recursive dependency?");
    }

    public static boolean equal(@Nullable Object a, @Nullable Object b) {
        if (a instanceof PhpString x && b instanceof PhpString y) {
            return x.contentEquals(y) || (mayBeNumeric(x) && mayBeNumeric(y) && compareStrings(x, y) == 0);
        }
        return compare(a, b) == 0;
    }

    private static boolean mayBeNumeric(PhpString string) {
        return string.length() > 0 && string.byteAt(0) <= '9';
    }

    public static int compare(@Nullable Object a, @Nullable Object b) {
        return a instanceof Long x && b instanceof Long y ? Long.compare(x, y) : compare(a, b, 0);
    }

    public static int compareDoubles(double a, double b) {
        if (a == b) {
            return 0;
        }
        return a < b ? -1 : 1;
    }

    private static int compare(@Nullable Object a, @Nullable Object b, int depth) {
        if (a instanceof Number x && b instanceof Number y) {
            return compareNumbers(x, y);
        } else if (a instanceof PhpString x && b instanceof PhpString y) {
            return compareStrings(x, y);
        } else if (a instanceof PhpArray x && b instanceof PhpArray y) {
            return compareArrays(x, y, depth);
        }
        return compareDifferentTypes(a, b);
    }

    private static int compareNumbers(Number a, Number b) {
        if (a instanceof Long x && b instanceof Long y) {
            return Long.compare(x, y);
        }
        return compareDoubles(a.doubleValue(), b.doubleValue());
    }

    private static int compareDifferentTypes(@Nullable Object a, @Nullable Object b) {
        if (a == null && b instanceof PhpString string) {
            return string.isEmpty() ? 0 : -1;
        } else if (b == null && a instanceof PhpString string) {
            return string.isEmpty() ? 0 : 1;
        } else if (a instanceof PhpObject object && b != null) {
            return a == b ? 0 : object.compare(a, b);
        } else if (b instanceof PhpObject object && a != null) {
            return object.compare(a, b);
        } else if (a == null || b == null || a instanceof Boolean || b instanceof Boolean) {
            return Boolean.compare(truth(a), truth(b));
        } else if (a instanceof PhpArray || b instanceof PhpArray) {
            return a instanceof PhpArray ? 1 : -1;
        } else if (a instanceof Number number && b instanceof PhpString string) {
            return compareWithString(number, string);
        } else if (a instanceof PhpString string && b instanceof Number number) {
            return Double.isNaN(number.doubleValue()) ? UNORDERED : -compareWithString(number, string);
        }
        return compareNumbers(Convert.toNumber(a), Convert.toNumber(b));
    }

    private static boolean truth(@Nullable Object value) {
        return value instanceof Double real ? real != 0 : value instanceof PhpObject || Convert.toBool(value);
    }

    private static int compareWithString(Number number, PhpString string) {
        Number other = NumericStrings.parse(string);
        if (other != null || Double.isNaN(number.doubleValue())) {
            return other == null ? UNORDERED : compareNumbers(number, other);
        }
        return Integer.signum(Convert.toPhpString(number).compareTo(string));
    }

    /** As numbers when both strings are numeric, and otherwise by bytes. */
    public static int compareStrings(PhpString a, PhpString b) {
        if (a.length() == 1 && b.length() == 1) {
            return Integer.signum(a.byteAt(0) - b.byteAt(0));
        }
        Number x = NumericStrings.parse(a);
        Number y = x == null ? null : NumericStrings.parse(b);
        if (y == null) {
            return Integer.signum(a.compareTo(b));
        }
        boolean xOverflowed = isOverflowedInteger(x, a);
        boolean yOverflowed = isOverflowedInteger(y, b);
        if (xOverflowed && y instanceof Long) {
            return x.doubleValue() > 0 ? 1 : -1;
        } else if (yOverflowed && x instanceof Long) {
            return y.doubleValue() > 0 ? -1 : 1;
        }
        int order = compareNumbers(x, y);
        boolean inexact = (xOverflowed && yOverflowed) || Double.isInfinite(x.doubleValue());
        return order == 0 && inexact ? Integer.signum(a.compareTo(b)) : order;
    }

    private static boolean isOverflowedInteger(Number number, PhpString text) {
        return number instanceof Double real
                && Math.abs(real) >= 0x1p63
                && text.indexOf('.', 0) < 0
                && text.indexOf('e', 0) < 0
                && text.indexOf('E', 0) < 0;
    }

    private static int compareArrays(PhpArray a, PhpArray b, int depth) {
        if (a == b || a.size() != b.size()) {
            return Integer.compare(a.size(), b.size());
        }
        checkDepth(depth);
        for (int at = a.first(); at >= 0; at = a.next(at)) {
            int other = b.find(a.keyAt(at));
            int order = other < 0 ? UNORDERED : compare(a.valueAt(at), b.valueAt(other), depth + 1);
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    /** Whether two numbers have no order, because one is NAN. */
    public static boolean isUnordered(@Nullable Object first, @Nullable Object second) {
        return first instanceof Number x
                && second instanceof Number y
                && (Double.isNaN(x.doubleValue()) || Double.isNaN(y.doubleValue()));
    }
}
