package org.jumbophp.runtime.ext.spl;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.PhpArray;

/** SplHeap and its two orders. */
@BuiltinClass(
        value = "SplHeap",
        interfaces = {"Countable", "Iterator"},
        modifiers = Modifiers.ABSTRACT,
        tentative = true)
public class Heap extends BinaryHeap {
    public Heap(PhpClass phpClass) {
        super(phpClass, false);
    }

    @Method(returns = "true")
    void insert(@Nullable Object value) {
        add(value, null);
    }

    @Method(value = "compare", modifiers = Modifiers.ABSTRACT | Modifiers.PROTECTED)
    long compareValues(@Nullable Object value1, @Nullable Object value2) {
        throw new AbstractMethodError();
    }

    @Override
    @Nullable
    Object present(int position) {
        return keys[position];
    }

    @Override
    @Nullable
    Object describe(int position) {
        return keys[position];
    }

    @Override
    long flags() {
        return 0;
    }

    @Override
    boolean restore(long flags, PhpArray elements) {
        for (int at = elements.first(); flags == 0 && at >= 0; at = elements.next(at)) {
            insert(elements.valueAt(at));
        }
        return flags == 0;
    }

    @BuiltinClass(value = "SplMinHeap", parent = "SplHeap", tentative = true)
    static final class Min {
        private Min() {}

        @Method(modifiers = Modifiers.PROTECTED)
        static long compare(@Self PhpObject self, @Nullable Object value1, @Nullable Object value2) {
            return Comparison.compare(value2, value1);
        }
    }

    @BuiltinClass(value = "SplMaxHeap", parent = "SplHeap", tentative = true)
    static final class Max {
        private Max() {}

        @Method(modifiers = Modifiers.PROTECTED)
        static long compare(@Self PhpObject self, @Nullable Object value1, @Nullable Object value2) {
            return Comparison.compare(value1, value2);
        }
    }
}
