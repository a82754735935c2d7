package org.jumbophp.runtime.ext.mbstring;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;

/** Remembers where the last slice of a UTF-8 string started, so that a loop over its characters takes linear time. */
final class CharacterCursor {
    private static final int SHORT = 256;

    private PhpString string = PhpString.EMPTY;
    private @Nullable Boolean isValid;
    private long index;
    private int offset;

    /** Whether it can find the string's characters. That reads all of it, which a long one repays only when it comes again. */
    @SuppressWarnings("ReferenceEquality") // Comparing contents would cost as much as counting characters.
    boolean accepts(PhpString text) {
        if (text != string) {
            string = text;
            isValid = null;
            index = 0;
            offset = 0;
            if (text.length() > SHORT) {
                return false;
            }
        }
        if (isValid == null) {
            isValid = text.isUtf8();
        }
        return isValid;
    }

    /** Some characters of the string that it has just accepted. */
    PhpString slice(long start, long length) {
        int end = string.length();
        if (string.isAscii()) {
            int from = (int) Math.min(start, end);
            return string.substring(from, from + (int) Math.min(length, end - from));
        }
        if (start < index / 2) {
            index = 0;
            offset = 0;
        }
        for (; index > start; index--) {
            do {
                offset--;
            } while (Utf8.isContinuation(string.byteAt(offset)));
        }
        int from = MbSlices.skip(Encodings.UTF_8, string, offset, start - index);
        if (from < end) {
            index = start;
            offset = from;
        }
        return string.substring(from, MbSlices.skip(Encodings.UTF_8, string, from, length));
    }
}
