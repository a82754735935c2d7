package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;

/** A value that each request has its own of, made on first use. Extensions keep their state in these. */
public abstract class RequestLocal<T> {
    private final RequestSlot slot = new RequestSlot();

    protected abstract T create(Request request);

    public final T get() {
        return get(Request.current());
    }

    @SuppressWarnings("unchecked")
    public final T get(Request request) {
        Object value = slot.get(request);
        if (value == null) {
            value = create(request);
            slot.set(request, value);
        }
        return (T) value;
    }

    /** The value if this request has made it. */
    @SuppressWarnings("unchecked")
    public final @Nullable T peek(Request request) {
        return (T) slot.get(request);
    }
}
