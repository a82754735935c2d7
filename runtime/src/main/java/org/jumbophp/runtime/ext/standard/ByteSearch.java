package org.jumbophp.runtime.ext.standard;

import java.nio.charset.StandardCharsets;
import org.jumbophp.runtime.value.PhpString;

/** Finds one string in another. */
public final class ByteSearch {
    /** Nearer than this, a plain loop is faster than setting up the JDK's vector search. */
    private static final int NEAR = 96;

    private static final int MAX_WINDOW = 16 * 1024;

    private ByteSearch() {}

    public static int indexOf(PhpString haystack, PhpString needle, int from) {
        return indexOf(haystack, needle, from, haystack.length());
    }

    /** The first match that lies wholly within a range, or -1. */
    public static int indexOf(PhpString haystack, PhpString needle, int from, int to) {
        int size = needle.length();
        if (size == 0) {
            return from <= to ? from : -1;
        }
        byte[] bytes = haystack.bytes();
        byte[] wanted = needle.bytes();
        int lastStart = to - size;
        int nearEnd = lastStart - from < 2 * NEAR ? lastStart : from + NEAR;
        byte first = wanted[0];
        for (int at = skipTo(bytes, first, from, nearEnd + 1);
                at <= nearEnd;
                at = skipTo(bytes, first, at + 1, nearEnd + 1)) {
            if (matches(bytes, at, wanted, size)) {
                return at;
            }
        }
        return nearEnd < lastStart ? indexOfFar(bytes, needle, nearEnd + 1, to) : -1;
    }

    /** Only String has a vector search. Its windows grow, so the copying stays in proportion to the distance. */
    private static int indexOfFar(byte[] bytes, PhpString needle, int from, int to) {
        String wanted = needle.toString();
        int size = wanted.length();
        int start = from;
        for (int step = 4 * NEAR; start <= to - size; step = Math.min(step * 2, MAX_WINDOW)) {
            int length = (int) Math.min(Math.max(step, size) + size - 1L, to - start);
            String window = new String(bytes, start, length, StandardCharsets.ISO_8859_1);
            int found = size == 1 ? window.indexOf(wanted.charAt(0)) : window.indexOf(wanted);
            if (found >= 0) {
                return start + found;
            }
            start += length - size + 1;
        }
        return -1;
    }

    /** The last match that lies wholly within a range, or -1. */
    public static int lastIndexOf(PhpString haystack, PhpString needle, int from, int to) {
        int size = needle.length();
        byte[] bytes = haystack.bytes();
        byte[] wanted = needle.bytes();
        int at = to - size;
        if (size == 0) {
            return at >= from ? at : -1;
        }
        while (at >= from) {
            if (at - from >= Words.WORTHWHILE) {
                at = Words.skipBack(bytes, from, at + 1, wanted[0]) - 1;
            }
            for (int stop = Math.max(from, at - 15); at >= stop; at--) {
                if (bytes[at] == wanted[0] && matches(bytes, at, wanted, size)) {
                    return at;
                }
            }
        }
        return -1;
    }

    private static boolean matches(byte[] bytes, int at, byte[] wanted, int size) {
        for (int i = size - 1; i > 0; i--) {
            if (bytes[at + i] != wanted[i]) {
                return false;
            }
        }
        return true;
    }

    /** As {@link #indexOf(PhpString, PhpString, int)}, ignoring the case of ASCII letters. */
    public static int indexOfIgnoringCase(PhpString haystack, PhpString needle, int from) {
        PhpString wanted = StringCase.lower(needle);
        int size = wanted.length();
        int start = from;
        byte[] bytes = haystack.bytes();
        byte[] lower = wanted.bytes();
        // Letters differ from their other case in this bit alone.
        int first = size == 0 ? 0 : lower[0] | 0x20;
        for (int nearEnd = Math.min(haystack.length() - size, from + NEAR); start <= nearEnd; start++) {
            if (size == 0 || ((bytes[start] | 0x20) == first && matchesIgnoringCase(bytes, start, lower, size))) {
                return start;
            }
        }
        for (int step = 4 * NEAR; start <= haystack.length() - size; step = Math.min(step * 2, MAX_WINDOW)) {
            int end = (int) Math.min((long) start + Math.max(step, size) + size, haystack.length());
            int found = indexOf(StringCase.lower(haystack.substring(start, end)), wanted, 0);
            if (found >= 0) {
                return start + found;
            }
            start = end - size + 1;
        }
        return -1;
    }

    /** A loop with nothing else in it, which the JIT unrolls. */
    private static int skipTo(byte[] bytes, byte wanted, int from, int to) {
        for (int at = from; at < to; at++) {
            if (bytes[at] == wanted) {
                return at;
            }
        }
        return to;
    }

    private static boolean matchesIgnoringCase(byte[] bytes, int at, byte[] lower, int size) {
        for (int i = 0; i < size; i++) {
            if (Ascii.lower(bytes[at + i] & 0xFF) != (lower[i] & 0xFF)) {
                return false;
            }
        }
        return true;
    }
}
