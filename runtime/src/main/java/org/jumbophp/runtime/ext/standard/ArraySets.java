package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.value.ArraySelection;
import org.jumbophp.runtime.value.PhpArray;

/** The differences and intersections of arrays, and {@code array_unique}. */
final class ArraySets {
    private static final String UNCHECKED = "array";

    private ArraySets() {}

    @Builtin("array_unique")
    static PhpArray unique(PhpArray array, @Default("SORT_STRING") long flags) {
        if (array.size() <= 1) {
            return array;
        } else if (flags != Ordering.SORT_STRING) {
            return uniqueBySorting(array, Ordering.of(flags));
        }
        TextSet seen = new TextSet(array.size());
        int[] kept = new int[array.size()];
        int count = 0;
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            kept[count] = at;
            count += seen.add(TextSet.textOf(array.valueAt(at))) ? 1 : 0;
        }
        return count == array.size() && array.isPacked()
                ? array.valuesBetween(0, count)
                : ArraySelection.of(array, kept, count);
    }

    private static PhpArray uniqueBySorting(PhpArray array, Ordering ordering) {
        int[] sorted = ArraySorting.order(array, ordering, false, false);
        PhpArray unique = Temporaries.hold(array.copy());
        int kept = sorted[0];
        for (int i = 1; i < sorted.length; i++) {
            if (ordering.compare(array.valueAt(kept), array.valueAt(sorted[i])) != 0) {
                kept = sorted[i];
            } else {
                unique.remove(array.keyAt(Math.max(kept, sorted[i])));
                kept = Math.min(kept, sorted[i]);
            }
        }
        return unique;
    }

    @Builtin("array_diff")
    static PhpArray difference(PhpArray array, PhpArray... arrays) {
        return SetOperation.byText(array, arrays, false);
    }

    @Builtin("array_intersect")
    static PhpArray intersection(PhpArray array, PhpArray... arrays) {
        return SetOperation.byText(array, arrays, true);
    }

    @Builtin("array_diff_key")
    static PhpArray differenceByKey(PhpArray array, PhpArray... arrays) {
        return SetOperation.byKey(array, arrays, false, null);
    }

    @Builtin("array_intersect_key")
    static PhpArray intersectionByKey(PhpArray array, PhpArray... arrays) {
        return SetOperation.byKey(array, arrays, true, null);
    }

    @Builtin("array_diff_assoc")
    static PhpArray differenceByPair(PhpArray array, PhpArray... arrays) {
        return SetOperation.byKey(array, arrays, false, Ordering.of(Ordering.SORT_STRING));
    }

    @Builtin("array_intersect_assoc")
    static PhpArray intersectionByPair(PhpArray array, PhpArray... arrays) {
        return SetOperation.byKey(array, arrays, true, Ordering.of(Ordering.SORT_STRING));
    }

    @Builtin("array_udiff")
    static PhpArray differenceWith(
            Frame frame, @Type(value = UNCHECKED, checked = false) Object array, @Type("") Object... rest) {
        SetOperation operation = new SetOperation(frame, array, rest, 1);
        return operation.bySorting(false, false, null);
    }

    @Builtin("array_uintersect")
    static PhpArray intersectionWith(
            Frame frame, @Type(value = UNCHECKED, checked = false) Object array, @Type("") Object... rest) {
        return new SetOperation(frame, array, rest, 1).bySorting(true, false, null);
    }

    @Builtin("array_diff_ukey")
    static PhpArray differenceByKeyWith(
            Frame frame, @Type(value = UNCHECKED, checked = false) Object array, @Type("") Object... rest) {
        return new SetOperation(frame, array, rest, 1).bySorting(false, true, null);
    }

    @Builtin("array_intersect_ukey")
    static PhpArray intersectionByKeyWith(
            Frame frame, @Type(value = UNCHECKED, checked = false) Object array, @Type("") Object... rest) {
        return new SetOperation(frame, array, rest, 1).bySorting(true, true, null);
    }

    @Builtin("array_udiff_assoc")
    static PhpArray differenceByPairWithValues(
            Frame frame, @Type(value = UNCHECKED, checked = false) Object array, @Type("") Object... rest) {
        return new SetOperation(frame, array, rest, 1).byKey(false);
    }

    @Builtin("array_uintersect_assoc")
    static PhpArray intersectionByPairWithValues(
            Frame frame, @Type(value = UNCHECKED, checked = false) Object array, @Type("") Object... rest) {
        return new SetOperation(frame, array, rest, 1).byKey(true);
    }

    @Builtin("array_diff_uassoc")
    static PhpArray differenceByPairWithKeys(
            Frame frame, @Type(value = UNCHECKED, checked = false) Object array, @Type("") Object... rest) {
        return new SetOperation(frame, array, rest, 1).bySorting(false, true, Ordering.of(Ordering.SORT_STRING));
    }

    @Builtin("array_intersect_uassoc")
    static PhpArray intersectionByPairWithKeys(
            Frame frame, @Type(value = UNCHECKED, checked = false) Object array, @Type("") Object... rest) {
        return new SetOperation(frame, array, rest, 1).bySorting(true, true, Ordering.of(Ordering.SORT_STRING));
    }

    @Builtin("array_udiff_uassoc")
    static PhpArray differenceByPairWithBoth(
            Frame frame, @Type(value = UNCHECKED, checked = false) Object array, @Type("") Object... rest) {
        SetOperation operation = new SetOperation(frame, array, rest, 2);
        return operation.bySorting(false, true, operation.callback(0));
    }

    @Builtin("array_uintersect_uassoc")
    static PhpArray intersectionByPairWithBoth(
            Frame frame, @Type(value = UNCHECKED, checked = false) Object array, @Type("") Object... rest) {
        SetOperation operation = new SetOperation(frame, array, rest, 2);
        return operation.bySorting(true, true, operation.callback(0));
    }
}
