package org.jumbophp.runtime.object;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;

/** The state of one pass over an object. It is counted so that a suspended or abandoned loop lets go of the object. */
public abstract class ObjectIterator extends Counted {
    /** Whether {@link #advance()} has been called. */
    private boolean started;

    private int objectId;

    protected ObjectIterator() {
        count = 1;
    }

    public abstract void rewind();

    public abstract boolean valid();

    /** The current value, borrowed until the next step. It is a Reference in a pass by reference. */
    public abstract @Nullable Object current();

    /** The current key, borrowed until the next step. */
    public abstract @Nullable Object key();

    public abstract void next();

    /** PHP's iterators are objects, so each uses up an id while it lasts. */
    public final ObjectIterator numbered(Request request) {
        objectId = request.objects.allocateId();
        return this;
    }

    /** The same as {@link #advance()}, for a caller that knows the top frame. */
    public boolean advance(Frame top) {
        return advance();
    }

    protected final boolean hasStarted() {
        return started;
    }

    /** Rewinds the first time and steps after that. Returns whether there is an element. */
    public final boolean advance() {
        if (started) {
            next();
        } else {
            started = true;
            rewind();
        }
        return valid();
    }

    @Override
    public void free(int depth) {
        markFreed();
        visitChildren(new Consumer<>() {
            @Override
            public void accept(@Nullable Object child) {
                Counts.drop(child, depth);
            }
        });
        if (objectId != 0) {
            Request.current().objects.releaseId(objectId);
        }
    }
}
