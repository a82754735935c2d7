package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.value.ArraySelection;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/** Maps, filters, folds and searches arrays through a callback. */
final class ArrayCallbacks {
    @Constant
    static final int ARRAY_FILTER_USE_BOTH = 1;

    @Constant
    static final int ARRAY_FILTER_USE_KEY = 2;

    private ArrayCallbacks() {}

    @Builtin("array_map")
    static PhpArray map(Frame frame, @Nullable Callee callback, PhpArray array, PhpArray... arrays) {
        if (arrays.length > 0) {
            return mapTogether(frame, callback, array, arrays);
        } else if (callback == null || array.isEmpty()) {
            return array;
        }
        boolean list = array.isPacked();
        boolean sharesKeys = !list && array.last() + 1 == array.size() && array.nextKey() == 0;
        PhpArray mapped = sharesKeys ? PhpArray.shapedLike(array) : new PhpArray(array.size());
        frame.hold(Counts.retain(mapped));
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            Object result = Counts.disown(callback.callOwned(frame, array.rawAt(at)));
            if (list) {
                mapped.append(result);
            } else if (sharesKeys) {
                mapped.setAt(at, result);
            } else {
                mapped.addAbsent(array.keyAt(at), result);
            }
        }
        return mapped;
    }

    private static PhpArray mapTogether(Frame frame, @Nullable Callee callback, PhpArray first, PhpArray[] others) {
        int[] positions = new int[others.length + 1];
        int rows = first.size();
        positions[0] = first.first();
        for (int i = 0; i < others.length; i++) {
            rows = Math.max(rows, others[i].size());
            positions[i + 1] = others[i].first();
        }
        PhpArray mapped = frame.hold(Counts.retain(new PhpArray(rows)));
        for (int row = 0; row < rows; row++) {
            Object[] values = new Object[positions.length];
            for (int i = 0; i < positions.length; i++) {
                PhpArray array = i == 0 ? first : others[i - 1];
                if (positions[i] >= 0) {
                    values[i] = array.rawAt(positions[i]);
                    positions[i] = array.next(positions[i]);
                }
            }
            mapped.append(
                    callback == null
                            ? PhpArray.wrap(values, values.length)
                            : Counts.disown(callback.callOwned(frame, values)));
        }
        return mapped;
    }

    private static boolean isTrue(@Nullable Object owned) {
        boolean truth = Convert.toBool(owned);
        Counts.release(owned);
        return truth;
    }

    private static PhpArray withoutEmpty(PhpArray array) {
        int[] kept = new int[array.size()];
        int count = 0;
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            kept[count] = at;
            count += Convert.toBool(array.valueAt(at)) ? 1 : 0;
        }
        return ArraySelection.of(array, kept, count);
    }

    @Builtin("array_filter")
    static PhpArray filter(
            Frame frame, PhpArray array, @Default("null") @Nullable Callee callback, @Default("0") long mode) {
        if (callback == null) {
            return withoutEmpty(array);
        }
        PhpArray kept = frame.hold(Counts.retain(new PhpArray()));
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            boolean keeps;
            if (mode == 0 || mode == ARRAY_FILTER_USE_KEY) {
                keeps = isTrue(callback.callOwned(frame, mode == 0 ? array.rawAt(at) : array.keyAt(at)));
            } else {
                keeps = isTrue(callback.callOwned(frame, array.rawAt(at), array.keyAt(at)));
            }
            if (keeps) {
                ArrayCopies.keepKey(kept, array, at);
            }
        }
        return kept;
    }

    @Builtin("array_reduce")
    static @Nullable Object reduce(
            Frame frame, PhpArray array, Callee callback, @Default("null") @Nullable Object initial) {
        Code code = callback.code();
        boolean byValue = !code.takesReference(0) && !code.takesReference(1);
        Object carry = Counts.retain(initial);
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            if (byValue) {
                // The callback takes over the only count on the carry, so it can append to it with no copy.
                carry = Reference.consume(code.call2(frame, callback.self(), carry, Counts.retain(array.valueAt(at))));
            } else {
                carry = callback.callOwned(frame, frame.hold(carry), array.rawAt(at));
            }
        }
        return Counts.disown(carry);
    }

    private static int find(Frame frame, PhpArray array, Callee callback, boolean wanted) {
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            if (isTrue(callback.callOwned(frame, array.rawAt(at), array.keyAt(at))) == wanted) {
                return at;
            }
        }
        return -1;
    }

    @Builtin("array_find")
    static @Nullable Object findValue(Frame frame, PhpArray array, Callee callback) {
        int found = find(frame, array, callback, true);
        return found < 0 ? null : array.valueAt(found);
    }

    @Builtin("array_find_key")
    static @Nullable Object findKey(Frame frame, PhpArray array, Callee callback) {
        int found = find(frame, array, callback, true);
        return found < 0 ? null : array.keyAt(found);
    }

    @Builtin("array_any")
    static boolean any(Frame frame, PhpArray array, Callee callback) {
        return find(frame, array, callback, true) >= 0;
    }

    @Builtin("array_all")
    static boolean all(Frame frame, PhpArray array, Callee callback) {
        return find(frame, array, callback, false) < 0;
    }
}
