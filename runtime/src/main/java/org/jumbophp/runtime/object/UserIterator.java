package org.jumbophp.runtime.object;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Reference;

/** Iterates by calling the methods of Iterator. */
public final class UserIterator extends ObjectIterator {
    private final PhpObject object;
    private final Code valid;
    private final Code current;
    private final Code next;
    private @Nullable Object value;
    private @Nullable Object key;

    private UserIterator(PhpObject object) {
        this.object = Counts.retain(object);
        valid = method("valid");
        current = method("current");
        next = method("next");
    }

    /** Starts on an Iterator, or on what an IteratorAggregate supplies. */
    public static ObjectIterator open(PhpObject object, boolean byReference) {
        if (!object.isInstanceOf("IteratorAggregate")) {
            if (byReference) {
                throw Errors.error("An iterator cannot be used with foreach by reference");
            }
            return new UserIterator(object);
        }
        Object supplied = Reference.consume(Methods.callRaw(object, "getiterator"));
        try {
            if (supplied != object && supplied instanceof PhpObject inner && inner.isInstanceOf("Traversable")) {
                return inner.iterator(byReference);
            }
            throw Errors.exception(
                    "Exception",
                    "Objects returned by " + object.phpClass.displayName()
                            + "::getIterator() must be traversable or implement interface Iterator");
        } finally {
            Counts.release(supplied);
        }
    }

    private Code method(String name) {
        return object.phpClass.methods.get(name).code();
    }

    private void forgetValue() {
        Object old = value;
        value = null;
        Counts.release(old);
    }

    @Override
    public void rewind() {
        forgetValue();
        Counts.release(method("rewind").call0(Frame.top(), object));
    }

    @Override
    public boolean valid() {
        Object result = Reference.consume(valid.call0(Frame.top(), object));
        boolean truth = Convert.toBool(result);
        Counts.release(result);
        return truth;
    }

    @Override
    public @Nullable Object current() {
        forgetValue();
        value = Reference.consume(current.call0(Frame.top(), object));
        return value;
    }

    @Override
    public @Nullable Object key() {
        Object old = key;
        key = Reference.consume(method("key").call0(Frame.top(), object));
        Counts.release(old);
        return key;
    }

    @Override
    public void next() {
        forgetValue();
        Counts.release(next.call0(Frame.top(), object));
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(object);
        visitor.accept(value);
        visitor.accept(key);
    }
}
