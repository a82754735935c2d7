package org.jumbophp.runtime.ext.standard.stream;

import java.util.Arrays;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.PhpString;

/** Bytes that a stream has fetched and the script has not read: those from {@code start} to {@code end}. */
final class ReadBuffer {
    private static final byte[] NONE = {};

    byte[] bytes = NONE;
    int start;
    int end;

    int available() {
        return end - start;
    }

    void clear() {
        start = 0;
        end = 0;
    }

    /** Makes room for more at the end. */
    void reserve(int extra) {
        int kept = available();
        if (kept == 0) {
            clear();
        }
        if (bytes.length - end < extra) {
            boolean fits = bytes.length - kept >= extra && start >= kept;
            byte[] target = fits ? bytes : PhpString.allocate(Math.max((long) kept + extra, 2L * kept));
            System.arraycopy(bytes, start, target, 0, kept);
            bytes = target;
            start = 0;
            end = kept;
        }
    }

    void append(PhpString piece) {
        reserve(piece.length());
        System.arraycopy(piece.bytes(), 0, bytes, end, piece.length());
        end += piece.length();
    }

    int moveTo(byte[] target, int offset, int wanted) {
        int count = Math.min(wanted, available());
        System.arraycopy(bytes, start, target, offset, count);
        start += count;
        return count;
    }

    PhpString take(int count) {
        start += count;
        return PhpString.copyOf(bytes, start - count, start);
    }

    /** Searches between two distances from the start, and gives a distance or -1. */
    int indexOf(int value, int from, int to) {
        int found = ByteWords.indexOf(bytes, value, start + from, start + to) - start;
        return found < to ? found : -1;
    }

    int indexOf(PhpString part, int from, int to) {
        int length = part.length();
        int at = indexOf(part.byteAt(0), from, to - length + 1);
        while (at >= 0 && !Arrays.equals(bytes, start + at, start + at + length, part.bytes(), 0, length)) {
            at = indexOf(part.byteAt(0), at + 1, to - length + 1);
        }
        return at;
    }
}
