package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.ArrayKeys;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** A set of values that are the same when their strings are. It holds no more than it was made for. */
final class TextSet {
    private final @Nullable Object[] slots;

    TextSet(int capacity) {
        slots = new Object
                [Integer.highestOneBit(Math.max(PhpArray.checkedSize(capacity), 1)) << (capacity < 1 << 28 ? 2 : 1)];
    }

    /** What stands for a value in a set. */
    static Object textOf(@Nullable Object value) {
        return value instanceof Long ? value : ArrayKeys.normalize(Convert.toPhpString(value));
    }

    boolean contains(Object text) {
        return slots[slotOf(text)] != null;
    }

    /** Returns whether it is new. */
    boolean add(Object text) {
        int slot = slotOf(text);
        boolean isNew = slots[slot] == null;
        slots[slot] = text;
        return isNew;
    }

    private int slotOf(Object text) {
        int hash = hash(text);
        int mask = slots.length - 1;
        int slot = hash & mask;
        while (slots[slot] != null
                && !(text instanceof PhpString string ? isSame(string, slots[slot]) : text.equals(slots[slot]))) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private static boolean isSame(PhpString string, @Nullable Object held) {
        return held instanceof PhpString other && other.hashCode() == string.hashCode() && other.contentEquals(string);
    }

    private static int hash(Object text) {
        return text instanceof PhpString string ? string.hashCode() : Long.hashCode((Long) text * 0x9E3779B97F4A7C15L);
    }
}
