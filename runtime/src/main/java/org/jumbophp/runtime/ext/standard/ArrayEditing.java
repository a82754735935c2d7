package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/** Adds and removes elements in place. */
final class ArrayEditing {
    private ArrayEditing() {}

    @Builtin("array_push")
    static long push(@Type("array") Reference array, @Nullable Object... values) {
        PhpArray target = array.writableArray();
        for (Object value : values) {
            ArrayCopies.append(target, value);
        }
        return target.size();
    }

    @Builtin("array_pop")
    static @Nullable Object pop(@Type("array") Reference array) {
        return ((PhpArray) array.value).isEmpty() ? null : array.writableArray().pop();
    }

    @Builtin("array_shift")
    static @Nullable Object shift(@Type("array") Reference array) {
        if (((PhpArray) array.value).isEmpty()) {
            return null;
        }
        PhpArray target = array.writableArray();
        Object first = Counts.retain(target.valueAt(target.first()));
        splice(target, 0, 1, PhpArray.EMPTY);
        target.noteShifted();
        return Counts.disown(first);
    }

    @Builtin("array_unshift")
    static long unshift(@Type("array") Reference array, @Nullable Object... values) {
        PhpArray target = array.writableArray();
        PhpArray added = PhpArray.of(values);
        splice(target, 0, 0, added);
        Counts.discard(added);
        return target.size();
    }

    @Builtin("array_splice")
    static PhpArray splice(
            @Type("array") Reference array,
            long offset,
            @Default("null") @Nullable Long length,
            @Default("[]") @Nullable Object replacement) {
        PhpArray added = Temporaries.hold(Convert.toArray(replacement));
        PhpArray target = array.writableArray();
        PhpArray removed = ArrayReshaping.slice(target, offset, length, false);
        int start = Slices.start(target.size(), offset);
        splice(target, start, removed.size(), added);
        return removed;
    }

    private static void splice(PhpArray target, int start, int removed, PhpArray added) {
        target.moveCursors(start, removed, added.size());
        if (target.isPacked()) {
            target.spliceList(start, removed, added);
            return;
        }
        PhpArray result = new PhpArray((long) target.size() - removed + added.size());
        int at = target.first();
        for (int rank = 0; rank < start + removed; rank++, at = target.next(at)) {
            if (rank < start) {
                ArrayCopies.renumber(result, target, at);
            }
        }
        for (int next = added.first(); next >= 0; next = added.next(next)) {
            result.append(added.elementAt(next));
        }
        for (; at >= 0; at = target.next(at)) {
            ArrayCopies.renumber(result, target, at);
        }
        target.replaceContents(result);
    }
}
