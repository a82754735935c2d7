package org.jumbophp.runtime.ext.iconv;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.mbstring.EncodedWord;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;

/** Encodes and decodes the headers of mail. */
public final class IconvMime {
    @Constant
    static final int ICONV_MIME_DECODE_STRICT = 1;

    @Constant
    static final int ICONV_MIME_DECODE_CONTINUE_ON_ERROR = 2;

    private static final String PLAIN = "!\"#$%&'()*+,-./:;<>@[\\]^`{|}~";
    private static final int SHORTEST_WORD = 12;

    private IconvMime() {}

    private static String option(PhpArray options, String name, String standard) {
        return options.get(name) == null || Convert.toName(options.get(name)).isEmpty()
                ? standard
                : Convert.toName(options.get(name));
    }

    @Builtin(value = "iconv_mime_encode", returns = "string|false")
    static @Nullable String encode(String fieldName, PhpString fieldValue, @Default("[]") PhpArray options) {
        boolean isBase64 = (option(options, "scheme", "B").charAt(0) | 0x20) != 'q';
        String charset = option(options, "output-charset", IconvFunctions.orInternal(null));
        long lineLength = Convert.toLong(PhpString.of(option(options, "line-length", "76")));
        PhpString text = Converter.convert(
                option(options, "input-charset", IconvFunctions.orInternal(null)), "UTF-8", fieldValue);
        if (text == null || Converter.convert("UTF-8", charset, text) == null) {
            return null;
        } else if (fieldName.length() + 2 >= lineLength || charset.length() + SHORTEST_WORD >= lineLength) {
            Errors.builtinWarning("Buffer length exceeded");
            return null;
        }
        String opening = "=?" + charset + (isBase64 ? "?B?" : "?Q?");
        StringBuilder header = new StringBuilder(fieldName).append(": ");
        long room = lineLength - header.length();
        int start = 0;
        do {
            if (start > 0 || room < opening.length() + (isBase64 ? SHORTEST_WORD : 5)) {
                header.append(option(options, "line-break-chars", "\r\n")).append(' ');
                room = lineLength - 1;
            }
            int end = wordEnd(text, start, charset, isBase64, room - opening.length() - 2);
            header.append(opening)
                    .append(EncodedWord.encode(part(text, start, end, charset), isBase64, PLAIN, true))
                    .append("?=");
            start = end;
        } while (start < text.length());
        return header.toString();
    }

    private static PhpString part(PhpString text, int start, int end, String charset) {
        return Objects.requireNonNull(Converter.convert("UTF-8", charset, text.substring(start, end)));
    }

    private static int wordEnd(PhpString text, int start, String charset, boolean isBase64, long room) {
        int end = start;
        while (end < text.length()) {
            int next = end + Utf8.announcedLength(text.byteAt(end));
            PhpString bytes = part(text, start, next, charset);
            // PHP keeps four bytes of each Base64 word for the escape that a stateful charset ends with.
            int reserve = bytes.indexOf('\033', 0) >= 0 ? 1 : 4;
            if (end > start
                    && (isBase64
                            ? bytes.length() + reserve > room / 4 * 3
                            : EncodedWord.encode(bytes, false, PLAIN, true).length() > room)) {
                break;
            }
            end = next;
        }
        return end;
    }

    private static boolean isSpace(String header, int at) {
        return at < header.length() && " \t\r\n".indexOf(header.charAt(at)) >= 0;
    }

    @Builtin(value = "iconv_mime_decode", returns = "string|false")
    static @Nullable PhpString decode(
            String string, @Default("0") long mode, @Default("null") @Nullable String encoding) {
        String header = string.split("\r?\n(?![ \t])", 2)[0].replaceAll("\r?\n[ \t]+", " ");
        String charset = IconvFunctions.orInternal(encoding);
        boolean isLenient = (mode & ICONV_MIME_DECODE_CONTINUE_ON_ERROR) != 0;
        ByteBuilder result = new ByteBuilder();
        boolean followsWord = false;
        int at = 0;
        while (at < header.length()) {
            int start = at;
            while (isSpace(header, start)) {
                start++;
            }
            EncodedWord word = EncodedWord.at(header, start);
            boolean isJoined = word != null
                    && (mode & ICONV_MIME_DECODE_STRICT) != 0
                    && word.end() < header.length()
                    && !isSpace(header, word.end());
            if (word != null
                    && isLenient
                    && Converter.between(word.charset(), charset, 0) != null
                    && !isConvertible(word, charset)
                    && !isJoined) {
                // PHP drops a word with bad bytes, and the space before it.
                at = word.end();
                continue;
            }
            boolean isLiteral = word == null
                    || (isJoined && !word.bytes().isEmpty())
                    || (isLenient && !isConvertible(word, charset));
            boolean isMalformed = word == null && header.startsWith("=?", start) && header.indexOf('?', start + 2) > 0;
            if (isMalformed && !isLenient) {
                Errors.builtinWarning("Malformed string");
                return null;
            }
            int end = word == null ? Math.min(start + 1, header.length()) : word.end();
            while (isJoined && end < header.length() && !isSpace(header, end)) {
                end++;
            }
            String literal = isLiteral
                    ? header.substring(isMalformed && followsWord ? start : at, end)
                    : followsWord ? "" : header.substring(at, start);
            PhpString plain =
                    Converter.convert("ASCII", isLenient ? charset + "//IGNORE" : charset, PhpString.of(literal));
            PhpString decoded = isLiteral || plain == null
                    ? PhpString.EMPTY
                    : Converter.convert(word.charset(), charset, word.bytes());
            if (plain == null || decoded == null) {
                return null;
            }
            result.append(plain).append(decoded);
            followsWord = !isLiteral;
            at = end;
        }
        return result.finish();
    }

    private static boolean isConvertible(EncodedWord word, String charset) {
        Converter converter =
                Converter.between(word.charset(), charset, word.bytes().length());
        return converter != null && converter.feed(word.bytes(), new ByteBuilder(), true) == Converter.Outcome.DONE;
    }

    @Builtin(value = "iconv_mime_decode_headers", returns = "array|false")
    static @Nullable PhpArray decodeAll(
            String headers, @Default("0") long mode, @Default("null") @Nullable String encoding) {
        PhpArray fields = Temporaries.hold(new PhpArray());
        for (String header : headers.split("\r?\n(?![ \t])", -1)) {
            PhpString decoded = decode(header, mode, encoding);
            if (decoded == null || decoded.isEmpty()) {
                return decoded == null ? null : fields;
            }
            String[] parts = decoded.toString().split(":[ \t]*", 2);
            if (parts.length == 2) {
                Object earlier = fields.get(parts[0]);
                PhpString value = PhpString.of(parts[1]);
                if (earlier instanceof PhpArray values) {
                    values.append(value);
                } else {
                    fields.put(parts[0], earlier == null ? value : PhpArray.of(earlier, value));
                }
            }
        }
        return fields;
    }
}
