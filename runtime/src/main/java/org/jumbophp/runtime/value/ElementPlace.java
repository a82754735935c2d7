package org.jumbophp.runtime.value;

import org.jspecify.annotations.Nullable;

/** An element of an array that nothing shares. It is valid until the array next changes. */
public final class ElementPlace extends Place {
    private final PhpArray array;
    private final int position;

    public ElementPlace(PhpArray array, int position) {
        this.array = array;
        this.position = position;
    }

    @Override
    public @Nullable Object raw() {
        return array.rawAt(position);
    }

    @Override
    public @Nullable Object exchange(@Nullable Object raw) {
        return array.exchangeAt(position, raw);
    }

    public Object key() {
        return array.keyAt(position);
    }
}
