package org.jumbophp.runtime.ext.standard;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.Counted;

/** The arrays and objects that a recursive walk is inside. */
final class RecursionGuard {
    private final Set<Counted> open = Collections.newSetFromMap(new IdentityHashMap<>(4));

    /** False when the walk is already inside the value. */
    boolean enter(Counted value) {
        return value.isImmortal() || open.add(value);
    }

    void enterOrThrow(Counted value) {
        if (!enter(value)) {
            throw Errors.error("Recursion detected");
        }
    }

    void leave(Counted value) {
        open.remove(value);
    }
}
