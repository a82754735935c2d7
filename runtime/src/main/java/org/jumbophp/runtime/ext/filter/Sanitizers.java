package org.jumbophp.runtime.ext.filter;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.standard.Backslashes;
import org.jumbophp.runtime.ext.standard.HtmlEncoding;
import org.jumbophp.runtime.ext.standard.TagStripper;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** The filters that remove or encode bytes. */
final class Sanitizers {
    static final String URL_PUNCTUATION = "$-_.+!*'(),{}|\\^~[]`<>#%\";/?:@&=";

    private Sanitizers() {}

    static boolean isAlphanumeric(int c) {
        return c < 0x80 && Character.isLetterOrDigit(c);
    }

    static @Nullable PhpString apply(Filter filter, PhpString text) {
        boolean keepsQuotes = filter.has(FilterConstants.FILTER_FLAG_NO_ENCODE_QUOTES);
        return switch ((int) filter.id()) {
            case FilterConstants.FILTER_SANITIZE_STRING ->
                emptyAsNull(
                        filter,
                        TagStripper.strip(
                                PhpString.of(encode(filter, text, keepsQuotes ? "" : "'\"", false)
                                        .toString()
                                        .replaceAll("<\\s", "<a")),
                                null));
            case FilterConstants.FILTER_SANITIZE_ENCODED -> percentEncode(filter, text);
            case FilterConstants.FILTER_SANITIZE_SPECIAL_CHARS -> encode(filter, text, "'\"<>&", true);
            case FilterConstants.FILTER_SANITIZE_FULL_SPECIAL_CHARS ->
                HtmlEncoding.encodeAll(text, keepsQuotes ? 0 : 3, null, false);
            case FilterConstants.FILTER_SANITIZE_EMAIL -> keep(text, true, "!#$%&'*+-=?^_`{|}~@.[]");
            case FilterConstants.FILTER_SANITIZE_URL -> keep(text, true, URL_PUNCTUATION);
            case FilterConstants.FILTER_SANITIZE_NUMBER_INT -> keep(text, false, "+-");
            case FilterConstants.FILTER_SANITIZE_NUMBER_FLOAT ->
                keep(
                        text,
                        false,
                        "+-" + (filter.has(FilterConstants.FILTER_FLAG_ALLOW_FRACTION) ? "." : "")
                                + (filter.has(FilterConstants.FILTER_FLAG_ALLOW_THOUSAND) ? "," : "")
                                + (filter.has(FilterConstants.FILTER_FLAG_ALLOW_SCIENTIFIC) ? "eE" : ""));
            case FilterConstants.FILTER_SANITIZE_ADD_SLASHES -> Backslashes.escapeQuotes(text);
            default -> text.isEmpty() ? emptyAsNull(filter, text) : encode(filter, text, "", false);
        };
    }

    private static @Nullable PhpString emptyAsNull(Filter filter, PhpString text) {
        return text.isEmpty() && filter.has(FilterConstants.FILTER_FLAG_EMPTY_STRING_NULL) ? null : text;
    }

    static PhpString keep(PhpString text, boolean letters, String punctuation) {
        ByteBuilder kept = new ByteBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            int c = text.byteAt(at);
            if ((isAlphanumeric(c) && (letters || c <= '9')) || punctuation.indexOf(c) >= 0) {
                kept.append(c);
            }
        }
        return kept.finish();
    }

    private static boolean strips(Filter filter, int c) {
        return filter.has(
                c < ' '
                        ? FilterConstants.FILTER_FLAG_STRIP_LOW
                        : c >= 0x7F
                                ? FilterConstants.FILTER_FLAG_STRIP_HIGH
                                : c == '`' ? FilterConstants.FILTER_FLAG_STRIP_BACKTICK : 0);
    }

    private static PhpString encode(Filter filter, PhpString text, String special, boolean encodesLow) {
        ByteBuilder result = new ByteBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            int c = text.byteAt(at);
            int flag = c < ' '
                    ? FilterConstants.FILTER_FLAG_ENCODE_LOW
                    : c >= 0x7F
                            ? FilterConstants.FILTER_FLAG_ENCODE_HIGH
                            : c == '&' ? FilterConstants.FILTER_FLAG_ENCODE_AMP : 0;
            if (strips(filter, c)) {
                continue;
            }
            if (filter.has(flag) || special.indexOf(c) >= 0 || (encodesLow && c < ' ')) {
                result.append("&#").appendNumber(c).append(';');
            } else {
                result.append(c);
            }
        }
        return result.finish();
    }

    private static PhpString percentEncode(Filter filter, PhpString text) {
        ByteBuilder result = new ByteBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            int c = text.byteAt(at);
            if (isAlphanumeric(c) || c == '-' || c == '.' || c == '_') {
                result.append(c);
            } else if (!strips(filter, c)) {
                result.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
            }
        }
        return result.finish();
    }
}
