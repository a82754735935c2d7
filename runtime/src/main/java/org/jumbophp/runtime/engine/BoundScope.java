package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;

/** The {@code $this} and class scope of code that is not a method: a closure, a script or an initializer. */
public interface BoundScope {
    @Nullable
    PhpObject thisObject();

    @Nullable
    PhpClass scope();

    /** What {@code static} means. */
    @Nullable
    PhpClass calledClass();
}
