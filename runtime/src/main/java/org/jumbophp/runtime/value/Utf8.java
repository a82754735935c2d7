package org.jumbophp.runtime.value;

/** Reads UTF-8 strictly: no overlong forms, no surrogates and nothing past U+10FFFF. */
public final class Utf8 {
    public static final int INVALID = -1;
    public static final int REPLACEMENT = 0xFFFD;

    private Utf8() {}

    /** The code point that starts at an index before {@code end}, or INVALID. */
    public static int decode(byte[] bytes, int at, int end) {
        int lead = bytes[at] & 0xFF;
        if (lead < 0x80) {
            return lead;
        }
        int length = announcedLength(lead);
        if (length == 1 || length > end - at) {
            return INVALID;
        }
        int codePoint = lead & (0x7F >> length);
        for (int i = 1; i < length; i++) {
            if (!isContinuation(bytes[at + i])) {
                return INVALID;
            }
            codePoint = codePoint << 6 | bytes[at + i] & 0x3F;
        }
        return length(codePoint) == length && isScalar(codePoint) ? codePoint : INVALID;
    }

    /** How much of a malformed sequence PHP skips: up to its announced length, or the next byte that may start one. */
    public static int malformedLength(byte[] bytes, int at, int end) {
        int limit = Math.min(announcedLength(bytes[at] & 0xFF), end - at);
        int length = 1;
        while (length < limit && bytes[at + length] < 0 && announcedLength(bytes[at + length] & 0xFF) == 1) {
            length++;
        }
        return length;
    }

    /** Writes a code point at an index, and returns the index after it. */
    public static int encode(int codePoint, byte[] target, int at) {
        int following = length(codePoint) - 1;
        target[at] = (byte) (following == 0 ? codePoint : 0xFF80 >> following | codePoint >> 6 * following);
        for (int i = 1; i <= following; i++) {
            target[at + i] = (byte) (0x80 | codePoint >> 6 * (following - i) & 0x3F);
        }
        return at + following + 1;
    }

    /** How many bytes a code point takes. */
    public static int length(int codePoint) {
        return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
    }

    /** The length of the sequence that a byte from 0 to 255 starts, or 1 when it starts none. */
    public static int announcedLength(int lead) {
        return lead < 0xC2 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF5 ? 4 : 1;
    }

    public static boolean isContinuation(int value) {
        return (value & 0xC0) == 0x80;
    }

    /** Whether UTF-8 can hold the number. */
    public static boolean isScalar(long codePoint) {
        return codePoint >= 0 && codePoint <= Character.MAX_CODE_POINT && (codePoint & ~0x7FF) != 0xD800;
    }

    /** Where the first malformed sequence starts, or {@code end}. */
    public static int validUntil(byte[] bytes, int from, int end) {
        int at = asciiUntil(bytes, from, end);
        while (at < end) {
            int codePoint = decode(bytes, at, end);
            if (codePoint == INVALID) {
                break;
            }
            at += length(codePoint);
            at = at < end && bytes[at] < 0 ? at : asciiUntil(bytes, at, end);
        }
        return at;
    }

    /** Where the first byte past 127 is, or {@code end}. */
    public static int asciiUntil(byte[] bytes, int from, int end) {
        int at = from;
        for (int stop = ByteWords.wholeUntil(bytes, end); at < stop; at += Long.BYTES) {
            long marks = ByteWords.whole(bytes, at) & ByteWords.MARKS;
            if (marks != 0) {
                return Math.min(at + ByteWords.firstMarked(marks), end);
            }
        }
        return at >= end ? end : Math.min(at + ByteWords.plainLength(ByteWords.at(bytes, at), 0), end);
    }
}
