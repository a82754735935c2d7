package org.jumbophp.runtime.ext.spl;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** SplPriorityQueue. */
@BuiltinClass(
        value = "SplPriorityQueue",
        interfaces = {"Countable", "Iterator"},
        tentative = true)
public class PriorityQueue extends BinaryHeap {
    @Constant
    static final long EXTR_BOTH = 3;

    @Constant
    static final long EXTR_PRIORITY = 2;

    @Constant
    static final long EXTR_DATA = 1;

    private static final PhpString DATA = PhpString.of("data");
    private static final PhpString PRIORITY = PhpString.of("priority");

    private long extracts = EXTR_DATA;

    public PriorityQueue(PhpClass phpClass) {
        super(phpClass, true);
    }

    @Method("compare")
    long comparePriorities(@Nullable Object priority1, @Nullable Object priority2) {
        return Comparison.compare(priority1, priority2);
    }

    @Method(returns = "true")
    void insert(@Nullable Object value, @Nullable Object priority) {
        add(priority, value);
    }

    @Method
    long setExtractFlags(long flags) {
        if ((flags & EXTR_BOTH) == 0) {
            throw SplExceptions.runtime("Must specify at least one extract flag");
        }
        extracts = flags & EXTR_BOTH;
        return extracts;
    }

    @Method("getExtractFlags")
    @Override
    long flags() {
        return extracts;
    }

    @Override
    @Nullable
    Object present(int position) {
        if (extracts == EXTR_BOTH) {
            return describe(position);
        }
        return extracts == EXTR_DATA ? payloads[position] : keys[position];
    }

    @Override
    Object describe(int position) {
        PhpArray both = new PhpArray();
        both.put(DATA, payloads[position]);
        both.put(PRIORITY, keys[position]);
        return both;
    }

    @Override
    boolean restore(long flags, PhpArray elements) {
        if ((flags & EXTR_BOTH) == 0) {
            return false;
        }
        setExtractFlags(flags);
        for (int at = elements.first(); at >= 0; at = elements.next(at)) {
            if (!(elements.valueAt(at) instanceof PhpArray both
                    && both.size() == 2
                    && both.containsKey(DATA)
                    && both.containsKey(PRIORITY))) {
                return false;
            }
            insert(both.get(DATA), both.get(PRIORITY));
        }
        return true;
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        super.copyNativeState(original);
        extracts = ((PriorityQueue) original).extracts;
    }
}
