package org.jumbophp.runtime.value;

import org.jspecify.annotations.Nullable;

/**
 * The common cases of element access, small enough for the JIT to inline. None can warn, throw or run PHP: each either
 * does the whole job, or says that the full operation is needed. The list shortcuts call only helpers under 36
 * bytes, since the JIT inlines more than that only where it happens to have a profile. */
public final class ArrayShortcuts {
    /** Says that the key is certainly absent. Like Reference.UNDEFINED, it is a Reference. */
    private static final Reference ABSENT = new Reference(null);

    private ArrayShortcuts() {}

    /** Tagged.LONG or Tagged.DOUBLE if the key is in an unboxed list, and otherwise null. */
    public static @Nullable Object unboxedTag(@Nullable Object container, long key) {
        return container instanceof PhpArray array && isWithin(key, array.used) ? array.elementTag : null;
    }

    public static @Nullable Object writableUnboxedTag(@Nullable Object container, long key) {
        return container instanceof PhpArray array && array.count == 1 && isWithin(key, array.used)
                ? array.elementTag
                : null;
    }

    /** An unboxed list has no values, and this test for that doubles as the JVM's bounds check. */
    private static boolean isBoxedWithin(PhpArray array, long key) {
        int index = (int) key;
        return index == key && index < array.used && isIndex(index, array.values);
    }

    private static boolean isIndex(int index, @Nullable Object[] values) {
        return index >= 0 && index < values.length;
    }

    private static boolean isWithin(long key, int length) {
        return key >= 0 && key < length;
    }

    /*
     * A test is apart from the read that it allows, so that compiled code branches between them. The JIT then leaves out a miss that
     * this site never has, although other sites have it.
     */

    /** Whether a boxed list has a bucket for a key. It may be a hole. */
    public static boolean isInList(@Nullable Object container, long key) {
        return container instanceof PhpArray array && array.keys == null && isBoxedWithin(array, key);
    }

    public static boolean isInString(@Nullable Object container, long key) {
        return container instanceof PhpString string && isWithin(key, string.length());
    }

    public static Object byteAt(Object container, int position) {
        return PhpString.ofByte(((PhpString) container).byteAt(position));
    }

    /** The position of a literal key in an array, or -1. */
    public static int positionAt(@Nullable Object container, KeySite site) {
        return container instanceof PhpArray array ? site.find(array) : -1;
    }

    public static long unboxedBits(Object container, long key) {
        return ((PhpArray) container).bits[(int) key];
    }

    /** The borrowed element, or some Reference. */
    public static @Nullable Object peek(@Nullable Object container, long key) {
        if (!(container instanceof PhpArray array)) {
            return isInString(container, key) ? byteAt(container, (int) key) : Reference.UNDEFINED;
        }
        if (array.keys != null) {
            return at(array, array.keys.find(key));
        }
        return key >= 0 && key < array.used ? array.rawAt((int) key) : ABSENT;
    }

    private static @Nullable Object at(PhpArray array, int position) {
        return position < 0 ? ABSENT : array.values[position];
    }

    private static @Nullable Object peekString(PhpArray array, PhpString key) {
        return ArrayKeys.isInteger(key) ? peek(array, ArrayKeys.parse(key)) : at(array, array.findName(key));
    }

    public static @Nullable Object peekKey(@Nullable Object container, @Nullable Object tag, long bits) {
        if (tag instanceof PhpString name) {
            return container instanceof PhpArray array ? peekString(array, name) : Reference.UNDEFINED;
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

    /** Stores a Tagged number in an unboxed list of its type. */
    public static boolean storeUnboxed(@Nullable Object container, long key, @Nullable Object tag, long bits) {
        if (container instanceof PhpArray array && array.count == 1 && isWithin(key, array.used) && holds(array, tag)) {
            array.bits[(int) key] = bits;
            return true;
        }
        return false;
    }

    private static boolean holds(PhpArray array, @Nullable Object tag) {
        return tag instanceof Long ? array.holdsLongs() : tag instanceof Double && array.holdsDoubles();
    }

    /** Stores in a boxed list, over an element that needs no release. The caller counts the value. */
    public static boolean storeInList(@Nullable Object container, long key, @Nullable Object value) {
        if (container instanceof PhpArray array
                && array.count == 1
                && array.keys == null
                && isBoxedWithin(array, key)
                && !(array.values[(int) key] instanceof Counted)) {
            array.values[(int) key] = value;
            return true;
        }
        return false;
    }

    /** The same for a bool over a bool, which needs only a quick test. */
    public static boolean storeFlag(@Nullable Object container, long key, Object value) {
        if (container instanceof PhpArray array
                && array.count == 1
                && array.keys == null
                && isBoxedWithin(array, key)
                && array.values[(int) key] instanceof Boolean) {
            array.values[(int) key] = value;
            return true;
        }
        return false;
    }

    /** Stores under a Tagged key in an array that nothing shares, where that frees nothing and takes little memory. */
    public static boolean store(@Nullable Object container, @Nullable Object tag, long bits, @Nullable Object value) {
        if (!(container instanceof PhpArray array) || array.count != 1) {
            return false;
        } else if (tag instanceof PhpString name) {
            return ArrayKeys.isInteger(name)
                    ? storeNumber(array, ArrayKeys.parse(name), value)
                    : storeName(array, array.findName(name), name, value);
        }
        return tag instanceof Long && storeNumber(array, bits, value);
    }

    public static boolean storeAt(@Nullable Object container, KeySite site, @Nullable Object value) {
        return container instanceof PhpArray array
                && array.count == 1
                && storeName(array, site.find(array), site.key, value);
    }

    private static boolean storeName(PhpArray array, int position, PhpString name, @Nullable Object value) {
        if (position >= 0) {
            return replace(array, position, value);
        } else if (array.mayGrowLarge()) {
            return false;
        }
        array.insert(name, Counts.retain(value));
        return true;
    }

    private static boolean storeNumber(PhpArray array, long key, @Nullable Object value) {
        int position = array.find(key);
        if (position >= 0 && array.elementTag != null) {
            array.exchangeAt(position, Counts.retain(value));
        } else if (position >= 0) {
            return replace(array, position, value);
        } else if (array.mayGrowLarge()) {
            return false;
        } else {
            array.insert(key, Counts.retain(value));
        }
        return true;
    }

    private static boolean replace(PhpArray array, int position, @Nullable Object value) {
        if (array.values[position] instanceof Counted old
                && (old instanceof Reference || Counts.tryRelease(old) != null)) {
            return false;
        }
        array.values[position] = Counts.retain(value);
        return true;
    }

    public static int writablePositionAt(@Nullable Object container, KeySite site) {
        return container instanceof PhpArray array && array.count == 1 ? site.find(array) : -1;
    }

    /** Appends a Tagged number to an unboxed list of its type that has room. */
    public static boolean appendUnboxed(@Nullable Object container, @Nullable Object tag, long bits) {
        if (container instanceof PhpArray array
                && array.count == 1
                && holds(array, tag)
                && array.used < array.bits.length
                && array.listNextKey <= array.used) {
            array.bits[array.used++] = bits;
            array.size++;
            return true;
        }
        return false;
    }

    public static boolean isNextPosition(@Nullable Object container, long key) {
        return container instanceof PhpArray array && array.used == key;
    }

    /** Appends to a boxed list that has room. The caller counts the value. */
    public static boolean appendToList(@Nullable Object container, @Nullable Object value) {
        if (container instanceof PhpArray array
                && array.count == 1
                && array.keys == null
                && array.used != 0
                && array.used < array.values.length
                && array.listNextKey <= array.used) {
            array.values[array.used++] = value;
            array.size++;
            return true;
        }
        return false;
    }

    /** The position of a Tagged key in a boxed array that nothing shares, or -1. */
    public static int writablePosition(@Nullable Object container, @Nullable Object tag, long bits) {
        if (!(container instanceof PhpArray array) || array.count != 1 || array.elementTag != null) {
            return -1;
        }
        return tag instanceof PhpString name ? array.find(name) : tag instanceof Long ? array.find(bits) : -1;
    }

    public static @Nullable Object boxedAt(Object container, int position) {
        return ((PhpArray) container).values[position];
    }

    /** Replaces a number or a string with another, as a Tagged pair. */
    public static void replaceAt(Object container, int position, Object tag, long bits) {
        ((PhpArray) container).exchangeAt(position, Tagged.box(tag, bits));
    }

    /** Adds 1 or -1 to an int in an unboxed list. */
    public static boolean stepUnboxed(@Nullable Object container, long key, int step) {
        if (writableUnboxedTag(container, key) != Tagged.LONG
                || Arithmetic.addOverflows(unboxedBits(container, key), step)) {
            return false;
        }
        ((PhpArray) container).bits[(int) key] += step;
        return true;
    }

    /** The same at a writable position, or -1. */
    public static boolean stepBoxed(int position, Object container, int step) {
        if (position >= 0 && boxedAt(container, position) instanceof Long old && !Arithmetic.addOverflows(old, step)) {
            ((PhpArray) container).values[position] = old + step;
            return true;
        }
        return false;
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

    /** A string with one of its bytes replaced by a string of one byte, or null. */
    public static @Nullable PhpString withByte(PhpString string, long index, @Nullable Object value) {
        return isWithin(index, string.length()) && value instanceof PhpString one && one.length() == 1
                ? string.withByte((int) index, one.byteAt(0))
                : null;
    }
}
