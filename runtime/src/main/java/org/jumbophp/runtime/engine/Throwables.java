package org.jumbophp.runtime.engine;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** The properties that Exception and Error declare. */
public final class Throwables {
    /** Exception and Error declare these, in this order. */
    public enum Property {
        MESSAGE,
        STRING,
        CODE,
        FILE,
        LINE,
        TRACE,
        PREVIOUS
    }

    private Throwables() {}

    /** A new Throwable, with no constructor called. Nothing has counted it. */
    public static PhpObject create(PhpClass phpClass, String message, long code) {
        PhpObject object = phpClass.instantiate();
        set(object, Property.MESSAGE, PhpString.of(message));
        if (code != 0) {
            set(object, Property.CODE, code);
        }
        return object;
    }

    /** Records where a Throwable is being made, and gives its trace. Exception and Error call it as they are instantiated. */
    public static StackSnapshot capture(PhpObject object) {
        Frame running = Frame.topUserFrame();
        set(
                object,
                Property.FILE,
                running == null
                        ? PhpString.of("[no active file]")
                        : running.code.declaration.origin().nameString());
        set(object, Property.LINE, running == null ? 0L : (long) running.line());
        Frame top = Frame.top();
        return StackSnapshot.take(top, Backtrace.optionsForException(top.request), 0);
    }

    /** Borrowed. A subclass's property of the same name does not hide a private one. */
    public static @Nullable Object get(PhpObject object, Property property) {
        return Reference.unwrap(object.slot(property.ordinal()));
    }

    public static void set(PhpObject object, Property property, @Nullable Object value) {
        Counts.release(object.exchangeSlot(property.ordinal(), Counts.retain(value)));
    }

    /** Puts an exception at the end of another's chain, unless that would make a loop. */
    public static void appendPrevious(PhpObject object, PhpObject added) {
        Set<PhpObject> inAdded = Collections.newSetFromMap(new IdentityHashMap<>());
        Object link = added;
        while (link instanceof PhpObject next && inAdded.add(next)) {
            link = get(next, Property.PREVIOUS);
        }
        PhpObject last = object;
        while (inAdded.add(last)) {
            if (!(get(last, Property.PREVIOUS) instanceof PhpObject previous)) {
                set(last, Property.PREVIOUS, added);
                return;
            }
            last = previous;
        }
    }
}
