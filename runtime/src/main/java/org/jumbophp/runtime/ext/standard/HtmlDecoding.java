package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** Turns HTML's character references into characters. */
public final class HtmlDecoding {
    private HtmlDecoding() {}

    @Builtin("htmlspecialchars_decode")
    static PhpString decodeSpecial(PhpString string, @Default(HtmlEncoding.FLAGS) long flags) {
        return decode(string, flags, HtmlCharset.UTF_8, true);
    }

    @Builtin("html_entity_decode")
    public static PhpString decodeAll(
            PhpString string, @Default(HtmlEncoding.FLAGS) long flags, @Default("null") @Nullable String encoding) {
        return string.indexOf('&', 0) < 0 ? string : decode(string, flags, HtmlCharset.named(encoding), false);
    }

    private static PhpString decode(PhpString string, long flags, HtmlCharset charset, boolean basicOnly) {
        int at = string.indexOf('&', 0);
        if (at < 0) {
            return string;
        }
        int doctype = HtmlFlags.doctype(flags);
        ByteBuilder out = new ByteBuilder(string.length());
        int copied = 0;
        for (; at >= 0; at = string.indexOf('&', at + 1)) {
            int end = referenceEnd(string, at);
            long characters = end < 0 ? -1 : resolve(string, at, end, doctype, basicOnly);
            int code = (int) characters;
            int second = (int) (characters >> 32);
            if (characters < 0 || HtmlFlags.spares(flags, code) || (second != 0 && charset != HtmlCharset.UTF_8)) {
                continue;
            }
            if (string.byteAt(at + 1) == '#'
                    && (!HtmlFlags.allows(doctype, code)
                            || (doctype == HtmlFlags.ENT_HTML5 && code == '\r')
                            || (basicOnly && "&<>\"'".indexOf(code) < 0))) {
                continue;
            }
            out.append(string, copied, at);
            copied = charset.encode(code, out) ? end + 1 : at;
            if (second != 0) {
                out.appendCodePoint(second);
            }
        }
        return out.append(string, copied, string.length()).finish();
    }

    /** The position of the semicolon that ends a reference, or -1 when the ampersand starts none. */
    static int referenceEnd(PhpString string, int ampersand) {
        int start = ampersand + 1;
        int base = 36;
        if (Ascii.at(string, start) == '#') {
            base = Ascii.lower(Ascii.at(string, start + 1)) == 'x' ? 16 : 10;
            start += base == 16 ? 2 : 1;
        }
        int end = start;
        while (Ascii.digit(Ascii.at(string, end)) < base) {
            end++;
        }
        return end > start && Ascii.at(string, end) == ';' ? end : -1;
    }

    /** The characters of a reference, as {@link EntityTable} packs them, or -1. */
    static long resolve(PhpString string, int ampersand, int end, int doctype, boolean basicOnly) {
        if (string.byteAt(ampersand + 1) != '#') {
            return EntityTable.resolve(string, ampersand + 1, end, doctype, basicOnly);
        }
        boolean isHex = !Ascii.isDigit(string.byteAt(ampersand + 2));
        int code = 0;
        for (int at = ampersand + (isHex ? 3 : 2); at < end; at++) {
            code = code * (isHex ? 16 : 10) + Ascii.digit(string.byteAt(at));
            if (code > Character.MAX_CODE_POINT) {
                return -1;
            }
        }
        return code;
    }
}
