package org.jumbophp.runtime.ext.standard;

import java.util.Arrays;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.PhpString;

/** Percent-encoding. */
public final class UrlEncoding {
    private static final boolean[] UNRESERVED =
            ByteSet.withRanges(PhpString.of("A..Za..z0..9-_.")).toTable();

    private UrlEncoding() {}

    @Builtin(value = "urlencode", pure = true)
    public static PhpString encodeForm(PhpString string) {
        return encode(string, false);
    }

    @Builtin(value = "rawurlencode", pure = true)
    public static PhpString encodeRaw(PhpString string) {
        return encode(string, true);
    }

    @Builtin(value = "urldecode", pure = true)
    public static PhpString decodeForm(PhpString string) {
        return decode(string, ' ');
    }

    @Builtin(value = "rawurldecode", pure = true)
    public static PhpString decodeRaw(PhpString string) {
        return decode(string, '+');
    }

    static PhpString encode(PhpString string, boolean raw) {
        byte[] bytes = string.bytes();
        int end = string.length();
        int at = StringSearch.skip(bytes, UNRESERVED, true, 0, end);
        if (at == end) {
            return string;
        }
        ByteBuilder encoded = new ByteBuilder().append(bytes, 0, at);
        byte[] out = encoded.storageFor(3L * (end - at));
        int length = encoded.end();
        for (; at < end; at++) {
            byte value = bytes[at];
            if (UNRESERVED[value & 0xFF] || (raw && value == '~')) {
                out[length++] = value;
            } else if (value == ' ' && !raw) {
                out[length++] = '+';
            } else {
                out[length++] = '%';
                out[length++] = (byte) Ascii.hexDigit(value >> 4);
                out[length++] = (byte) Ascii.hexDigit(value);
            }
        }
        encoded.setEnd(length);
        return encoded.finish();
    }

    private static PhpString decode(PhpString string, char plus) {
        byte[] bytes = string.bytes();
        int end = string.length();
        int at = ByteWords.indexOf(bytes, '%', 0, plus == '+' ? end : ByteWords.indexOf(bytes, '+', 0, end));
        if (at == end) {
            return string;
        }
        byte[] out = Arrays.copyOf(bytes, end + Long.BYTES);
        int length = at;
        while (at < end) {
            int escaped = bytes[at] == '%' ? BinaryText.hexPairAt(string, at + 1) : -1;
            out[length++] = (byte) (escaped >= 0 ? escaped : bytes[at] == '+' ? plus : bytes[at]);
            at += escaped >= 0 ? 3 : 1;
            for (; at < end && bytes[at] != '%' && bytes[at] != '+'; at++) {
                out[length++] = bytes[at];
            }
        }
        return PhpString.wrap(out, length);
    }
}
