package org.jumbophp.runtime.value;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.memory.MemoryLimit;

/**
 * The storage half of {@link PhpArray}: buckets in insertion order, in one of three forms.
 *
 * <pre>
 *   unboxed list   bits   [1 | 2 | 3 | . ]       elementTag says int or float; position = key; no holes
 *   list           values [a | hole | c | . ]    position = key
 *   map            values [a | hole | c | . ]    keys at the same positions in a KeyTable
 *                                     ▲ used
 * </pre>
 *
 * A hole is {@link Reference#UNDEFINED}. The last used bucket is never a hole.
 */
abstract sealed class ArrayStorage extends Counted permits PhpArray {
    static final Object HOLE = Reference.UNDEFINED;
    static final @Nullable Object[] NO_VALUES = {};
    static final long[] NO_BITS = {};

    /** As {@link #listNextKey}: an append takes 0 even after a negative key, unlike in an array that never had an element. */
    static final int EMPTIED = -1;

    private static final int MIN_CAPACITY = 4;
    private static final int MAX_CAPACITY = 1 << 29;

    /** Tagged.LONG or Tagged.DOUBLE for an unboxed list, and null otherwise. */
    @Nullable
    Object elementTag;

    long[] bits = NO_BITS;

    @Nullable
    Object[] values = NO_VALUES;

    @Nullable
    KeyTable keys;

    int size;
    int used;
    /** The position of the internal pointer. */
    int pointer;
    /** In a list whose last elements were unset, the key that an append takes. */
    int listNextKey;

    @Nullable
    ArrayCursor cursors;

    static int checkedCapacity(long capacity) {
        if (capacity >= MemoryLimit.LARGE_ALLOCATION / 16) {
            MemoryLimit.checkAllocation(capacity * 16, capacity > MAX_CAPACITY);
        }
        return (int) capacity;
    }

    /** Whether one more element may need an allocation that the memory limit could refuse. */
    final boolean mayGrowLarge() {
        return used >= MemoryLimit.LARGE_ALLOCATION / 64
                && (used >= values.length + bits.length || (keys != null && keys.shared));
    }

    private int grownCapacity() {
        return checkedCapacity(Math.max(MIN_CAPACITY, Integer.highestOneBit(used) * 2L));
    }

    static @Nullable Object tagOf(@Nullable Object value) {
        if (value instanceof Long) {
            return Tagged.LONG;
        }
        return value instanceof Double ? Tagged.DOUBLE : null;
    }

    final boolean holdsLongs() {
        return elementTag == Tagged.LONG;
    }

    final boolean holdsDoubles() {
        return elementTag == Tagged.DOUBLE;
    }

    final void box() {
        if (elementTag != null) {
            Object[] boxed = new Object[bits.length];
            for (int i = 0; i < used; i++) {
                boxed[i] = Tagged.box(elementTag, bits[i]);
            }
            values = boxed;
            bits = NO_BITS;
            elementTag = null;
        }
    }

    /** Switches a list to unboxed storage if every element has the given tag. */
    final boolean unbox(@Nullable Object tag, int capacity) {
        if (tag == null) {
            return false;
        }
        for (int i = 0; i < used; i++) {
            if (tagOf(values[i]) != tag) {
                return false;
            }
        }
        bits = new long[capacity];
        for (int i = 0; i < used; i++) {
            bits[i] = Tagged.bits(values[i]);
        }
        values = NO_VALUES;
        elementTag = tag;
        return true;
    }

    /** Adds a list's next bucket, taking over the caller's count on the value. */
    final void push(@Nullable Object value) {
        int position = used;
        if (position < values.length && position != 0) {
            values[position] = value;
        } else {
            makeRoomToPush(tagOf(value));
            if (elementTag != null) {
                bits[position] = Tagged.bits(value);
            } else {
                values[position] = value;
            }
        }
        used = position + 1;
        size++;
    }

    private void makeRoomToPush(@Nullable Object tag) {
        if (elementTag != tag) {
            box();
        }
        if (elementTag != null) {
            if (used == bits.length) {
                bits = Arrays.copyOf(bits, grownCapacity());
            }
            return;
        }
        int capacity = used < values.length ? values.length : grownCapacity();
        if (!unbox(tag, capacity) && capacity > values.length) {
            values = Arrays.copyOf(values, capacity);
        }
    }

    /** Adds a bucket for a key that is absent, taking over the caller's count on the value. */
    final void insert(long key, @Nullable Object value) {
        if (keys == null && key >= used && (key == used || key < 8 || key / 2 < size)) {
            while (used < key) {
                push(HOLE);
                size--;
            }
            push(value);
            return;
        }
        makeRoomForKey().add(used, key);
        values[used++] = value;
        size++;
    }

    final void insert(PhpString key, @Nullable Object value) {
        KeyTable table = keys == null && used == 0 && listNextKey == 0 ? KeyTable.EMPTY : keys;
        KeyTable next = table != null && table.shared && size == used ? table.successor(used, key) : null;
        if (next == null) {
            makeRoomForKey().add(used, key);
        } else {
            box();
            keys = next;
            if (used == values.length) {
                values = Arrays.copyOf(values, grownCapacity());
            }
        }
        values[used++] = value;
        size++;
    }

    private KeyTable makeRoomForKey() {
        KeyTable table = keys;
        if (table != null && !table.shared && used < table.capacity()) {
            return table;
        }
        boolean compact = used > size + (size >> 5);
        long capacity = compact ? size + (size >> 1) + 1L : Integer.highestOneBit(used) * 2L;
        return rebuild(checkedCapacity(Math.max(8, Math.max(capacity, values.length - (used - size) * 2L))), true);
    }

    /** Gives this array a key table of its own. */
    final KeyTable rebuild(int capacity, boolean closeHoles) {
        box();
        KeyTable old = keys;
        KeyTable table = new KeyTable(capacity);
        if (closeHoles && size < used) {
            movePositionsOverHoles();
        }
        Object[] moved = values.length == capacity && size == used ? values : new Object[capacity];
        int next = 0;
        for (int position = 0; position < used; position++) {
            Object value = values[position];
            if (value == HOLE && closeHoles) {
                continue;
            }
            if (value != HOLE && old == null) {
                table.add(next, position);
            } else if (value != HOLE) {
                table.addFrom(next, old, position);
            }
            moved[next++] = value;
        }
        if (old != null) {
            table.nextKey = old.nextKey;
        } else if (listNextKey != 0) {
            table.nextKey = Math.max(listNextKey, used);
        }
        values = moved;
        used = next;
        keys = table;
        return table;
    }

    private void movePositionsOverHoles() {
        pointer = liveBefore(pointer);
        for (ArrayCursor cursor = cursors; cursor != null; cursor = cursor.nextOnArray) {
            cursor.position = liveBefore(cursor.position);
        }
    }

    final int liveBefore(int position) {
        if (size == used) {
            return Math.min(position, used);
        }
        int live = 0;
        for (int i = Math.min(position, used) - 1; i >= 0; i--) {
            if (values[i] != HOLE) {
                live++;
            }
        }
        return live;
    }

    /** Empties a bucket and hands its count to the caller. */
    final @Nullable Object extract(int position) {
        if (keys != null) {
            (keys.shared ? rebuild(values.length, false) : keys).remove(position);
        } else if (position < used - 1) {
            box();
        }
        Object value = elementTag != null ? Tagged.box(elementTag, bits[position]) : values[position];
        size--;
        if (position < used - 1) {
            values[position] = HOLE;
            return value;
        }
        listNextKey = Math.max(listNextKey, used);
        do {
            used--;
            if (elementTag == null) {
                values[used] = null;
            }
        } while (size < used && values[used - 1] == HOLE);
        pointer = Math.min(pointer, used);
        for (ArrayCursor cursor = cursors; cursor != null; cursor = cursor.nextOnArray) {
            cursor.position = Math.min(cursor.position, used);
        }
        return value;
    }

    @Override
    public final void free(int depth) {
        if (elementTag == null) {
            Object[] held = values;
            for (int i = 0; i < used; i++) {
                Counts.drop(held[i], depth);
            }
        }
        markFreed();
    }

    @Override
    public final void visitChildren(Consumer<@Nullable Object> visitor) {
        if (elementTag == null) {
            for (int i = 0; i < used; i++) {
                visitor.accept(values[i]);
            }
        }
    }
}
