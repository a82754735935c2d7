package org.jumbophp.runtime.object;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Frame;

/**
 * What a selector means for one class.
 *
 * @param scope the scope it was looked up from, or EVERYWHERE; for a class's name, the aliases that were known
 * @param code a method's code
 * @param property a property that is visible from the scope and has no hooks
 * @param permits whether the scope may assign the property; for a class's name, whether it is a supertype
 * @param absent whether the scope sees no property of the name, in a class with the standard handlers
 */
record Member(
        Selector selector,
        @Nullable Object scope,
        @Nullable Code code,
        @Nullable PropertyInfo property,
        boolean permits,
        boolean absent) {
    /** The answer holds from every scope that the selector is used in. */
    static final Object EVERYWHERE = new Object();

    /** Code with no frame of its own passes null. */
    boolean appliesIn(@Nullable Frame frame) {
        return scope == EVERYWHERE || (frame != null && scope == frame.scope());
    }
}
