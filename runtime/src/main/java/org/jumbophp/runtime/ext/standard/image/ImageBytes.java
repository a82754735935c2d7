package org.jumbophp.runtime.ext.standard.image;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.value.PhpString;

/** The start of an image, read from its stream as far as it is looked at. */
final class ImageBytes {
    private final @Nullable Stream source;
    private PhpString bytes;
    boolean littleEndian;

    /** The image ends before something that its format promises. */
    static final class Truncated extends Exception {
        private static final long serialVersionUID = 1L;
    }

    ImageBytes(PhpString bytes, @Nullable Stream source) {
        this.bytes = bytes;
        this.source = source;
    }

    boolean has(long end) {
        while (source != null && bytes.length() < end) {
            PhpString more = source.read(Stream.DEFAULT_CHUNK_SIZE);
            if (more == null || more.isEmpty()) {
                break;
            }
            bytes = bytes.append(more);
        }
        return end >= 0 && bytes.length() >= end;
    }

    boolean matches(long at, String text) {
        return has(at + text.length()) && bytes.matchesAt((int) at, PhpString.of(text));
    }

    /** As much of the range as there is. */
    PhpString slice(long from, long to) {
        return bytes.substring((int) Math.min(from, has(to) ? to : bytes.length()), (int) Math.min(to, bytes.length()));
    }

    long number(long at, int size) throws Truncated {
        if (at < 0 || !has(at + size)) {
            throw new Truncated();
        }
        long value = 0;
        for (int i = 0; i < size; i++) {
            value = value << 8 | bytes.byteAt((int) at + (littleEndian ? size - 1 - i : i));
        }
        return value;
    }
}
