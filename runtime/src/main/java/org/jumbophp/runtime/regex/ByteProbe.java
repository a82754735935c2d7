package org.jumbophp.runtime.regex;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.ByteWords;

/** Tests eight bytes at once for two ranges that cover a class of bytes. So it may also mark some that the class lacks. */
final class ByteProbe {
    private static final int CASE_BIT = 0x20;
    private static final int ASCII_END = 0x80;
    /** How many more of the letters and spaces that fill most text a probe may mark than its class has. */
    private static final int MAX_EXTRA_COMMON = 2;

    private final long folded;
    private final long beyondAscii;
    // For each range, what carries a byte into its top bit once it has reached the range, and once it has passed it.
    private final long reachesFirst;
    private final long passesFirst;
    private final long reachesSecond;
    private final long passesSecond;

    private ByteProbe(int fold, boolean holdsBeyondAscii, int least, int gapStart, int gapEnd, int end) {
        folded = fold * ByteWords.ONES;
        beyondAscii = holdsBeyondAscii ? ByteWords.MARKS : 0;
        reachesFirst = (ASCII_END - least) * ByteWords.ONES;
        passesFirst = (ASCII_END - gapStart) * ByteWords.ONES;
        reachesSecond = (ASCII_END - gapEnd) * ByteWords.ONES;
        passesSecond = (ASCII_END - end) * ByteWords.ONES;
    }

    /** Null if two ranges would mark too much, even with the two cases of letters taken as one. */
    static @Nullable ByteProbe of(ByteClass bytes) {
        ByteProbe exact = of(bytes, 0);
        return exact != null ? exact : of(bytes, CASE_BIT);
    }

    /** Covers everything from the first member to the last, but for the gap that holds the most text. */
    private static @Nullable ByteProbe of(ByteClass bytes, int fold) {
        int least = -1;
        int end = 0;
        int gapStart = 0;
        int gapEnd = 0;
        int extra = 0;
        for (int value = 0; value < ASCII_END; value++) {
            if ((value & fold) != fold || !(bytes.contains(value) || bytes.contains(value & ~fold))) {
                continue;
            } else if (least < 0) {
                least = value;
                gapStart = value;
                gapEnd = value;
            } else if (value > end) {
                int common = countCommon(end, value);
                extra += common;
                if (common * ASCII_END + value - end > countCommon(gapStart, gapEnd) * ASCII_END + gapEnd - gapStart) {
                    gapStart = end;
                    gapEnd = value;
                }
            }
            extra += bytes.contains(value) ? 0 : countCommon(value, value + 1);
            end = value + 1;
        }
        if (extra - countCommon(gapStart, gapEnd) > MAX_EXTRA_COMMON) {
            return null;
        }
        return new ByteProbe(
                fold, bytes.next(ASCII_END, true) < ByteClass.END, Math.max(least, 0), gapStart, gapEnd, end);
    }

    private static int countCommon(int from, int to) {
        int letters = Math.max(0, Math.min(to, 'z' + 1) - Math.max(from, 'a'));
        return from <= ' ' && ' ' < to ? letters + MAX_EXTRA_COMMON : letters;
    }

    /** The first position that this marks, and whose next byte another probe marks if there is one; or the end. */
    int skip(@Nullable ByteProbe following, byte[] subject, int from, int end) {
        int at = from;
        int stop = Math.min(end, subject.length - Long.BYTES);
        if (following == null) {
            for (; at < stop; at += Long.BYTES) {
                long marks = mark(ByteWords.whole(subject, at)) & ByteWords.MARKS;
                if (marks != 0) {
                    return Math.min(at + ByteWords.firstMarked(marks), end);
                }
            }
        } else {
            for (; at < stop; at += Long.BYTES) {
                long marks = mark(ByteWords.whole(subject, at))
                        & following.mark(ByteWords.whole(subject, at + 1))
                        & ByteWords.MARKS;
                if (marks != 0) {
                    return Math.min(at + ByteWords.firstMarked(marks), end);
                }
            }
        }
        long marks = mark(ByteWords.at(subject, at))
                & (following == null ? -1 : following.mark(ByteWords.at(subject, at + 1)));
        return Math.min(at + ByteWords.firstMarked(marks & ByteWords.MARKS), end);
    }

    /** Only the top bit of each byte has meaning. A byte is in a range when it has crossed an odd number of edges. */
    private long mark(long word) {
        long low = (word & ~ByteWords.MARKS) | folded;
        return ((low + reachesFirst) ^ (low + passesFirst) ^ (low + reachesSecond) ^ (low + passesSecond))
                | (word & beyondAscii);
    }
}
