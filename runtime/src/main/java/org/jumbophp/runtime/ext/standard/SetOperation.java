package org.jumbophp.runtime.ext.standard;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Arguments;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.value.ArraySelection;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/**
 * Keeps the elements of an array that are in all of some others, or in none. An instance holds the arguments of a
 * function that takes arrays and then callbacks.
 */
final class SetOperation {
    private final Frame frame;
    private final PhpArray first;
    private final PhpArray[] others;
    private final Callee[] callbacks;

    SetOperation(Frame frame, Object array, Object[] rest, int callbackCount) {
        this.frame = frame;
        if (rest.length < callbackCount) {
            throw Errors.exception(
                    "ArgumentCountError",
                    "At least " + (callbackCount + 1) + " arguments are required, " + (rest.length + 1) + " given");
        }
        others = new PhpArray[rest.length - callbackCount];
        callbacks = new Callee[callbackCount];
        for (int i = 0; i < callbackCount; i++) {
            callbacks[i] = Arguments.callee(frame, others.length + i + 1, rest[others.length + i]);
        }
        first = Arguments.array(frame, 0, array);
        for (int i = 0; i < others.length; i++) {
            others[i] = Arguments.array(frame, i + 1, rest[i]);
        }
    }

    static PhpArray byText(PhpArray array, PhpArray[] arrays, boolean intersects) {
        if (array.isEmpty()) {
            return PhpArray.EMPTY;
        }
        TextSet[] sets = new TextSet[arrays.length];
        for (int i = 0; i < arrays.length; i++) {
            sets[i] = new TextSet(arrays[i].size());
            for (int at = arrays[i].first(); at >= 0; at = arrays[i].next(at)) {
                sets[i].add(TextSet.textOf(arrays[i].valueAt(at)));
            }
        }
        int[] kept = new int[array.size()];
        int count = 0;
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            Object text = null;
            boolean keeps = true;
            for (int i = 0; i < sets.length && keeps; i++) {
                text = text != null || arrays[i].isEmpty() ? text : TextSet.textOf(array.valueAt(at));
                keeps = (text != null && sets[i].contains(text)) == intersects;
            }
            kept[count] = at;
            count += keeps ? 1 : 0;
        }
        return ArraySelection.of(array, kept, count);
    }

    /** With an ordering, the values under a key must also be equal. */
    static PhpArray byKey(PhpArray array, PhpArray[] arrays, boolean intersects, @Nullable Ordering values) {
        int[] kept = new int[array.size()];
        int count = 0;
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            PhpString name = array.nameAt(at);
            boolean keeps = true;
            for (int i = 0; i < arrays.length && keeps; i++) {
                int found = name != null ? arrays[i].findName(name) : arrays[i].find(array.numberAt(at));
                boolean present = found >= 0
                        && (values == null || values.compare(array.valueAt(at), arrays[i].valueAt(found)) == 0);
                keeps = present == intersects;
            }
            kept[count] = at;
            count += keeps ? 1 : 0;
        }
        return ArraySelection.of(array, kept, count);
    }

    PhpArray byKey(boolean intersects) {
        return byKey(first, others, intersects, callback(0));
    }

    /** Compares by a callback, whose result is taken as an integer. */
    Ordering callback(int index) {
        return new Ordering() {
            @Override
            public int compare(@Nullable Object left, @Nullable Object right) {
                return sign(callbacks[index].callOwned(frame, left, right));
            }
        };
    }

    /**
     * Sorts every array with the last callback, and walks them side by side.
     *
     * @param values how the values of elements whose keys match must also compare, if they must
     */
    PhpArray bySorting(boolean intersects, boolean byKey, @Nullable Ordering values) {
        Ordering ordering = callback(callbacks.length - 1);
        Ordering sorting = byKey ? ordering : Ordering.of(frame, callbacks[callbacks.length - 1]);
        int[] candidates = ArraySorting.order(first, sorting, byKey, false);
        List<Cursor> cursors = new ArrayList<>();
        for (PhpArray other : others) {
            cursors.add(new Cursor(other, ArraySorting.order(other, sorting, byKey, false), byKey));
        }
        PhpArray kept = Temporaries.hold(first.copy());
        for (int position : candidates) {
            Object subject = byKey ? first.keyAt(position) : first.valueAt(position);
            for (Cursor cursor : cursors) {
                if (cursor.finds(subject, ordering, first.valueAt(position), values) != intersects) {
                    kept.remove(first.keyAt(position));
                    break;
                }
            }
        }
        return kept;
    }

    private static final class Cursor {
        private final PhpArray array;
        private final int[] sorted;
        private final boolean byKey;
        private int next;

        Cursor(PhpArray array, int[] sorted, boolean byKey) {
            this.array = array;
            this.sorted = sorted;
            this.byKey = byKey;
        }

        /** Keys are searched from the start each time, since callbacks for them often tell only equal from unequal. */
        boolean finds(@Nullable Object subject, Ordering ordering, @Nullable Object value, @Nullable Ordering values) {
            for (int i = next; i < sorted.length; i++) {
                int order = ordering.compare(subject, byKey ? array.keyAt(sorted[i]) : array.valueAt(sorted[i]));
                if (order == 0 && (values == null || values.compare(value, array.valueAt(sorted[i])) == 0)) {
                    return true;
                } else if (order < 0 && !byKey) {
                    return false;
                }
                next += byKey ? 0 : 1;
            }
            return false;
        }
    }
}
