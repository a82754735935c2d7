package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** Inserts line breaks. */
final class LineBreaks {
    private LineBreaks() {}

    @Builtin("nl2br")
    static PhpString toHtml(PhpString string, @Default("true") boolean useXhtml) {
        byte[] bytes = string.bytes();
        ByteBuilder out = new ByteBuilder(string.length() + 16L);
        int copied = 0;
        int at = 0;
        while (at < string.length()) {
            int value = bytes[at++];
            if (value == '\n' || value == '\r') {
                out.append(bytes, copied, at - 1).append(useXhtml ? "<br />" : "<br>");
                copied = at - 1;
                at += Ascii.at(string, at) == '\n' + '\r' - value ? 1 : 0;
            }
        }
        return out.append(bytes, copied, string.length()).finish();
    }

    @Builtin("wordwrap")
    static PhpString wrap(
            PhpString string,
            @Default("75") long width,
            @Named("break") @Default("\"\\n\"") PhpString lineBreak,
            @Default("false") boolean cutLongWords) {
        if (string.isEmpty()) {
            return string;
        } else if (lineBreak.isEmpty()) {
            throw Errors.argumentError(3, "must not be empty");
        } else if (width == 0 && cutLongWords) {
            throw Errors.argumentError(4, "cannot be true when argument #2 ($width) is 0");
        } else if (lineBreak.length() == 1 && !cutLongWords) {
            return wrapInPlace(string.toByteArray(), width, lineBreak.bytes()[0]);
        }
        byte[] bytes = string.bytes();
        byte breakStart = lineBreak.bytes()[0];
        ByteBuilder out = new ByteBuilder(string.length() + 16L);
        int line = 0;
        int space = 0;
        int at = 0;
        for (; at < string.length(); at++) {
            if (bytes[at] == breakStart
                    && at + lineBreak.length() < string.length()
                    && string.matchesAt(at, lineBreak)) {
                at += lineBreak.length() - 1;
                out.append(bytes, line, at + 1);
                line = at + 1;
                space = line;
            } else if (bytes[at] == ' ') {
                if (at - line >= width) {
                    out.append(bytes, line, at).append(lineBreak);
                    line = at + 1;
                }
                space = at;
            } else if (at - line >= width && (cutLongWords || line < space)) {
                out.append(bytes, line, line < space ? space : at).append(lineBreak);
                line = line < space ? space + 1 : at;
                space = line;
            }
        }
        return out.append(bytes, line, at).finish();
    }

    private static PhpString wrapInPlace(byte[] bytes, long width, byte lineBreak) {
        int line = 0;
        int space = 0;
        for (int at = 0; at < bytes.length; at++) {
            if (bytes[at] == lineBreak) {
                line = at + 1;
                space = line;
            } else if (bytes[at] == ' ') {
                if (at - line >= width) {
                    bytes[at] = lineBreak;
                    line = at + 1;
                }
                space = at;
            } else if (at - line >= width && line != space) {
                bytes[space] = lineBreak;
                line = space + 1;
            }
        }
        return PhpString.wrap(bytes);
    }
}
