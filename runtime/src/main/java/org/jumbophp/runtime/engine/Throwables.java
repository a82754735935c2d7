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
    private Throwables() {}

    /** A new Throwable, with no constructor called. Nothing has counted it. */
    public static PhpObject create(PhpClass phpClass, String message, long code) {
        PhpObject object = phpClass.instantiate();
        set(object, "message", PhpString.of(message));
        if (code != 0) {
            set(object, "code", code);
        }
        return object;
    }

    /** Records where a Throwable is being made. Exception and Error call it as they are instantiated. */
    public static void capture(PhpObject object) {
        set(object, "file", PhpString.of(Frame.topUserFrame() == null ? "[no active file]" : Errors.currentFile()));
        set(object, "line", (long) Errors.currentLine());
        set(object, "trace", Backtrace.forException(Frame.top()));
    }

    private static int slotOf(PhpObject object, String name) {
        PhpClass root = object.phpClass;
        while (root.parent != null) {
            root = root.parent;
        }
        return root.properties.get(name).slot;
    }

    /** Borrowed. A subclass's property of the same name does not hide a private one. */
    public static @Nullable Object get(PhpObject object, String name) {
        return Reference.unwrap(object.slot(slotOf(object, name)));
    }

    public static void set(PhpObject object, String name, @Nullable Object value) {
        Counts.release(object.exchangeSlot(slotOf(object, name), Counts.retain(value)));
    }

    /** Puts an exception at the end of another's chain, unless that would make a loop. */
    public static void appendPrevious(PhpObject object, PhpObject added) {
        Set<PhpObject> inAdded = Collections.newSetFromMap(new IdentityHashMap<>());
        Object link = added;
        while (link instanceof PhpObject next && inAdded.add(next)) {
            link = get(next, "previous");
        }
        PhpObject last = object;
        while (inAdded.add(last)) {
            if (!(get(last, "previous") instanceof PhpObject previous)) {
                set(last, "previous", added);
                return;
            }
            last = previous;
        }
    }
}
