package org.jumbophp.runtime.object;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;

/** A pass over an array by value, for code that takes any iterable. */
public final class ArrayIteration extends ObjectIterator {
    private final PhpArray array;
    private int position = -1;

    public ArrayIteration(PhpArray array) {
        this.array = Counts.retain(array);
    }

    @Override
    public void rewind() {
        position = array.first();
    }

    @Override
    public boolean valid() {
        return position >= 0;
    }

    @Override
    public @Nullable Object current() {
        return array.valueAt(position);
    }

    @Override
    public Object key() {
        return array.keyAt(position);
    }

    @Override
    public void next() {
        position = array.next(position);
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(array);
    }
}
