package org.jumbophp.runtime.value;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.object.PropertyInfo;

/** A variable that lives on the heap: a global, a static property, or a local that is reached by name. */
public class Variable extends Place {
    /** With {@link #bits}, a {@link Tagged} pair. */
    public @Nullable Object value = Reference.UNDEFINED;

    public long bits;

    private final @Nullable PropertyInfo typedProperty;

    public Variable() {
        this(null);
    }

    public Variable(@Nullable PropertyInfo typedProperty) {
        this.typedProperty = typedProperty;
    }

    /** A place for a value that has none, which takes over a count on it until the frame's chain of writes ends. */
    public static Variable temporary(@Nullable Object owned) {
        Variable variable = new Variable();
        variable.exchange(owned);
        return Frame.top().hold(variable);
    }

    @Override
    public @Nullable Object raw() {
        return Tagged.box(value, bits);
    }

    @Override
    public @Nullable Object exchange(@Nullable Object raw) {
        Object old = value;
        value = raw;
        bits = Tagged.bits(raw);
        return old;
    }

    @Override
    public @Nullable PropertyInfo typedProperty() {
        return typedProperty;
    }

    public void unset() {
        Counts.release(exchange(Reference.UNDEFINED));
    }
}
