package org.jumbophp.runtime.ext.standard;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** Bytes as hexadecimal, Base64 and uuencoded text. */
public final class BinaryText {
    private static final int UUENCODED_LINE = 45;

    /** By byte: its value as a hexadecimal digit, or -1. */
    private static final byte[] HEX_VALUES = new byte[256];

    static {
        for (int c = 0; c < HEX_VALUES.length; c++) {
            HEX_VALUES[c] = (byte) (Ascii.isHexDigit(c) ? Ascii.digit(c) : -1);
        }
    }

    private BinaryText() {}

    @Builtin("bin2hex")
    public static PhpString toHex(PhpString string) {
        byte[] bytes = string.bytes();
        byte[] hex = PhpString.allocate(string.length() * 2L);
        for (int i = 0; i < string.length(); i++) {
            hex[2 * i] = (byte) (Ascii.hexDigit(bytes[i] >> 4) | 0x20);
            hex[2 * i + 1] = (byte) (Ascii.hexDigit(bytes[i]) | 0x20);
        }
        return PhpString.wrap(hex);
    }

    @Builtin(value = "hex2bin", returns = "string|false")
    public static @Nullable PhpString fromHex(PhpString string) {
        if (string.length() % 2 != 0) {
            Errors.builtinWarning("Hexadecimal input string must have an even length");
            return null;
        }
        byte[] bytes = new byte[string.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            int value = hexPairAt(string, 2 * i);
            if (value < 0) {
                Errors.builtinWarning("Input string must be hexadecimal string");
                return null;
            }
            bytes[i] = (byte) value;
        }
        return PhpString.wrap(bytes);
    }

    /** The byte that two hexadecimal digits spell, or -1. */
    public static int hexPairAt(PhpString string, int index) {
        byte[] bytes = string.bytes();
        return index + 1 < string.length()
                ? Math.max(HEX_VALUES[bytes[index] & 0xFF] << 4 | HEX_VALUES[bytes[index + 1] & 0xFF], -1)
                : -1;
    }

    @Builtin("base64_encode")
    public static PhpString toBase64(PhpString string) {
        PhpString.checkLength((string.length() + 2L) / 3 * 4);
        return contents(Base64.getEncoder().encode(ByteBuffer.wrap(string.bytes(), 0, string.length())));
    }

    private static PhpString contents(ByteBuffer buffer) {
        return PhpString.wrap(buffer.array(), buffer.limit());
    }

    @Builtin(value = "base64_decode", returns = "string|false")
    public static @Nullable PhpString fromBase64(PhpString string, @Default("false") boolean strict) {
        try {
            return contents(Base64.getDecoder().decode(ByteBuffer.wrap(string.bytes(), 0, string.length())));
        } catch (IllegalArgumentException untidy) {
            return fromUntidyBase64(string, strict);
        }
    }

    /** PHP skips whitespace, and unless it is strict, anything else that does not belong. */
    private static @Nullable PhpString fromUntidyBase64(PhpString string, boolean strict) {
        byte[] digits = new byte[string.length()];
        int count = 0;
        int padding = 0;
        for (int i = 0; i < string.length(); i++) {
            int c = string.byteAt(i);
            boolean isDigit = Ascii.isAlphanumeric(c) || c == '+' || c == '/';
            if (strict && (isDigit ? padding > 0 : "= \t\r\n".indexOf(c) < 0)) {
                return null;
            } else if (isDigit) {
                digits[count++] = (byte) c;
            }
            padding += c == '=' ? 1 : 0;
        }
        if (strict && (count % 4 == 1 || padding > 2 || (padding > 0 && (count + padding) % 4 != 0))) {
            return null;
        }
        return PhpString.wrap(Base64.getDecoder().decode(Arrays.copyOf(digits, count % 4 == 1 ? count - 1 : count)));
    }

    @Builtin("convert_uuencode")
    public static PhpString uuencode(PhpString string) {
        ByteBuilder out = new ByteBuilder();
        for (int start = 0; start < string.length(); start += UUENCODED_LINE) {
            int length = Math.min(UUENCODED_LINE, string.length() - start);
            out.append(uuencodedDigit(length));
            for (int at = start; at < start + length; at += 3) {
                int group = Ascii.at(string, at) << 16 | Ascii.at(string, at + 1) << 8 | Ascii.at(string, at + 2);
                for (int shift = 18; shift >= 0; shift -= 6) {
                    out.append(uuencodedDigit(group >> shift & 0x3F));
                }
            }
            out.append('\n');
        }
        return out.append("`\n").finish();
    }

    private static int uuencodedDigit(int value) {
        return value == 0 ? '`' : value + ' ';
    }

    @Builtin(value = "convert_uudecode", returns = "string|false")
    public static @Nullable PhpString uudecode(PhpString string) {
        ByteBuilder out = new ByteBuilder();
        int at = 0;
        int length = UUENCODED_LINE;
        while (at < string.length() && length >= UUENCODED_LINE) {
            length = (string.byteAt(at++) - ' ') & 0x3F;
            int digits = (length + 2) / 3 * 4;
            if (at + digits > string.length()) {
                Errors.builtinWarning("Argument #1 ($data) is not a valid uuencoded string");
                return null;
            }
            for (int i = 0; i < length; i++) {
                int digit = at + i / 3 * 4 + i % 3;
                int pair = ((string.byteAt(digit) - ' ') & 0x3F) << 6 | ((string.byteAt(digit + 1) - ' ') & 0x3F);
                out.append(pair >> (4 - 2 * (i % 3)));
            }
            at += digits + 1;
        }
        return string.isEmpty() ? null : out.finish();
    }
}
