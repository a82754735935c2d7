package org.jumbophp.runtime.ext.json;

import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;

/** Quotes and escapes strings. */
final class JsonStringWriter {
    private static final int LINE_SEPARATOR = 0x2028;
    private static final int PARAGRAPH_SEPARATOR = 0x2029;

    private static final int MARKUP_FLAGS = JsonFlags.JSON_HEX_TAG | JsonFlags.JSON_HEX_AMP | JsonFlags.JSON_HEX_APOS;

    /** By byte: what follows the backslash in its short escape, or 0. */
    private static final byte[] ESCAPE_LETTERS = new byte[128];

    static {
        for (int i = 0; i < JsonScanner.ESCAPED.length(); i++) {
            ESCAPE_LETTERS[JsonScanner.ESCAPED.charAt(i)] = (byte) JsonScanner.ESCAPE_LETTERS.charAt(i);
        }
    }

    private final ByteBuilder out;
    private final int flags;
    /** Slashes if they need an escape, and otherwise other bytes that do. */
    private final long slashes;

    JsonStringWriter(ByteBuilder out, int flags) {
        this.out = out;
        this.flags = flags;
        slashes = ((flags & JsonFlags.JSON_UNESCAPED_SLASHES) == 0 ? '/' : '"') * ByteWords.ONES;
    }

    private int plainLength(long word) {
        long hints = JsonScanner.hintSpecial(word) | ByteWords.hintEqual(word ^ slashes, 0);
        return ByteWords.plainLength(word, (flags & MARKUP_FLAGS) == 0 ? hints : hints | hintMarkup(word));
    }

    private long hintMarkup(long word) {
        return ((flags & JsonFlags.JSON_HEX_TAG) == 0
                        ? 0
                        : ByteWords.hintEqual(word, '<') | ByteWords.hintEqual(word, '>'))
                | ((flags & JsonFlags.JSON_HEX_AMP) == 0 ? 0 : ByteWords.hintEqual(word, '&'))
                | ((flags & JsonFlags.JSON_HEX_APOS) == 0 ? 0 : ByteWords.hintEqual(word, '\''));
    }

    /** Copies what needs no escape, and returns where that ends. */
    private int copyPlain(byte[] bytes, int from, int end) {
        byte[] target = out.storageFor(end - from);
        int shift = out.end() - from;
        for (int at = from; ; at += Long.BYTES) {
            long word = ByteWords.at(bytes, at);
            ByteWords.write(target, at + shift, word);
            int plain = plainLength(word);
            if (plain < Long.BYTES || end - at <= Long.BYTES) {
                int stop = Math.min(at + plain, end);
                out.setEnd(stop + shift);
                return stop;
            }
        }
    }

    /** Writes nothing, and returns false, for malformed UTF-8 that the flags do not forgive. */
    boolean write(PhpString string) {
        byte[] bytes = string.bytes();
        int end = string.length();
        long first = ByteWords.at(bytes, 0);
        // Most keys are one plain word.
        if (end <= Long.BYTES && plainLength(first) >= end) {
            byte[] target = out.storageFor(end + 2);
            int at = out.end();
            target[at] = '"';
            ByteWords.write(target, at + 1, first);
            target[at + end + 1] = '"';
            out.setEnd(at + end + 2);
            return true;
        }
        return write(bytes, end);
    }

    private boolean write(byte[] bytes, int end) {
        int checkpoint = out.length();
        out.append('"');
        int at = 0;
        while (true) {
            at = at < end && bytes[at] < 0 ? at : copyPlain(bytes, at, end);
            if (at == end) {
                out.append('"');
                return true;
            } else if (bytes[at] >= 0) {
                escape(bytes[at++]);
                continue;
            }
            int codePoint = Utf8.decode(bytes, at, end);
            if (codePoint != Utf8.INVALID) {
                writeNonAscii(codePoint);
                at += Utf8.length(codePoint);
            } else if (forgiveMalformed()) {
                at += Utf8.malformedLength(bytes, at, end);
            } else {
                out.truncate(checkpoint);
                return false;
            }
        }
    }

    private boolean forgiveMalformed() {
        if ((flags & JsonFlags.JSON_INVALID_UTF8_IGNORE) != 0) {
            return true;
        } else if ((flags & JsonFlags.JSON_INVALID_UTF8_SUBSTITUTE) != 0) {
            writeNonAscii(Utf8.REPLACEMENT);
            return true;
        }
        return false;
    }

    private void escape(int c) {
        int letter = c == '"' && (flags & JsonFlags.JSON_HEX_QUOT) != 0 ? 0 : ESCAPE_LETTERS[c];
        if (letter != 0) {
            out.appendWord('\\' | letter << Byte.SIZE, 2);
        } else if (c == '<' || c == '>') {
            out.append(c == '<' ? "\\u003C" : "\\u003E");
        } else {
            writeUnit(c);
        }
    }

    private void writeNonAscii(int codePoint) {
        boolean endsLine = codePoint == LINE_SEPARATOR || codePoint == PARAGRAPH_SEPARATOR;
        if ((flags & JsonFlags.JSON_UNESCAPED_UNICODE) != 0
                && (!endsLine || (flags & JsonFlags.JSON_UNESCAPED_LINE_TERMINATORS) != 0)) {
            out.appendCodePoint(codePoint);
        } else if (Character.isBmpCodePoint(codePoint)) {
            writeUnit(codePoint);
        } else {
            writeUnit(Character.highSurrogate(codePoint));
            writeUnit(Character.lowSurrogate(codePoint));
        }
    }

    private void writeUnit(int unit) {
        long word = 0;
        for (int shift = 0; shift < Character.SIZE; shift += 4) {
            word = word << Byte.SIZE | "0123456789abcdef".charAt(unit >> shift & 0xF);
        }
        out.appendWord('\\' | 'u' << Byte.SIZE | word << Character.SIZE, 6);
    }
}
