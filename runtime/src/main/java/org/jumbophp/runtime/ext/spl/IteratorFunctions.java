package org.jumbophp.runtime.ext.spl;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.ArrayIteration;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.ops.Keys;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/** Functions that run through a Traversable. */
final class IteratorFunctions {
    private IteratorFunctions() {}

    @Builtin("iterator_to_array")
    static PhpArray toArray(@Type("Traversable|array") Object iterator, @Default("true") boolean preserveKeys) {
        if (iterator instanceof PhpArray array && (preserveKeys || array.isPacked())) {
            return array;
        }
        ObjectIterator pass = open(iterator);
        PhpArray result = Temporaries.hold(new PhpArray());
        while (pass.advance()) {
            Object value = Reference.unwrap(pass.current());
            if (preserveKeys) {
                result.put(Keys.of(pass.key()), value);
            } else {
                result.append(value);
            }
        }
        return result;
    }

    @Builtin("iterator_count")
    static long count(@Type("Traversable|array") Object iterator) {
        if (iterator instanceof PhpArray array) {
            return array.size();
        }
        ObjectIterator pass = open(iterator);
        long count = 0;
        while (pass.advance()) {
            count++;
        }
        return count;
    }

    @Builtin("iterator_apply")
    static long apply(
            @Type("Traversable") PhpObject iterator, Callee callback, @Default("null") @Nullable PhpArray args) {
        ObjectIterator pass = open(iterator);
        long count = 0;
        while (pass.advance()) {
            count++;
            if (args == null ? !callback.test() : !Convert.toBool(callback.callWithArray(args))) {
                break;
            }
        }
        return count;
    }

    private static ObjectIterator open(Object iterable) {
        return Frame.top()
                .hold(
                        iterable instanceof PhpObject object
                                ? object.iterator(false)
                                : new ArrayIteration((PhpArray) iterable));
    }
}
