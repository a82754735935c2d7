package org.jumbophp.runtime.ext.mbstring;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** Encodes and decodes the headers of mail. */
public final class MimeHeaders {
    private static final int LINE = 75;
    private static final int MAX_NEWLINE = 8;

    private final CodePoints text;
    private final String newline;
    private final ByteBuilder output = new ByteBuilder();
    /** Where the current line starts in the output, which for an indented first line is before it. */
    private long lineStart;

    private MimeHeaders(CodePoints text, String newline, long indent) {
        this.text = text;
        this.newline =
                newline.substring(0, Math.min(newline.length(), MAX_NEWLINE)).split("\0", -1)[0];
        lineStart = indent < 0 || indent >= LINE - 1 ? 0 : -indent;
    }

    @Builtin("mb_encode_mimeheader")
    static PhpString encode(
            PhpString string,
            @Default("null") @Nullable String charset,
            @Default("null") @Nullable String transferEncoding,
            @Default("\"\\r\\n\"") String newline,
            @Default("0") long indent) {
        MbState state = MbState.CURRENT.get();
        Encoding target = Encodings.of(charset == null ? state.language().mailCharset : charset, 2);
        if (target.mimeName.isEmpty() || target.name.equals("Quoted-Printable")) {
            throw Errors.argumentError(2, "\"" + charset + "\" cannot be used for MIME header encoding");
        }
        boolean isBase64 = charset != null || state.language().headerEncoding.equals("BASE64");
        int scheme = transferEncoding == null || transferEncoding.isEmpty() ? 0 : transferEncoding.charAt(0) | 0x20;
        MimeHeaders header = new MimeHeaders(state.internal().decode(string), newline, indent);
        header.writeEncoded(header.writePlain(), target, scheme == 'b' || (isBase64 && scheme != 'q'));
        return header.output.finish();
    }

    private static boolean isPlain(int c) {
        return c > ' ' && c <= '~' && c != '=' && c != '?' && c != '_';
    }

    private long column() {
        return output.length() - lineStart;
    }

    private void separate(long nextLength, boolean isFirst) {
        if (column() + nextLength > LINE) {
            lineStart = output.append(newline).append(' ').length();
        } else if (!isFirst) {
            output.append(' ');
        }
    }

    /** Writes the leading words that need no encoding, and returns where the rest starts. */
    private int writePlain() {
        int start = 0;
        while (start < text.size()) {
            int end = start;
            while (text.peek(end) == ' ') {
                end++;
            }
            while (isPlain(text.peek(end))) {
                end++;
            }
            boolean isWhole = start == 0 && end == text.size();
            if (!isWhole && ((end < text.size() && text.get(end) != ' ') || end - start >= LINE - 1)) {
                break;
            }
            end += end == text.size() - 1 ? 1 : 0;
            separate(isWhole ? -column() : end - start + 1L, start == 0);
            for (int i = start; i < end; i++) {
                output.append(text.get(i));
            }
            start = end + 1;
        }
        return start;
    }

    private void writeEncoded(int from, Encoding target, boolean isBase64) {
        String opening = "=?" + target.mimeName + (isBase64 ? "?B?" : "?Q?");
        int start = from;
        while (start < text.size()) {
            separate(start == from ? target.mimeName.length() + 20 : Integer.MAX_VALUE, start == 0);
            long room = LINE - 2 - column() - opening.length();
            String word = "";
            int end = start;
            while (end < text.size()) {
                String longer = EncodedWord.encode(target.encode(text, start, end + 1), isBase64, "!*+-/", false);
                if (end > start && longer.length() > room) {
                    break;
                }
                word = longer;
                end++;
            }
            output.append(opening).append(word).append("?=");
            start = end;
        }
    }

    @Builtin("mb_decode_mimeheader")
    static PhpString decode(String string) {
        CodePoints result = new CodePoints(string.length());
        boolean followsWord = false;
        int at = 0;
        while (at < string.length()) {
            int next = at;
            boolean skipsSpace = followsWord || string.charAt(at) == '\r' || string.charAt(at) == '\n';
            while (skipsSpace && next < string.length() && " \t\r\n".indexOf(string.charAt(next)) >= 0) {
                next++;
            }
            EncodedWord word = EncodedWord.at(string, next);
            Encoding source = word == null ? null : Encodings.find(word.charset());
            if (next > at && next < string.length() && (source == null || !followsWord)) {
                result.add(' ');
            }
            if (source != null) {
                source.decode(word.bytes().bytes(), word.bytes().length(), result);
            } else if (next < string.length()) {
                result.add(string.charAt(next) < 0x80 ? string.charAt(next) : CodePoints.BAD);
            }
            followsWord = source != null;
            at = followsWord ? word.end() : next + 1;
        }
        return MbState.CURRENT.get().internal().encode(result);
    }
}
