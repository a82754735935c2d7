package org.jumbophp.runtime.regex;

import org.jumbophp.runtime.value.Utf8;

/** What ends a line. */
enum Newline {
    LF,
    CR,
    CRLF,
    ANYCRLF,
    ANY,
    NUL;

    /** The length of the newline at a position, or 0. */
    int lengthAt(byte[] text, int at, int end, boolean utf) {
        if (at >= end) {
            return 0;
        } else if (hasPair() && text[at] == '\r' && at + 1 < end && text[at + 1] == '\n') {
            return 2;
        }
        int c = utf ? Utf8.decode(text, at, end) : text[at] & 0xFF;
        return !isSingle(c) ? 0 : utf ? Utf8.length(c) : 1;
    }

    boolean endsAt(byte[] text, int at, int end, boolean utf) {
        for (int length = 1; length <= 3 && length <= at; length++) {
            if (lengthAt(text, at - length, at, utf) == length) {
                return this == CR || text[at - 1] != '\r' || at == end || text[at] != '\n';
            }
        }
        return false;
    }

    boolean hasPair() {
        return this == CRLF || this == ANYCRLF || this == ANY;
    }

    /** The characters that are a newline on their own. */
    CharacterSet singles() {
        return switch (this) {
            case LF -> CharacterSet.ofRanges('\n', '\n');
            case CR -> CharacterSet.ofRanges('\r', '\r');
            case NUL -> CharacterSet.ofRanges(0, 0);
            case CRLF -> new CharacterSet();
            case ANYCRLF -> CharacterSet.ofRanges('\n', '\n', '\r', '\r');
            case ANY -> NamedSets.verticalSpace();
        };
    }

    private boolean isSingle(int c) {
        return switch (this) {
            case LF -> c == '\n';
            case CR -> c == '\r';
            case NUL -> c == 0;
            case CRLF -> false;
            case ANYCRLF -> c == '\n' || c == '\r';
            case ANY -> (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
        };
    }
}
