package org.jumbophp.runtime.ext.mbstring;

import java.io.Writer;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;

/** An encoding with one byte for each character, whose lower half is ASCII. */
final class ByteEncoding extends Encoding {
    private static final char UNASSIGNED = '\uFFFD';

    private final String source;
    private @Nullable String upperHalf;

    /** The source names a charset of the JDK, or lists the characters from 0xA0 up. */
    ByteEncoding(String names, String source) {
        super(names);
        this.source = source;
    }

    private String upperHalf() {
        if (upperHalf == null) {
            char[] chars = new char[0x80];
            boolean isListed = source.charAt(0) >= 0x80;
            for (int i = 0; i < chars.length; i++) {
                char c = !isListed
                        ? new String(new byte[] {(byte) (0x80 + i)}, Charset.forName(source)).charAt(0)
                        : i < 0x20 ? (char) (0x80 + i) : source.charAt(i - 0x20);
                chars[i] = c == UNASSIGNED && name.equals("Windows-1252") ? (char) (0x80 + i) : c;
            }
            upperHalf = new String(chars);
        }
        return upperHalf;
    }

    @Override
    void decode(byte[] bytes, int end, CodePoints text) {
        String upper = upperHalf();
        for (int at = 0; at < end; at++) {
            int c = bytes[at] >= 0 ? bytes[at] : upper.charAt(bytes[at] & 0x7F);
            text.add(c == UNASSIGNED ? CodePoints.BAD : c);
        }
    }

    @Override
    int width() {
        return 1;
    }

    @Override
    Writer writer(ByteBuilder output) {
        String upper = upperHalf();
        return c -> {
            boolean isOwnByte = c >= 0 && (c < 0x80 || (c <= 0xFF && upper.charAt(c - 0x80) == c));
            int found = isOwnByte || c == UNASSIGNED ? -1 : upper.indexOf(c);
            int index = isOwnByte ? c : found < 0 ? -1 : 0x80 + found;
            if (index >= 0) {
                output.append(index);
            }
            return index >= 0;
        };
    }

    @Override
    boolean extendsAscii() {
        return true;
    }

    @Override
    boolean isValid(PhpString string) {
        String upper = upperHalf();
        byte[] bytes = string.bytes();
        int end = string.length();
        for (int at = Utf8.asciiUntil(bytes, 0, end); at < end; at = Utf8.asciiUntil(bytes, at + 1, end)) {
            if (upper.charAt(bytes[at] & 0x7F) == UNASSIGNED) {
                return false;
            }
        }
        return true;
    }
}
