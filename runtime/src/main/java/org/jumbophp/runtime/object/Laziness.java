package org.jumbophp.runtime.object;

import java.util.BitSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.value.Counts;

/**
 * What makes an object a lazy ghost or proxy. Its lazy properties are empty, so every access to one takes the slow path,
 * which asks here. A ghost loses this once it is initialised; a proxy keeps it, and passes accesses to its instance.
 */
public final class Laziness {
    final boolean isProxy;
    final boolean skipsSerialization;
    /** The properties whose use triggers initialisation, or goes to the instance. */
    final BitSet slots = new BitSet();
    /** The callable as it was given, and what it resolved to. Both are counted, and null once they have run. */
    @Nullable
    Object callable;

    @Nullable
    Callee initializer;

    @Nullable
    PhpObject instance;
    /** While its initializer runs, the object behaves as an ordinary one. */
    boolean initializing;

    public Laziness(
            boolean isProxy, boolean skipsSerialization, @Nullable Object callable, @Nullable Callee initializer) {
        this.isProxy = isProxy;
        this.skipsSerialization = skipsSerialization;
        this.callable = callable;
        this.initializer = initializer;
    }

    /** Null for an object that is neither uninitialised nor a proxy. */
    public static @Nullable Laziness of(PhpObject object) {
        Laziness laziness = object.extras == null ? null : object.extras.laziness;
        return laziness == null || laziness.initializing ? null : laziness;
    }

    public boolean isProxy() {
        return isProxy;
    }

    public @Nullable PhpObject instance() {
        return instance;
    }

    public @Nullable Object callable() {
        return callable;
    }

    public boolean covers(PropertyInfo property) {
        return property.slot >= 0 && slots.get(property.slot);
    }

    void visitChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(callable);
        visitor.accept(initializer == null ? null : initializer.self());
        visitor.accept(instance);
    }

    void releaseInitializer() {
        Object[] held = {callable, initializer == null ? null : initializer.self()};
        callable = null;
        initializer = null;
        Counts.releaseAll(held);
    }
}
