package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;

/** The offset and length rules of {@code substr} and {@code array_slice}: a negative one counts from the end. */
final class Slices {
    private Slices() {}

    static int start(int size, long offset) {
        return (int) (offset < 0 ? Math.max(offset + size, 0) : Math.min(offset, size));
    }

    static int end(int size, int start, @Nullable Long length) {
        if (length == null) {
            return size;
        }
        return (int) (length < 0 ? Math.max(size + length, start) : start + Math.min(length, size - start));
    }
}
