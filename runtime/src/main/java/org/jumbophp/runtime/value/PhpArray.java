package org.jumbophp.runtime.value;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * PHP's ordered hash table. {@link ArrayStorage} draws its layout.
 *
 * <p>It counts what it stores. A key is a Long or a PhpString, and a string such as {@code "12"} stands for the integer.
 * Write only to an array that you made, or got from {@link #copy()} or {@link Reference#writableArray()}. Walk it by
 * position:
 *
 * <pre>
 *   for (int at = array.first(); at >= 0; at = array.next(at)) { array.keyAt(at); array.valueAt(at); }
 * </pre>
 */
public final class PhpArray extends ArrayStorage {
    public static final PhpArray EMPTY = new PhpArray().makeImmortal();

    public PhpArray() {}

    public PhpArray(long expectedSize) {
        values = new Object[checkedCapacity(expectedSize)];
    }

    /** A list of the values. */
    public static PhpArray of(@Nullable Object... elements) {
        return wrap(elements.clone(), elements.length);
    }

    /** A list that takes over the Java array, and counts its first elements. */
    public static PhpArray wrap(@Nullable Object[] elements, int size) {
        PhpArray array = new PhpArray();
        array.values = elements.getClass() == Object[].class ? elements : Arrays.copyOf(elements, size, Object[].class);
        array.size = size;
        array.used = size;
        for (int i = 0; i < size; i++) {
            Counts.retain(elements[i]);
        }
        return array;
    }

    /** An unboxed list that takes over the Java array. The tag is Tagged.LONG or Tagged.DOUBLE. */
    public static PhpArray wrapUnboxed(Object tag, long[] bits, int size) {
        PhpArray array = new PhpArray();
        array.elementTag = tag;
        array.bits = bits;
        array.size = size;
        array.used = size;
        return array;
    }

    /** An array with the keys of one that has no holes, and null for each value. */
    public static PhpArray shapedLike(PhpArray shape) {
        return shapedLike(shape, new Object[shape.used]);
    }

    private @Nullable KeyTable shareKeys() {
        if (keys != null && !keys.shared) {
            keys.shared = true;
        }
        return keys;
    }

    /** Turns a finished array of scalars, strings and such arrays into a literal that threads may share. */
    public PhpArray makeImmortal() {
        if (!isImmortal()) {
            for (int at = first(); at >= 0; at = next(at)) {
                if (keyAt(at) instanceof PhpString name) {
                    name.freeze();
                }
                Object value = rawAt(at);
                if (value instanceof PhpArray nested) {
                    nested.makeImmortal();
                } else if (value instanceof PhpString string) {
                    string.freeze();
                }
            }
            shareKeys();
            count = IMMORTAL;
        }
        return this;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** Whether each key equals its position, with no holes. A map may still be a list; see {@link #isList()}. */
    public boolean isPacked() {
        return keys == null && size == used;
    }

    /** Whether the keys are 0, 1, 2 and so on, in order. */
    public boolean isList() {
        if (keys == null) {
            return size == used;
        }
        long expected = 0;
        for (int at = first(); at >= 0; at = next(at)) {
            if (nameAt(at) != null || numberAt(at) != expected++) {
                return false;
            }
        }
        return true;
    }

    /** Tagged.LONG or Tagged.DOUBLE when this is an unboxed list, and null otherwise. */
    public @Nullable Object elementTag() {
        return elementTag;
    }

    /** An unboxed list's elements: the first {@link #size()} of the result. */
    public long[] unboxedElements() {
        return bits;
    }

    /** Whether a write must go to a copy. */
    public boolean isShared() {
        return (count & ~1) != 0;
    }

    // Positions.

    public int first() {
        return next(-1);
    }

    public int last() {
        return used - 1;
    }

    /** The next position that holds an element, or -1. */
    public int next(int position) {
        int at = position + 1;
        if (at >= used) {
            return -1;
        }
        if (size != used) {
            while (values[at] == HOLE) {
                at++;
            }
        }
        return at;
    }

    public int previous(int position) {
        int at = position - 1;
        while (at >= 0 && size != used && values[at] == HOLE) {
            at--;
        }
        return at;
    }

    public Object keyAt(int position) {
        PhpString name = nameAt(position);
        return name != null ? name : (Object) numberAt(position);
    }

    /** The string key at a position, or null where the key is an integer. */
    public @Nullable PhpString nameAt(int position) {
        return keys == null ? null : keys.nameAt(position);
    }

    public long numberAt(int position) {
        return keys == null ? position : keys.numberAt(position);
    }

    /** The element's value, looking through a reference. */
    public @Nullable Object valueAt(int position) {
        return Reference.unwrap(rawAt(position));
    }

    /** The element as stored, which may be a Reference. */
    public @Nullable Object rawAt(int position) {
        return elementTag == null ? values[position] : Tagged.box(elementTag, bits[position]);
    }

    /** What to store in another array: a reference that something else shares, and otherwise the value. */
    public @Nullable Object elementAt(int position) {
        return Reference.unwrapUnshared(rawAt(position));
    }

    /** The position of a key, or -1. */
    public int find(long key) {
        if (keys != null) {
            return keys.find(key);
        }
        return key >= 0 && key < used && (size == used || values[(int) key] != HOLE) ? (int) key : -1;
    }

    public int find(PhpString key) {
        return ArrayKeys.isInteger(key) ? find(ArrayKeys.parse(key)) : findName(key);
    }

    public int find(Object key) {
        return key instanceof PhpString name ? find(name) : find((long) (Long) key);
    }

    /** The position of a string key that is known not to spell an integer, or -1. */
    public int findName(PhpString key) {
        return keys == null ? -1 : keys.find(key);
    }

    // Elements by key.

    public boolean containsKey(Object key) {
        return find(key) >= 0;
    }

    /** The value of a key, or null when it is absent. */
    public @Nullable Object get(long key) {
        int position = find(key);
        return position < 0 ? null : valueAt(position);
    }

    public @Nullable Object get(Object key) {
        int position = find(key);
        return position < 0 ? null : valueAt(position);
    }

    public @Nullable Object get(String key) {
        return get(PhpString.of(key));
    }

    /** Stores a value or a Reference under a key, replacing what was there. */
    public void put(long key, @Nullable Object value) {
        int position = find(key);
        if (position >= 0) {
            setAt(position, value);
        } else {
            insert(key, Counts.retain(value));
        }
    }

    public void put(Object key, @Nullable Object value) {
        boolean hasRoom = key instanceof PhpString name && hasRoomFor(name);
        int position = hasRoom ? keys.findOrAdd(used, (PhpString) key) : find(key);
        if (position >= 0) {
            setAt(position, value);
        } else if (hasRoom) {
            fillNext(value);
        } else {
            addAbsent(key, value);
        }
    }

    /** Whether a key is a name that this array's own table can take as it is. Built-ins that fill a map mostly find so. */
    private boolean hasRoomFor(PhpString key) {
        return keys != null && !keys.shared && used < keys.capacity() && !ArrayKeys.isInteger(key);
    }

    private int fillNext(@Nullable Object value) {
        values[used] = Counts.retain(value);
        size++;
        return used++;
    }

    public void put(String key, @Nullable Object value) {
        put(PhpString.of(key), value);
    }

    /** Adds a key that is known to be absent, and returns its position. */
    public int addAbsent(Object key, @Nullable Object value) {
        if (key instanceof PhpString name && hasRoomFor(name)) {
            keys.add(used, name);
            return fillNext(value);
        }
        Counts.retain(value);
        if (!(key instanceof PhpString name)) {
            insert((long) (Long) key, value);
        } else if (ArrayKeys.isInteger(name)) {
            insert(ArrayKeys.parse(name), value);
        } else {
            insert(name, value);
        }
        return used - 1;
    }

    /** Replaces the element at a position with a value or a Reference. */
    public void setAt(int position, @Nullable Object value) {
        Counts.release(exchangeAt(position, Counts.retain(value)));
    }

    /** Replaces an element without counting, and returns what may need releasing. */
    public @Nullable Object exchangeAt(int position, @Nullable Object value) {
        if (elementTag != null) {
            if (tagOf(value) == elementTag) {
                bits[position] = Tagged.bits(value);
                return null;
            }
            box();
        }
        Object old = values[position];
        values[position] = value;
        return old;
    }

    /** Adds a value or a Reference under the next key. Returns false when the keys have run out. */
    public boolean append(@Nullable Object value) {
        if (keys == null && listNextKey <= used) {
            push(Counts.retain(value));
            return true;
        }
        long key = nextKey();
        if (key == Long.MAX_VALUE && find(key) >= 0) {
            return false;
        }
        insert(key, Counts.retain(value));
        return true;
    }

    /** The key that an append would take. */
    public long nextKey() {
        if (keys == null) {
            return Math.max(listNextKey, used);
        }
        return keys.nextKey == Long.MIN_VALUE ? 0 : keys.nextKey;
    }

    public boolean remove(Object key) {
        int position = find(key);
        if (position >= 0) {
            removeAt(position);
        }
        return position >= 0;
    }

    /** Other elements keep their positions, so a walk may go on. */
    public void removeAt(int position) {
        Counts.release(extract(position));
    }

    /** Removes the last element as {@code array_pop} does, and returns its value like a new one. */
    public @Nullable Object pop() {
        if (keys != null || size != used || listNextKey > used || cursors != null) {
            return popAnyLast();
        }
        Object raw = rawAt(used - 1);
        used--;
        size--;
        listNextKey = used == 0 ? EMPTIED : 0;
        pointer = 0;
        if (elementTag == null) {
            values[used] = null;
        }
        return raw instanceof Counted ? Counts.disown(Reference.consume(raw)) : raw;
    }

    /** After {@code array_shift}: a list with nothing left appends at 0, whatever keys come first. */
    public void noteShifted() {
        listNextKey = used == 0 ? EMPTIED : 0;
    }

    private @Nullable Object popAnyLast() {
        int position = used - 1;
        boolean heldNextKey = nameAt(position) == null && numberAt(position) == nextKey() - 1;
        long key = nextKey() - 1;
        Object value = Reference.consume(extract(position));
        if (heldNextKey && keys == null) {
            listNextKey = key == 0 ? EMPTIED : (int) key;
        } else if (heldNextKey) {
            keys.nextKey = key;
        }
        pointer = 0;
        return Counts.disown(value);
    }

    // The internal pointer.

    /** The position that {@code current()} reads, or -1. */
    public int pointer() {
        int position = next(pointer - 1);
        if (position > pointer && !isImmortal()) {
            pointer = position;
        }
        return position;
    }

    /** Moves the internal pointer to a position, or past the end for -1. */
    public void movePointer(int position) {
        pointer = position < 0 ? used : position;
    }

    // Whole arrays.

    /** A copy to write to, with the same positions. */
    public PhpArray copy() {
        PhpArray copy = new PhpArray();
        copy.size = size;
        copy.used = used;
        copy.pointer = pointer;
        copy.listNextKey = listNextKey;
        copy.keys = shareKeys();
        checkedCapacity(used);
        if (elementTag != null) {
            copy.elementTag = elementTag;
            copy.bits = Arrays.copyOf(bits, used);
        } else if (used > 0) {
            copy.values = Arrays.copyOf(values, used);
            copy.retainCopied(this);
        }
        if (cursors != null) {
            cursors.followCopy(copy);
        }
        return copy;
    }

    private void retainCopied(PhpArray source) {
        for (int i = 0; i < used; i++) {
            if (values[i] instanceof Counted counted) {
                if (counted.count == 1 && counted instanceof Reference reference && reference.value != source) {
                    values[i] = Counts.retain(reference.get());
                } else {
                    counted.retain();
                }
            }
        }
    }

    /** For the holder of one count: this array if nothing shares it, and otherwise a copy that the count moves to. */
    public PhpArray separate() {
        if (count == 1) {
            return this;
        }
        PhpArray copy = copy();
        copy.count = 1;
        drop(0);
        return copy;
    }

    /**
     * Takes the contents of a new array and releases its own, for functions that rearrange in place. A {@code foreach}
     * by reference keeps its position; {@link #moveCursors} can adjust that.
     */
    public void replaceContents(PhpArray source) {
        Object[] old = elementTag == null ? Arrays.copyOf(values, used) : NO_VALUES;
        elementTag = source.elementTag;
        bits = source.bits;
        values = source.values;
        keys = source.keys;
        size = source.size;
        used = source.used;
        listNextKey = source.listNextKey;
        pointer = 0;
        Counts.releaseAll(old);
    }

    /** Replaces a range of a packed list with the elements of another array, and moves the rest up or down. */
    public void spliceList(int start, int removed, PhpArray added) {
        if (!added.isEmpty() && added.elementTag != elementTag) {
            boolean fits = added.size == 1 && tagOf(added.rawAt(added.first())) == elementTag;
            if (!fits) {
                box();
            }
        }
        Object[] old = elementTag == null ? Arrays.copyOfRange(values, start, start + removed) : NO_VALUES;
        int length = used - removed + added.size;
        if (elementTag != null && length > bits.length) {
            bits = Arrays.copyOf(bits, checkedCapacity(length + (length >> 1)));
        } else if (elementTag == null && length > values.length) {
            values = Arrays.copyOf(values, checkedCapacity(length + (length >> 1)));
        }
        Object storage = elementTag != null ? bits : values;
        System.arraycopy(storage, start + removed, storage, start + added.size, used - start - removed);
        if (elementTag == null && length < used) {
            Arrays.fill(values, length, used, null);
        }
        for (int at = added.first(), to = start; at >= 0; at = added.next(at), to++) {
            exchangeAt(to, Counts.retain(added.elementAt(at)));
        }
        size = length;
        used = length;
        listNextKey = 0;
        pointer = 0;
        Counts.releaseAll(old);
    }

    /** Before a splice: moves each {@code foreach} by reference to where its next element will be. */
    public void moveCursors(int offset, int removed, int inserted) {
        for (ArrayCursor cursor = cursors; cursor != null; cursor = cursor.nextOnArray) {
            int rank = liveBefore(cursor.position);
            cursor.position = rank < offset ? rank : Math.max(rank - removed, offset) + inserted;
        }
    }

    /** A list of the values in a range of positions that has no holes. */
    public PhpArray valuesBetween(int from, int to) {
        if (elementTag != null) {
            return wrapUnboxed(elementTag, Arrays.copyOfRange(bits, from, to), to - from);
        }
        PhpArray list = new PhpArray();
        list.values = Arrays.copyOfRange(values, from, to);
        list.size = to - from;
        list.used = list.size;
        if (from == to || !list.unbox(tagOf(values[from]), list.size)) {
            list.retainCopied(this);
        }
        return list;
    }

    /** Checks that an array of some size may be made. */
    public static int checkedSize(long size) {
        return checkedCapacity(size);
    }

    /** As {@link #shapedLike(PhpArray)}, but takes over a Java array of values that are not counted, such as strings. */
    public static PhpArray shapedLike(PhpArray shape, @Nullable Object[] uncounted) {
        PhpArray array = new PhpArray();
        array.values = uncounted;
        array.keys = shape.shareKeys();
        array.size = shape.used;
        array.used = shape.used;
        return array;
    }
}
