package org.jumbophp.runtime.value;

import org.jspecify.annotations.Nullable;

/**
 * The common cases of element access, small enough for the JIT to inline. None can warn, throw or run PHP: each either
 * does the whole job, or says that the full operation is needed.
 */
public final class ArrayShortcuts {
    /** Says that the key is certainly absent. Like Reference.UNDEFINED, it is a Reference. */
    private static final Reference ABSENT = new Reference(null);

    private ArrayShortcuts() {}

    public static boolean hasUnboxed(@Nullable Object container, long key) {
        return container instanceof PhpArray array && array.elementTag != null && key >= 0 && key < array.used;
    }

    public static boolean hasWritableUnboxed(@Nullable Object container, long key) {
        return hasUnboxed(container, key) && ((PhpArray) container).count == 1;
    }

    public static Object unboxedTag(Object container) {
        return ((PhpArray) container).elementTag;
    }

    public static long unboxedBits(Object container, long key) {
        return ((PhpArray) container).bits[(int) key];
    }

    /** The borrowed element, or some Reference. */
    public static @Nullable Object peek(@Nullable Object container, long key) {
        if (!(container instanceof PhpArray array)) {
            return container instanceof PhpString string && key >= 0 && key < string.length()
                    ? PhpString.ofByte(string.byteAt((int) key))
                    : Reference.UNDEFINED;
        }
        if (array.keys != null) {
            return at(array, array.keys.find(key));
        }
        return key >= 0 && key < array.used ? array.rawAt((int) key) : ABSENT;
    }

    private static @Nullable Object at(PhpArray array, int position) {
        return position < 0 ? ABSENT : array.values[position];
    }

    /** For a literal key that does not spell an integer. */
    public static @Nullable Object peekName(@Nullable Object container, PhpString key) {
        return container instanceof PhpArray array ? at(array, array.findName(key)) : Reference.UNDEFINED;
    }

    public static @Nullable Object peekKey(@Nullable Object container, @Nullable Object tag, long bits) {
        if (tag instanceof PhpString name) {
            return ArrayKeys.isInteger(name) ? Reference.UNDEFINED : peekName(container, name);
        }
        return tag instanceof Long ? peek(container, bits) : Reference.UNDEFINED;
    }

    /** Whether a container and its element are both arrays that nothing shares. */
    public static boolean isWritableNested(@Nullable Object container, @Nullable Object element) {
        return element instanceof PhpArray inner && inner.count == 1 && ((PhpArray) container).count == 1;
    }

    public static boolean isWritable(@Nullable Object value) {
        return value instanceof PhpArray array && array.count == 1;
    }

    /** Stores a Tagged value under an integer key of a list. */
    public static boolean store(@Nullable Object container, long key, @Nullable Object tag, long bits) {
        if (!(container instanceof PhpArray array) || array.count != 1 || key < 0 || key >= array.used) {
            return false;
        }
        if (array.elementTag != null) {
            return storeBits(array, (int) key, tag, bits);
        }
        return storeBoxed(array, (int) key, Tagged.box(tag, bits));
    }

    /** Stores a value that is not expected to be a number. */
    public static boolean storeValue(@Nullable Object container, long key, @Nullable Object value) {
        return container instanceof PhpArray array
                && array.count == 1
                && array.elementTag == null
                && key >= 0
                && key < array.used
                && storeBoxed(array, (int) key, value);
    }

    private static boolean storeBits(PhpArray array, int position, @Nullable Object tag, long bits) {
        if (array.elementTag != tag && array.elementTag != ArrayStorage.tagOf(tag)) {
            return false;
        }
        array.bits[position] = bits;
        return true;
    }

    private static boolean storeBoxed(PhpArray array, int position, @Nullable Object value) {
        if (array.keys != null || array.values[position] instanceof Counted) {
            return false;
        }
        array.values[position] = Counts.retain(value);
        return true;
    }

    /** Appends a Tagged value to a list that has room. */
    public static boolean append(@Nullable Object container, @Nullable Object tag, long bits) {
        if (!(container instanceof PhpArray array) || array.count != 1 || array.listNextKey > array.used) {
            return false;
        }
        int position = array.used;
        if (position < array.bits.length && array.elementTag == ArrayStorage.tagOf(tag)) {
            array.bits[position] = bits;
        } else if (position < array.values.length && position != 0 && array.keys == null) {
            array.values[position] = Counts.retain(Tagged.box(tag, bits));
        } else {
            return false;
        }
        array.used = position + 1;
        array.size++;
        return true;
    }

    /** Fills in an element of an array literal, taking over a count on the value. */
    public static void initialize(Object literal, int position, @Nullable Object value) {
        ((PhpArray) literal).values[position] = value;
    }

    /** A list literal whose elements are filled in next, with a count for the caller. */
    public static PhpArray newList(int size) {
        PhpArray array = new PhpArray();
        array.values = new Object[size];
        array.size = size;
        array.used = size;
        array.count = 1;
        return array;
    }

    /** For a quiet read, of what a peek gave. */
    public static @Nullable Object absentAsNull(@Nullable Object peeked) {
        return peeked == ABSENT ? null : peeked;
    }
}
