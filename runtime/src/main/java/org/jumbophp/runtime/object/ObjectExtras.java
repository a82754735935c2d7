package org.jumbophp.runtime.object;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpArray;

/** The state that most objects never need. While an object has none, an empty field can only mean "not yet initialised". */
public final class ObjectExtras {
    /** A counted array, which may be shared. */
    public @Nullable PhpArray dynamicProperties;

    /** Run as the object is freed. Weak references use it. */
    public @Nullable List<Runnable> onFree;

    /** Whether {@code __clone} is running, which may assign each readonly property once. */
    @Nullable
    BitSet reinitializable;

    /** By slot, what its field cannot hold: the value of a hooked property, or a reference to a primitive one. */
    @Nullable
    Object @Nullable [] spilled;

    /** The slots that {@code unset} has emptied, for which magic methods apply. */
    @Nullable
    BitSet unsetSlots;

    /** By property name, the magic methods that are running for it. The first name needs no map. */
    private @Nullable String guardedName;

    private int firstGuards;
    private @Nullable Map<String, Integer> otherGuards;

    boolean awaitsDestructor;

    /** Whether a walk that must not revisit this object is inside it. */
    boolean comparing;

    /** Set for a lazy ghost until it is initialised, and for a lazy proxy. */
    @Nullable
    Laziness laziness;

    int guards(String property) {
        if (firstGuards != 0 && property.equals(guardedName)) {
            return firstGuards;
        }
        return otherGuards == null ? 0 : otherGuards.getOrDefault(property, 0);
    }

    void setGuards(String property, int running) {
        if (firstGuards != 0 ? property.equals(guardedName) : otherGuards == null) {
            guardedName = property;
            firstGuards = running;
        } else if (running != 0) {
            otherGuards = otherGuards != null ? otherGuards : new HashMap<>();
            otherGuards.put(property, running);
        } else if (otherGuards != null && otherGuards.remove(property) != null && otherGuards.isEmpty()) {
            otherGuards = null;
        }
    }
}
