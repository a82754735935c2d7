package org.jumbophp.runtime.ext.standard;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Makes an array from the keys and values of others. */
final class ArrayReshaping {
    @Constant
    static final int CASE_LOWER = 0;

    @Constant
    static final int CASE_UPPER = 1;

    private ArrayReshaping() {}

    @Builtin("array_slice")
    static PhpArray slice(
            PhpArray array,
            long offset,
            @Default("null") @Nullable Long length,
            @Default("false") boolean preserveKeys) {
        int start = Slices.start(array.size(), offset);
        int size = Slices.end(array.size(), start, length) - start;
        if (size == 0) {
            return PhpArray.EMPTY;
        } else if (array.isPacked() && (start == 0 || !preserveKeys)) {
            return array.valuesBetween(start, start + size);
        }
        boolean hasHoles = array.last() + 1 != array.size();
        int at = hasHoles ? array.first() : start;
        for (int skipped = 0; hasHoles && skipped < start; skipped++) {
            at = array.next(at);
        }
        PhpArray slice = new PhpArray(size);
        for (int copied = 0; copied < size; copied++, at = array.next(at)) {
            copy(slice, array, at, preserveKeys);
        }
        return slice;
    }

    private static void copy(PhpArray target, PhpArray source, int position, boolean preserveKeys) {
        if (preserveKeys) {
            ArrayCopies.keepKey(target, source, position);
        } else {
            ArrayCopies.renumber(target, source, position);
        }
    }

    @Builtin("array_reverse")
    static PhpArray reverse(PhpArray array, @Default("false") boolean preserveKeys) {
        Object tag = array.elementTag();
        if (tag != null && !preserveKeys) {
            long[] elements = array.unboxedElements();
            long[] reversed = new long[array.size()];
            for (int i = 0; i < reversed.length; i++) {
                reversed[i] = elements[reversed.length - 1 - i];
            }
            return PhpArray.wrapUnboxed(tag, reversed, reversed.length);
        }
        if (array.isPacked() && !preserveKeys) {
            Object[] elements = new Object[array.size()];
            for (int i = 0; i < elements.length; i++) {
                elements[i] = array.elementAt(elements.length - 1 - i);
            }
            return PhpArray.wrap(elements, elements.length);
        }
        PhpArray reversed = new PhpArray(array.size());
        for (int at = array.last(); at >= 0; at = array.previous(at)) {
            copy(reversed, array, at, preserveKeys);
        }
        return reversed;
    }

    @Builtin("array_pad")
    static PhpArray pad(PhpArray array, long length, @Nullable Object value) {
        if (length < -Ranges.MAX_SIZE || length > Ranges.MAX_SIZE) {
            throw Errors.argumentError(2, "must not exceed the maximum allowed array size");
        }
        long missing = Math.abs(length) - array.size();
        if (missing <= 0) {
            return array;
        }
        if (array.isPacked() && array.elementTag() == null && !array.isEmpty()) {
            Object[] elements = new Object[PhpArray.checkedSize(Math.abs(length))];
            Arrays.fill(elements, value);
            ArrayCopies.copyElements(array, elements, length > 0 ? 0 : (int) missing);
            return PhpArray.wrap(elements, elements.length);
        }
        PhpArray padded = new PhpArray(Math.abs(length));
        ArrayCopies.renumberAll(padded, length > 0 ? array : PhpArray.EMPTY);
        for (long i = 0; i < missing; i++) {
            padded.append(value);
        }
        ArrayCopies.renumberAll(padded, length > 0 ? PhpArray.EMPTY : array);
        return padded;
    }

    @Builtin("array_chunk")
    static PhpArray chunk(PhpArray array, long length, @Default("false") boolean preserveKeys) {
        if (length < 1) {
            throw Errors.argumentError(2, "must be greater than 0");
        }
        PhpArray chunks = new PhpArray();
        int at = array.first();
        while (at >= 0) {
            PhpArray chunk = new PhpArray(Math.min(length, array.size()));
            for (; at >= 0 && chunk.size() < length; at = array.next(at)) {
                if (preserveKeys) {
                    ArrayCopies.keepKey(chunk, array, at);
                } else {
                    chunk.append(array.elementAt(at));
                }
            }
            chunks.append(chunk);
        }
        return chunks;
    }

    private static Object looseKey(@Nullable Object value) {
        return value instanceof Long ? value : Convert.toPhpString(value);
    }

    @Builtin("array_combine")
    static PhpArray combine(PhpArray keys, PhpArray values) {
        if (keys.size() != values.size()) {
            throw Errors.argumentError(1, "and argument #2 ($values) must have the same number of elements");
        }
        PhpArray combined = Temporaries.hold(new PhpArray(keys.size()));
        for (int key = keys.first(), at = values.first(); at >= 0; key = keys.next(key), at = values.next(at)) {
            combined.put(looseKey(keys.valueAt(key)), values.elementAt(at));
        }
        return combined;
    }

    @Builtin("array_fill_keys")
    static PhpArray fillKeys(PhpArray keys, @Nullable Object value) {
        PhpArray filled = Temporaries.hold(new PhpArray(keys.size()));
        for (int at = keys.first(); at >= 0; at = keys.next(at)) {
            filled.put(looseKey(keys.valueAt(at)), value);
        }
        return filled;
    }

    @Builtin("array_flip")
    static PhpArray flip(PhpArray array) {
        PhpArray flipped = new PhpArray(array.size());
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            Object value = array.valueAt(at);
            if (value instanceof PhpString || value instanceof Long) {
                flipped.put(value, array.keyAt(at));
            } else {
                Errors.builtinWarning("Can only flip string and integer values, entry skipped");
            }
        }
        return flipped;
    }

    @Builtin("array_count_values")
    static PhpArray countValues(PhpArray array) {
        PhpArray counts = new PhpArray();
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            Object value = array.valueAt(at);
            if (!(value instanceof PhpString || value instanceof Long)) {
                Errors.builtinWarning("Can only count string and integer values, entry skipped");
                continue;
            }
            int found = counts.find(value);
            if (found < 0) {
                counts.addAbsent(value, 1L);
            } else {
                counts.exchangeAt(found, (Long) counts.rawAt(found) + 1);
            }
        }
        return counts;
    }

    @Builtin("array_change_key_case")
    static PhpArray changeKeyCase(PhpArray array, @Named("case") @Default("CASE_LOWER") long wanted) {
        PhpArray changed = new PhpArray(array.size());
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            Object key = array.keyAt(at);
            if (key instanceof PhpString name) {
                key = wanted == CASE_LOWER ? StringCase.lower(name) : StringCase.upper(name);
            }
            changed.put(key, array.elementAt(at));
        }
        return changed;
    }
}
