package org.jumbophp.runtime.ext.standard;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpString;

/**
 * What {@code strtr} makes of two strings. They are nearly always literals, so requests share the recent ones.
 *
 * @param changes by byte, what to XOR it with
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ByteMap(PhpString from, PhpString to, byte[] changes) {
    private static final int BYTES = 256;
    /** Threads may race on an entry. */
    private static final @Nullable ByteMap[] RECENT = new ByteMap[32];

    static ByteMap of(PhpString from, PhpString to) {
        int pairs = Math.min(from.length(), to.length());
        int slot = (from.hashCode() + 3 * to.hashCode()) & (RECENT.length - 1);
        ByteMap map = RECENT[slot];
        if (map != null && map.from.contentEquals(from) && map.to.contentEquals(to)) {
            return map;
        }
        byte[] changes = new byte[BYTES];
        for (int i = 0; i < pairs; i++) {
            changes[from.byteAt(i)] = (byte) (from.byteAt(i) ^ to.byteAt(i));
        }
        map = new ByteMap(from.freeze(), to.freeze(), changes);
        if (Math.max(from.length(), to.length()) <= BYTES) {
            RECENT[slot] = map;
        }
        return map;
    }

    PhpString apply(PhpString string) {
        byte[] bytes = string.bytes();
        int length = string.length();
        int first = 0;
        while (first < length && changes[bytes[first] & 0xFF] == 0) {
            first++;
        }
        if (first == length) {
            return string;
        }
        byte[] result = Arrays.copyOf(bytes, Math.max(length, Long.BYTES));
        for (int i = first; i < length; i++) {
            result[i] ^= changes[bytes[i] & 0xFF];
        }
        return PhpString.wrap(result, length);
    }
}
