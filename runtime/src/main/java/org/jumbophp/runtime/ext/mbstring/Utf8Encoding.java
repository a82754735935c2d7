package org.jumbophp.runtime.ext.mbstring;

import java.io.Writer;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;

/** UTF-8. Each maximal part of a malformed sequence is one error, as the WHATWG asks. */
final class Utf8Encoding extends Encoding {
    Utf8Encoding() {
        super("UTF-8 UTF-8 utf8");
    }

    @Override
    void decode(byte[] bytes, int end, CodePoints text) {
        int at = 0;
        while (at < end) {
            int c = bytes[at] >= 0 ? bytes[at] : Utf8.decode(bytes, at, end);
            text.add(c);
            at += c == Utf8.INVALID ? malformedLength(bytes, at, end) : Utf8.length(c);
        }
    }

    private static int malformedLength(byte[] bytes, int at, int end) {
        int lead = bytes[at] & 0xFF;
        int second = at + 1 < end ? bytes[at + 1] & 0xFF : 0;
        if (lead < 0xE0
                || lead > 0xF4
                || second < (lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80)
                || second > (lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF)) {
            return 1;
        }
        return lead >= 0xF0 && at + 2 < end && Utf8.isContinuation(bytes[at + 2] & 0xFF) ? 3 : 2;
    }

    @Override
    boolean isValid(PhpString string) {
        return string.isUtf8();
    }

    @Override
    int lengthOf(int lead) {
        return lead < 0xC2 || lead > 0xF7 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    }

    @Override
    Writer writer(ByteBuilder output) {
        return new Writer() {
            @Override
            public boolean write(int c) {
                if (c < 0 || c > Character.MAX_CODE_POINT) {
                    return false;
                }
                output.appendCodePoint(c);
                return true;
            }
        };
    }

    @Override
    boolean extendsAscii() {
        return true;
    }
}
