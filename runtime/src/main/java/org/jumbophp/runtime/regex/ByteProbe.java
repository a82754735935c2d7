package org.jumbophp.runtime.regex;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.ByteWords;

/** Tests eight bytes at once for a class that is a few ranges of ASCII. It may also mark some that the class lacks. */
final class ByteProbe {
    private static final int RANGES = 3;
    private static final int CASE_BIT = 0x20;
    private static final int ASCII_END = 0x80;

    private final long folded;
    private final long beyondAscii;
    // For each range, what carries a byte into its top bit once it has reached the range, and once it has passed it.
    private final long reaches1;
    private final long passes1;
    private final long reaches2;
    private final long passes2;
    private final long reaches3;
    private final long passes3;

    private ByteProbe(int fold, boolean holdsBeyondAscii, long[] addends) {
        folded = fold * ByteWords.ONES;
        beyondAscii = holdsBeyondAscii ? ByteWords.MARKS : 0;
        reaches1 = addends[0];
        passes1 = addends[1];
        reaches2 = addends[2];
        passes2 = addends[3];
        reaches3 = addends[4];
        passes3 = addends[5];
    }

    /** Null for a class of too many ranges, even with the two cases of letters taken as one. */
    static @Nullable ByteProbe of(ByteClass bytes) {
        ByteProbe exact = of(bytes, 0);
        return exact != null ? exact : of(bytes, CASE_BIT);
    }

    private static @Nullable ByteProbe of(ByteClass bytes, int fold) {
        long[] addends = new long[2 * RANGES];
        int edges = 0;
        for (int value = 0; value <= ASCII_END; value++) {
            boolean held = value < ASCII_END
                    && (value & fold) == fold
                    && (bytes.contains(value) || bytes.contains(value & ~fold));
            if (held == (edges % 2 == 0)) {
                if (edges == addends.length) {
                    return null;
                }
                addends[edges++] = (ASCII_END - value) * ByteWords.ONES;
            }
        }
        return new ByteProbe(fold, bytes.next(ASCII_END, true) < ByteClass.END, addends);
    }

    /** The first position that this marks, and whose next byte another probe marks if there is one; or the end. */
    int skip(@Nullable ByteProbe following, byte[] subject, int from, int end) {
        int at = following == null ? skipWords(subject, from, end) : skipWords(following, subject, from, end);
        long marks = mark(ByteWords.at(subject, at));
        if (following != null) {
            marks &= following.mark(ByteWords.at(subject, at + 1));
        }
        return Math.min(at + ByteWords.firstMarked(marks), end);
    }

    private int skipWords(byte[] subject, int from, int end) {
        int at = from;
        int stop = ByteWords.wholeUntil(subject, end);
        while (at < stop && mark(ByteWords.whole(subject, at)) == 0) {
            at += Long.BYTES;
        }
        return at;
    }

    private int skipWords(ByteProbe following, byte[] subject, int from, int end) {
        int at = from;
        int stop = Math.min(end, subject.length - Long.BYTES);
        while (at < stop
                && (mark(ByteWords.whole(subject, at)) & following.mark(ByteWords.whole(subject, at + 1))) == 0) {
            at += Long.BYTES;
        }
        return at;
    }

    private long mark(long word) {
        long low = word & ~ByteWords.MARKS | folded;
        // The ranges are in order and apart, so a byte is in one when it has crossed an odd number of edges.
        long inside = (low + reaches1)
                ^ (low + passes1)
                ^ (low + reaches2)
                ^ (low + passes2)
                ^ (low + reaches3)
                ^ (low + passes3);
        return (inside & ~word & ByteWords.MARKS) | (word & beyondAscii);
    }
}
