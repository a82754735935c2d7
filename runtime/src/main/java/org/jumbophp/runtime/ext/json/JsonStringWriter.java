package org.jumbophp.runtime.ext.json;

import java.util.Arrays;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;

/** Quotes and escapes strings. */
final class JsonStringWriter {
    private static final int LINE_SEPARATOR = 0x2028;
    private static final int PARAGRAPH_SEPARATOR = 0x2029;

    /** For each byte, the flags that make it special, with ALWAYS and SLASH beside the JSON_HEX ones. */
    private static final byte[] SPECIAL = new byte[256];

    private static final int ALWAYS = 16;
    private static final int SLASH = JsonFlags.JSON_UNESCAPED_SLASHES;

    static {
        Arrays.fill(SPECIAL, 0, ' ', (byte) ALWAYS);
        Arrays.fill(SPECIAL, 0x80, 0x100, (byte) ALWAYS);
        SPECIAL['"'] = ALWAYS;
        SPECIAL['\\'] = ALWAYS;
        SPECIAL['/'] = SLASH;
        SPECIAL['<'] = JsonFlags.JSON_HEX_TAG;
        SPECIAL['>'] = JsonFlags.JSON_HEX_TAG;
        SPECIAL['&'] = JsonFlags.JSON_HEX_AMP;
        SPECIAL['\''] = JsonFlags.JSON_HEX_APOS;
    }

    private final ByteBuilder out;
    private final int flags;
    private final int specialMask;

    JsonStringWriter(ByteBuilder out, int flags) {
        this.out = out;
        this.flags = flags;
        specialMask = (flags ^ SLASH) | ALWAYS;
    }

    /** Writes nothing, and returns false, for malformed UTF-8 that the flags do not forgive. */
    boolean write(PhpString string) {
        byte[] bytes = string.bytes();
        int end = string.length();
        int checkpoint = out.length();
        out.append('"');
        int at = 0;
        while (true) {
            int from = at;
            while (at < end && (SPECIAL[bytes[at] & 0xFF] & specialMask) == 0) {
                at++;
            }
            out.append(bytes, from, at);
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
        switch (c) {
            case '"' -> out.append((flags & JsonFlags.JSON_HEX_QUOT) != 0 ? "\\u0022" : "\\\"");
            case '\\', '/' -> out.append('\\').append(c);
            case '\b' -> out.append("\\b");
            case '\f' -> out.append("\\f");
            case '\n' -> out.append("\\n");
            case '\r' -> out.append("\\r");
            case '\t' -> out.append("\\t");
            case '<' -> out.append("\\u003C");
            case '>' -> out.append("\\u003E");
            default -> writeUnit(c);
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
        out.append('\\').append('u');
        for (int shift = 12; shift >= 0; shift -= 4) {
            out.append(Character.forDigit(unit >> shift & 0xF, 16));
        }
    }
}
