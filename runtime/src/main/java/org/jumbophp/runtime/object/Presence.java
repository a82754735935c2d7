package org.jumbophp.runtime.object;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.Convert;

/** What a test for a property or element asks. */
public enum Presence {
    /** {@code isset}. */
    NOT_NULL,
    /** The opposite of {@code empty}. */
    NOT_EMPTY,
    /** {@code property_exists}, which calls no magic method. */
    EXISTS;

    public boolean accepts(@Nullable Object value) {
        return this == NOT_EMPTY ? Convert.toBool(value) : this == EXISTS || value != null;
    }
}
