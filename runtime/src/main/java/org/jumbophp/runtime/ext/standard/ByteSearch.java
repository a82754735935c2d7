package org.jumbophp.runtime.ext.standard;

import java.nio.charset.StandardCharsets;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.PhpString;

/** Finds one string in another. */
public final class ByteSearch {
    /** Nearer than this, a search by words is faster than setting up the JDK's vector search. */
    private static final int NEAR = 1024;

    private static final int MAX_WINDOW = 16 * 1024;
    private static final int CASE_BIT = 0x20;

    private ByteSearch() {}

    public static int indexOf(PhpString haystack, PhpString needle, int from) {
        return indexOf(haystack, needle, from, haystack.length());
    }

    /** The first match that lies wholly within a range, or -1. */
    public static int indexOf(PhpString haystack, PhpString needle, int from, int to) {
        int size = needle.length();
        if (size == 0 || size > to - from) {
            return size <= to - from ? from : -1;
        }
        int offset = haystack.offset();
        byte[] bytes = haystack.storage();
        int start = offset + from;
        int stop = offset + to - size + 1;
        int nearStop = stop - start < 2 * NEAR ? stop : start + NEAR;
        int found = size == 1
                ? ByteWords.indexOf(bytes, needle.byteAt(0), start, nearStop)
                : indexOfNear(bytes, needle.bytes(), size, start, nearStop);
        if (found == nearStop) {
            found = nearStop == stop ? -1 : indexOfFar(bytes, needle, nearStop, offset + to);
        }
        return found < 0 ? -1 : found - offset;
    }

    /** Tries the starts at which both the first and the last byte are right. Gives {@code stop} if none matches. */
    private static int indexOfNear(byte[] bytes, byte[] wanted, int size, int from, int stop) {
        int at = skipToEnds(bytes, wanted[0], wanted[size - 1], size - 1, 0, from, stop);
        while (at < stop && !ByteWords.equal(bytes, at, wanted, 0, size)) {
            at = skipToEnds(bytes, wanted[0], wanted[size - 1], size - 1, 0, at + 1, stop);
        }
        return at;
    }

    /** Where one byte next stands at a distance before another, but for some bits. Gives {@code stop} if nowhere. */
    private static int skipToEnds(
            byte[] bytes, int first, int last, int distance, int ignoredBits, int from, int stop) {
        long ignored = ignoredBits * ByteWords.ONES;
        long firsts = (first & 0xFF) * ByteWords.ONES;
        long lasts = (last & 0xFF) * ByteWords.ONES;
        int at = from;
        for (int end = ByteWords.wholeUntil(bytes, stop + distance) - distance; at < end; at += Long.BYTES) {
            long difference = (ByteWords.whole(bytes, at) ^ firsts) | (ByteWords.whole(bytes, at + distance) ^ lasts);
            long marks = ByteWords.markEqual(difference & ~ignored, 0);
            if (marks != 0) {
                return Math.min(at + ByteWords.firstMarked(marks), stop);
            }
        }
        long difference = (ByteWords.at(bytes, at) ^ firsts) | (ByteWords.at(bytes, at + distance) ^ lasts);
        return Math.min(at + ByteWords.firstMarked(ByteWords.markEqual(difference & ~ignored, 0)), stop);
    }

    /** Only String has a vector search. Its windows grow, so the copying stays in proportion to the distance. */
    private static int indexOfFar(byte[] bytes, PhpString needle, int from, int to) {
        String wanted = needle.toString();
        int size = wanted.length();
        int start = from;
        for (int step = 2 * NEAR; start <= to - size; step = Math.min(step * 2, MAX_WINDOW)) {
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
        if (size == 0) {
            return to >= from ? to : -1;
        }
        byte[] bytes = haystack.bytes();
        byte[] wanted = needle.bytes();
        int at = to - size + 1;
        do {
            at = ByteWords.lastIndexOf(bytes, wanted[0], from, at);
        } while (at >= 0 && !ByteWords.equal(bytes, at, wanted, 0, size));
        return at;
    }

    /** As {@link #indexOf(PhpString, PhpString, int)}, ignoring the case of ASCII letters. */
    public static int indexOfIgnoringCase(PhpString haystack, PhpString needle, int from) {
        int size = needle.length();
        int stop = haystack.length() - size + 1;
        if (size == 0) {
            return from < stop ? from : -1;
        }
        byte[] bytes = haystack.bytes();
        byte[] wanted = needle.bytes();
        for (int at = from; at < stop; at++) {
            at = skipToEnds(bytes, wanted[0], wanted[size - 1], size - 1, CASE_BIT, at, stop);
            if (at < stop && StringCase.lengthAlike(bytes, at, wanted, size) == size) {
                return at;
            }
        }
        return -1;
    }
}
