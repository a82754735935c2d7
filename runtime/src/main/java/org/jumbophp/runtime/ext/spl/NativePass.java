package org.jumbophp.runtime.ext.spl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;

/** A pass that reads an object's state directly, and keeps the object alive. */
abstract class NativePass<T extends PhpObject> extends ObjectIterator {
    final T owner;

    NativePass(T owner) {
        this.owner = Counts.retain(owner);
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(owner);
    }
}
