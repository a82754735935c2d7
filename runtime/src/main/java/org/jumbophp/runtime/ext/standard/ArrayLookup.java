package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Tagged;

/** Counts, searches and lists what an array holds. */
public final class ArrayLookup {
    @Constant
    static final int COUNT_NORMAL = 0;

    @Constant
    static final int COUNT_RECURSIVE = 1;

    private ArrayLookup() {}

    @Builtin({"count", "sizeof"})
    static long count(@Type("Countable|array") Object value, @Default("COUNT_NORMAL") long mode) {
        if (mode != COUNT_NORMAL && mode != COUNT_RECURSIVE) {
            throw Errors.argumentError(2, "must be either COUNT_NORMAL or COUNT_RECURSIVE");
        } else if (!(value instanceof PhpArray array)) {
            return ((PhpObject) value).countElements();
        } else {
            return mode == COUNT_NORMAL ? array.size() : countRecursively(array, new RecursionGuard());
        }
    }

    private static long countRecursively(PhpArray array, RecursionGuard guard) {
        if (!guard.enter(array)) {
            Errors.builtinWarning("Recursion detected");
            return 0;
        }
        long count = array.size();
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            count += array.valueAt(at) instanceof PhpArray nested ? countRecursively(nested, guard) : 0;
        }
        guard.leave(array);
        return count;
    }

    @Builtin({"array_key_exists", "key_exists"})
    static boolean hasKey(@Type("") @Nullable Object key, PhpArray array) {
        if (key == null) {
            Errors.deprecated(
                    "Using null as the key parameter for array_key_exists() is deprecated, use an empty string instead");
            return array.containsKey(PhpString.EMPTY);
        } else if (key instanceof PhpArray || key instanceof PhpObject) {
            throw Errors.argumentTypeError(1, "must be a valid array offset type");
        }
        return array.containsKey(ArrayCopies.toKey(key));
    }

    @Builtin("in_array")
    public static boolean contains(@Nullable Object needle, PhpArray haystack, @Default("false") boolean strict) {
        return find(needle, haystack, strict, -1) >= 0;
    }

    @Builtin(value = "array_search", returns = "int|string|false")
    static Object search(@Nullable Object needle, PhpArray haystack, @Default("false") boolean strict) {
        int found = find(needle, haystack, strict, -1);
        return found < 0 ? Boolean.FALSE : haystack.keyAt(found);
    }

    /** The next position after the given one that holds the value, or -1. */
    private static int find(@Nullable Object needle, PhpArray haystack, boolean strict, int after) {
        if (needle instanceof Long integer && haystack.elementTag() == Tagged.LONG) {
            long[] elements = haystack.unboxedElements();
            long wanted = integer;
            for (int at = after + 1; at < haystack.size(); at++) {
                if (elements[at] == wanted) {
                    return at;
                }
            }
            return -1;
        }
        for (int at = haystack.next(after); at >= 0; at = haystack.next(at)) {
            Object value = haystack.valueAt(at);
            if (strict ? Comparison.identical(needle, value) : Comparison.equal(needle, value)) {
                return at;
            }
        }
        return -1;
    }

    @Builtin("array_keys")
    static PhpArray keys(PhpArray array, @Default("?") @Nullable Object filterValue, @Default("false") boolean strict) {
        if (filterValue != Reference.UNDEFINED) {
            PhpArray keys = new PhpArray();
            for (int at = find(filterValue, array, strict, -1); at >= 0; at = find(filterValue, array, strict, at)) {
                keys.append(array.keyAt(at));
            }
            return keys;
        } else if (array.isPacked()) {
            return Ranges.integers(0, 1, array.size());
        }
        if (array.isEmpty() || array.nameAt(array.first()) == null) {
            PhpArray keys = new PhpArray(array.size());
            for (int at = array.first(); at >= 0; at = array.next(at)) {
                keys.append(array.keyAt(at));
            }
            return keys;
        }
        Object[] keys = new Object[array.size()];
        for (int at = array.first(), next = 0; at >= 0; at = array.next(at)) {
            keys[next++] = array.keyAt(at);
        }
        return PhpArray.wrap(keys, keys.length);
    }

    /** The values of an array with no holes as an unboxed list, in one pass. Null unless all are integers. */
    private static @Nullable PhpArray integersOf(PhpArray array) {
        if (array.isEmpty() || array.elementTag() != null || !(array.rawAt(0) instanceof Long)) {
            return null;
        }
        long[] integers = Ranges.allocate(array.size());
        for (int at = 0; at < integers.length; at++) {
            if (!(array.rawAt(at) instanceof Long integer)) {
                return null;
            }
            integers[at] = integer;
        }
        return PhpArray.wrapUnboxed(Tagged.LONG, integers, integers.length);
    }

    @Builtin(value = "array_values", pure = true)
    public static PhpArray values(PhpArray array) {
        if (array.isPacked() && array.nextKey() == array.size()) {
            return array;
        } else if (array.last() + 1 == array.size()) {
            PhpArray integers = integersOf(array);
            return integers != null ? integers : array.valuesBetween(0, array.size());
        }
        PhpArray values = new PhpArray(array.size());
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            values.append(array.elementAt(at));
        }
        return values;
    }

    @Builtin(value = "array_is_list", pure = true)
    public static boolean isList(PhpArray array) {
        return array.isList();
    }

    @Builtin(value = "array_key_first", returns = "int|string|null", pure = true)
    public static @Nullable Object firstKey(PhpArray array) {
        return array.isEmpty() ? null : array.keyAt(array.first());
    }

    @Builtin(value = "array_key_last", returns = "int|string|null", pure = true)
    public static @Nullable Object lastKey(PhpArray array) {
        return array.isEmpty() ? null : array.keyAt(array.last());
    }

    @Builtin(value = "array_first", pure = true)
    public static @Nullable Object first(PhpArray array) {
        return array.isEmpty() ? null : array.valueAt(array.first());
    }

    @Builtin(value = "array_last", pure = true)
    public static @Nullable Object last(PhpArray array) {
        return array.isEmpty() ? null : array.valueAt(array.last());
    }

    @Builtin("array_column")
    static PhpArray column(
            Frame frame,
            PhpArray array,
            @Type("int|string|null") @Nullable Object columnKey,
            @Type("int|string") @Default("null") @Nullable Object indexKey) {
        PhpArray column = frame.hold(Counts.retain(new PhpArray(array.size())));
        Column values = columnKey == null ? null : new Column(columnKey);
        Column keys = indexKey == null ? null : new Column(indexKey);
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            Object row = array.valueAt(at);
            Object value = values == null ? row : values.read(frame, row);
            if (value != Reference.UNDEFINED) {
                Object key = keys == null ? Reference.UNDEFINED : keys.read(frame, row);
                if (key == Reference.UNDEFINED) {
                    column.append(value);
                } else {
                    column.put(ArrayCopies.toKey(key), value);
                }
            }
        }
        return column;
    }
}
