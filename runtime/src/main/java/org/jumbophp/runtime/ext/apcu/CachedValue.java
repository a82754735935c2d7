package org.jumbophp.runtime.ext.apcu;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.standard.Serializer;
import org.jumbophp.runtime.ext.standard.Unserializer;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/**
 * A value that any request may read. Plain data is kept as a literal is, so fetching it copies nothing; a value that
 * holds objects or references is serialized.
 *
 * @param size an estimate, in bytes
 */
record CachedValue(@Nullable Object value, boolean serialized, long size) {
    private static final int OVERHEAD = 32;

    static CachedValue of(@Nullable Object value) {
        long size = plainSize(value);
        if (size >= 0) {
            return new CachedValue(literal(value), false, size);
        }
        PhpString text = Serializer.serialize(value);
        return new CachedValue(literal(text), true, OVERHEAD + (long) text.length());
    }

    /** Negative for a value that is not plain data. */
    private static long plainSize(@Nullable Object value) {
        if (!(value instanceof PhpArray array)) {
            return value instanceof Counted
                    ? -1
                    : OVERHEAD + (value instanceof PhpString string ? (long) string.length() : 0);
        }
        long size = OVERHEAD;
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            long element = plainSize(array.elementAt(at));
            if (element < 0) {
                return -1;
            }
            size += element + (array.nameAt(at) == null ? 0 : array.nameAt(at).length());
        }
        return size;
    }

    static @Nullable Object literal(@Nullable Object value) {
        if (value instanceof PhpString string) {
            return PhpString.wrap(string.toByteArray()).freeze();
        }
        if (!(value instanceof PhpArray array) || array.isImmortal()) {
            return value;
        }
        PhpArray copy = new PhpArray(array.size());
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            copy.put(literal(array.keyAt(at)), literal(array.valueAt(at)));
        }
        return copy.makeImmortal();
    }

    @Nullable
    Object get() {
        return serialized ? Unserializer.unserialize((PhpString) value, PhpArray.EMPTY) : value;
    }
}
