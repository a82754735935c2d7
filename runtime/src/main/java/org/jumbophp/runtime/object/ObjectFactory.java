package org.jumbophp.runtime.object;

import org.jspecify.annotations.Nullable;

/** Makes the objects of one layout. Generated, so that a call site can inline the allocation. */
public abstract class ObjectFactory {
    /** Copies the defaults, if there are any, into the fields with no counting. */
    public abstract PhpObject create(PhpClass phpClass, @Nullable Object @Nullable [] defaults);
}
