package org.jumbophp.runtime.ext.spl;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.StoredProperties;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;

/** What SplHeap and SplPriorityQueue share. Equal elements come out in the same order as in PHP. */
public abstract class BinaryHeap extends SplObject {
    private static final int INITIAL_CAPACITY = 8;

    /** What is compared, in heap order. */
    @Nullable
    Object[] keys = new Object[INITIAL_CAPACITY];

    /** A priority queue's values, beside their keys. */
    @Nullable
    Object @Nullable [] payloads;

    int size;

    /**
     * While the keys are all integers or all floats, and compared natively: a number for each that sorts as it does.
     * Sifting then reads no key.
     */
    private long @Nullable [] ranks;

    private boolean ranksFloats;
    private final boolean smallestFirst;
    private boolean corrupted;
    private boolean changing;

    BinaryHeap(PhpClass phpClass, boolean hasPayloads) {
        super(phpClass);
        smallestFirst = phpClass.hasSupertypeNamed("SplMinHeap");
        payloads = hasPayloads ? new Object[INITIAL_CAPACITY] : null;
        ranks = overrides(COMPARE) ? null : new long[INITIAL_CAPACITY];
    }

    /** What users see of the element at a position, like a new or borrowed value. */
    abstract @Nullable Object present(int position);

    /** The element as debugging output and serialization show it. */
    abstract @Nullable Object describe(int position);

    abstract long flags();

    /** Restores what {@code __serialize} saved, and says whether it is valid. */
    abstract boolean restore(long flags, PhpArray elements);

    @Method
    @Nullable
    Object extract() {
        checkUsable(true);
        if (size == 0) {
            throw SplExceptions.runtime("Can't extract from an empty heap");
        }
        Object top = present(0);
        if (top instanceof Counted) {
            Temporaries.hold(top);
        }
        removeTop();
        return top;
    }

    @Method
    @Nullable
    Object top() {
        checkUsable(false);
        if (size == 0) {
            throw SplExceptions.runtime("Can't peek at an empty heap");
        }
        return present(0);
    }

    @Method("count")
    long countMethod() {
        return size;
    }

    @Method
    boolean isEmpty() {
        return size == 0;
    }

    @Method
    void rewind() {}

    @Method
    @Nullable
    Object current() {
        return size == 0 ? null : present(0);
    }

    @Method
    long key() {
        return size - 1L;
    }

    @Method
    void next() {
        checkNotChanging();
        if (size > 0) {
            removeTop();
        }
    }

    @Method
    boolean valid() {
        return size > 0;
    }

    @Method(returns = "true")
    void recoverFromCorruption() {
        corrupted = false;
    }

    @Method
    boolean isCorrupted() {
        return corrupted;
    }

    @Method("__debugInfo")
    PhpArray debugInfo() {
        String owner = payloads == null ? "SplHeap" : "SplPriorityQueue";
        PhpArray info = members();
        info.put(privateName(owner, "flags"), flags());
        info.put(privateName(owner, "isCorrupted"), corrupted);
        info.put(privateName(owner, "heap"), elements());
        return info;
    }

    @Method("__serialize")
    PhpArray toData() {
        checkUsable(false);
        if (changing) {
            throw SplExceptions.runtime("Cannot serialize heap while it is being modified.");
        }
        PhpArray state = new PhpArray();
        state.put("flags", flags());
        state.put("heap_elements", elements());
        return PhpArray.of(members(), state);
    }

    @Method("__unserialize")
    void fromData(PhpArray data) {
        checkUsable(true);
        if (data.size() != 2 || !(data.get(0) instanceof PhpArray members)) {
            throw invalidData();
        }
        try {
            StoredProperties.restore(this, members);
        } catch (PhpException failure) {
            throw invalidData().replacing(failure);
        }
        if (!(data.get(1) instanceof PhpArray state
                && state.get("flags") instanceof Long flags
                && state.get("heap_elements") instanceof PhpArray elements
                && restore(flags, elements))) {
            throw invalidData();
        }
    }

    private PhpArray elements() {
        PhpArray elements = new PhpArray(size);
        for (int i = 0; i < size; i++) {
            elements.append(describe(i));
        }
        return elements;
    }

    private void checkUsable(boolean writes) {
        if (corrupted) {
            throw SplExceptions.runtime("Heap is corrupted, heap properties are no longer ensured.");
        } else if (writes) {
            checkNotChanging();
        }
    }

    private void checkNotChanging() {
        if (changing) {
            throw SplExceptions.runtime("Heap cannot be changed when it is already being modified.");
        }
    }

    private int order(@Nullable Object first, @Nullable Object second) {
        if (!overrides(COMPARE)) {
            return smallestFirst ? Comparison.compare(second, first) : Comparison.compare(first, second);
        }
        Callee method = new Callee(phpClass.methods.get("compare"), this);
        Object result = method.callOwned(Frame.top(), first, second);
        long order = Convert.toLong(result);
        Counts.release(result);
        return Long.signum(order);
    }

    /** The rank of a new key. One that has none ends ranking. */
    private long rank(@Nullable Object key) {
        if (size == 0) {
            ranksFloats = key instanceof Double;
        }
        long rank = 0;
        if (!ranksFloats && key instanceof Long integer) {
            rank = integer;
        } else if (ranksFloats && key instanceof Double real && !real.isNaN()) {
            // Adding zero makes the two zeros equal.
            long bits = Double.doubleToRawLongBits(real + 0.0);
            rank = bits ^ (bits >> 63 & Long.MAX_VALUE);
        } else {
            ranks = null;
        }
        return smallestFirst ? ~rank : rank;
    }

    private void place(int position, @Nullable Object key, @Nullable Object payload, long rank) {
        keys[position] = key;
        if (payloads != null) {
            payloads[position] = payload;
        }
        if (ranks != null) {
            ranks[position] = rank;
        }
    }

    private void move(int from, int to) {
        place(to, keys[from], payloads == null ? null : payloads[from], ranks == null ? 0 : ranks[from]);
    }

    private void resize(int capacity) {
        keys = Arrays.copyOf(keys, capacity);
        payloads = payloads == null ? null : Arrays.copyOf(payloads, capacity);
        ranks = ranks == null ? null : Arrays.copyOf(ranks, capacity);
    }

    final void add(@Nullable Object key, @Nullable Object payload) {
        checkUsable(true);
        if (size == keys.length) {
            resize(size * 2);
        }
        long rank = ranks == null ? 0 : rank(key);
        int at = size;
        changing = true;
        try {
            while (at > 0 && (ranks != null ? ranks[at - 1 >> 1] < rank : order(keys[at - 1 >> 1], key) < 0)) {
                move(at - 1 >> 1, at);
                at = at - 1 >> 1;
            }
        } catch (PhpException failure) {
            corrupted = true;
            throw failure;
        } finally {
            changing = false;
            place(at, Counts.retain(key), Counts.retain(payload), rank);
            size++;
        }
    }

    private void removeTop() {
        Object topKey = keys[0];
        Object topPayload = payloads == null ? null : payloads[0];
        int last = --size;
        int at = 0;
        changing = true;
        try {
            while (at < last >> 1) {
                int child = 2 * at + 1;
                if (precedes(child + 1, child)) {
                    child++;
                }
                if (ranks != null ? ranks[last] >= ranks[child] : order(keys[last], keys[child]) >= 0) {
                    break;
                }
                move(child, at);
                at = child;
            }
        } catch (PhpException failure) {
            corrupted = true;
            throw failure;
        } finally {
            changing = false;
            move(last, at);
            place(last, null, null, 0);
            Counts.drop(topKey);
            Counts.release(topPayload);
        }
    }

    private boolean precedes(int first, int second) {
        return ranks != null ? ranks[first] > ranks[second] : order(keys[first], keys[second]) > 0;
    }

    @Override
    public long countElements() {
        return overrides(COUNT) ? super.countElements() : size;
    }

    @Override
    public ObjectIterator iterator(boolean byReference) {
        if (overrides(ITERATION)) {
            return super.iterator(byReference);
        } else if (byReference) {
            throw notByReference();
        }
        return new Pass(this);
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        BinaryHeap source = (BinaryHeap) original;
        keys = source.keys;
        payloads = source.payloads;
        ranks = source.ranks;
        ranksFloats = source.ranksFloats;
        size = source.size;
        corrupted = source.corrupted;
        resize(keys.length);
        visitNativeChildren(Counts::retain);
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        // In the middle of a sift, an element may be in two places.
        for (int i = 0; i < size && !changing; i++) {
            visitor.accept(keys[i]);
            visitor.accept(payloads == null ? null : payloads[i]);
        }
    }

    private static final class Pass extends NativePass<BinaryHeap> {
        private @Nullable Object value;

        Pass(BinaryHeap heap) {
            super(heap);
        }

        @Override
        public void rewind() {}

        @Override
        public boolean valid() {
            return owner.size > 0;
        }

        @Override
        public @Nullable Object current() {
            owner.checkUsable(false);
            keep(owner.current());
            return value;
        }

        private void keep(@Nullable Object kept) {
            Object old = value;
            value = Counts.retain(kept);
            Counts.release(old);
        }

        @Override
        public Object key() {
            return owner.key();
        }

        @Override
        public void next() {
            keep(null);
            owner.next();
        }

        @Override
        public void visitChildren(Consumer<@Nullable Object> visitor) {
            super.visitChildren(visitor);
            visitor.accept(value);
        }
    }
}
