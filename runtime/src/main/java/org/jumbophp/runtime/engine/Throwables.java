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
        Frame running = Frame.topUserFrame();
        set(
                object,
                "file",
                running == null
                        ? PhpString.of("[no active file]")
                        : running.code.declaration.origin().nameString());
        set(object, "line", running == null ? 0L : (long) running.line);
        set(object, "trace", Backtrace.forException(Frame.top()));
    }

    /** Exception and Error declare the same properties in the same order. */
    private static int slotOf(String name) {
        return switch (name) {
            case "message" -> 0;
            case "string" -> 1;
            case "code" -> 2;
            case "file" -> 3;
            case "line" -> 4;
            case "trace" -> 5;
            case "previous" -> 6;
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** Borrowed. A subclass's property of the same name does not hide a private one. */
    public static @Nullable Object get(PhpObject object, String name) {
        return Reference.unwrap(object.slot(slotOf(name)));
    }

    public static boolean holdsValue(PhpObject object, String name) {
        return !(object.slot(slotOf(name)) instanceof Reference);
    }

    public static void set(PhpObject object, String name, @Nullable Object value) {
        Counts.release(object.exchangeSlot(slotOf(name), Counts.retain(value)));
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
