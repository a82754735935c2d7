package org.jumbophp.runtime.value;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Request;

/** A resource. A subclass owns something outside the heap, which it gives up when closed or no longer referred to. */
public abstract class PhpResource extends Counted {
    public final int id;

    private boolean closed;

    @SuppressWarnings("this-escape") // The store only keeps the pointer.
    protected PhpResource() {
        Request request = Request.current();
        id = request.objects.register(this);
    }

    /** For a resource that PHP makes before the script starts, and Jumbo only when it is first used. */
    protected PhpResource(int reservedId) {
        id = reservedId;
    }

    /** What {@code get_resource_type} says while it is open. */
    protected abstract String openTypeName();

    /** Runs once. */
    protected abstract void onClose();

    public final String typeName() {
        return closed ? "Unknown" : openTypeName();
    }

    public final boolean isClosed() {
        return closed;
    }

    public final void close() {
        if (!closed) {
            onClose();
            closed = true;
        }
    }

    @Override
    public final void free(int depth) {
        markFreed();
        Request.current().objects.resources.remove(id);
        close();
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {}
}
