package org.jumbophp.runtime.object;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.Place;

/** A declared property of one object. */
public final class SlotPlace extends Place {
    private final PhpObject object;
    private final PropertyInfo property;

    public SlotPlace(PhpObject object, PropertyInfo property) {
        this.object = object;
        this.property = property;
    }

    @Override
    public @Nullable Object raw() {
        return object.slot(property.slot);
    }

    @Override
    public @Nullable Object exchange(@Nullable Object raw) {
        return object.exchangeSlot(property.slot, raw);
    }

    @Override
    public @Nullable PropertyInfo typedProperty() {
        return property.type == null ? null : property;
    }
}
