package org.jumbophp.runtime.ops;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.ArrayKeys;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** Builds array literals whose keys are not all known. */
public final class ArrayLiterals {
    private ArrayLiterals() {}

    public static PhpArray create(int expectedSize) {
        return Counts.retain(new PhpArray(expectedSize));
    }

    public static PhpArray createLike(PhpArray shape) {
        return Counts.retain(PhpArray.shapedLike(shape));
    }

    /** The key is Reference.UNDEFINED for the next integer, and the element may be a Reference. */
    public static void add(Object literal, @Nullable Object key, @Nullable Object element) {
        if (key != Reference.UNDEFINED) {
            ((PhpArray) literal).put(Keys.of(key), element);
        } else if (!((PhpArray) literal).append(element)) {
            throw ElementWrites.keysExhausted();
        }
    }

    /** {@code ...$source}. */
    public static void spread(Object literal, @Nullable Object source) {
        PhpArray target = (PhpArray) literal;
        if (source instanceof PhpArray array) {
            for (int at = array.first(); at >= 0; at = array.next(at)) {
                PhpString name = array.nameAt(at);
                add(target, name != null ? name : Reference.UNDEFINED, array.elementAt(at));
            }
        } else if (source instanceof PhpObject object && object.phpClass.isTraversable) {
            spreadIterator(target, object.iterator(false));
        } else {
            String message = "Only arrays and Traversables can be unpacked, " + TypeNames.ofValue(source) + " given";
            throw source instanceof PhpObject ? Errors.typeError(message) : Errors.error(message);
        }
    }

    private static void spreadIterator(PhpArray target, ObjectIterator iterator) {
        try {
            while (iterator.advance()) {
                Object value = iterator.current();
                Object key = iterator.key();
                if (!(key instanceof PhpString || key instanceof Long)) {
                    throw Errors.error("Keys must be of type int|string during array unpacking");
                }
                boolean named = key instanceof PhpString name && !ArrayKeys.isInteger(name);
                add(target, named ? key : Reference.UNDEFINED, value);
            }
        } finally {
            Counts.release(iterator);
        }
    }
}
