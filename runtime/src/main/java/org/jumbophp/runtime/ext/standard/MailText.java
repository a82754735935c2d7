package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** Encodings from the days of 7-bit mail: quoted-printable and Latin-1. */
public final class MailText {
    private static final String SEE_MANUAL = "8.2, visit the php.net documentation for various alternatives";
    private static final int LINE_LENGTH = 75;

    private MailText() {}

    @Builtin("quoted_printable_encode")
    public static PhpString encode(PhpString string) {
        ByteBuilder out = new ByteBuilder(string.length());
        int column = 0;
        int at = 0;
        while (at < string.length()) {
            int value = string.byteAt(at++);
            if (value == '\r' && Ascii.at(string, at) == '\n') {
                out.append("\r\n");
                at++;
                column = 0;
                continue;
            }
            boolean escapes =
                    value < ' ' || value > '~' || value == '=' || (value == ' ' && Ascii.at(string, at) == '\r');
            int width = escapes ? 3 : 1;
            // The bytes of one UTF-8 character stay on one line.
            int reserved = value < 0x80 ? 0 : value < 0xE0 ? 3 : value < 0xF0 ? 6 : 9;
            column += width;
            if (column + reserved > LINE_LENGTH && value <= 0xF4) {
                out.append("=\r\n");
                column = width;
            }
            if (escapes) {
                out.append('=').append(Ascii.hexDigit(value >> 4)).append(Ascii.hexDigit(value));
            } else {
                out.append(value);
            }
        }
        return out.finish();
    }

    @Builtin("quoted_printable_decode")
    public static PhpString decode(PhpString string) {
        ByteBuilder out = new ByteBuilder(string.length());
        int at = 0;
        while (Ascii.at(string, at) != 0) {
            int value = string.byteAt(at++);
            int escaped = value == '=' ? BinaryText.hexPairAt(string, at) : -1;
            int padded = at;
            while (value == '=' && (Ascii.at(string, padded) == ' ' || Ascii.at(string, padded) == '\t')) {
                padded++;
            }
            int next = Ascii.at(string, padded);
            if (escaped >= 0) {
                out.append(escaped);
                at += 2;
            } else if (value == '=' && (next == 0 || next == '\r' || next == '\n')) {
                at = padded + (next == 0 ? 0 : next == '\r' && Ascii.at(string, padded + 1) == '\n' ? 2 : 1);
            } else {
                out.append(value);
            }
        }
        return out.finish();
    }

    @Builtin(value = "utf8_encode", deprecated = SEE_MANUAL)
    static PhpString fromLatin1(String string) {
        return PhpString.ofUtf8(string);
    }

    @Builtin(value = "utf8_decode", deprecated = SEE_MANUAL)
    static PhpString toLatin1(PhpString string) {
        ByteBuilder out = new ByteBuilder(string.length());
        int at = 0;
        while (at < string.length()) {
            int length = string.byteAt(at) < 0x80 ? 1 : HtmlCharset.UTF_8.measure(string.bytes(), at, string.length());
            int code = length < 0 ? '?' : HtmlCharset.UTF_8.decode(string.bytes(), at, length);
            out.append(code > 0xFF ? '?' : code);
            at += Math.abs(length);
        }
        return out.finish();
    }
}
