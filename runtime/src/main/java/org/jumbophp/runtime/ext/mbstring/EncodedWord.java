package org.jumbophp.runtime.ext.mbstring;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.standard.BinaryText;
import org.jumbophp.runtime.ext.standard.MailText;
import org.jumbophp.runtime.value.PhpString;

/**
 * One of RFC 2047's encoded words, as in {@code =?UTF-8?Q?caf=C3=A9?=}.
 *
 * @param end the position after it in the header
 */
public record EncodedWord(String charset, PhpString bytes, int end) {
    /** The word at a position, or null. */
    public static @Nullable EncodedWord at(String header, int start) {
        int scheme = header.startsWith("=?", start) ? header.indexOf('?', start + 2) + 1 : 0;
        int close = scheme > 0 && header.startsWith("?", scheme + 1) ? header.indexOf("?=", scheme + 2) : -1;
        if (close < 0 || (close > scheme + 2 && header.lastIndexOf('?', close - 1) > scheme + 1)) {
            return null;
        }
        String text = header.substring(scheme + 2, close);
        PhpString bytes =
                switch (header.charAt(scheme)) {
                    case 'B', 'b' -> BinaryText.fromBase64(PhpString.of(text), false);
                    case 'Q', 'q' -> MailText.decode(PhpString.of(text.replace("_", "=20")));
                    default -> null;
                };
        return bytes == null
                ? null
                : new EncodedWord(header.substring(start + 2, scheme - 1).split("\\*", -1)[0], bytes, close + 2);
    }

    /** Encodes a word's text. In the Q scheme, letters, the given punctuation and perhaps digits stand for themselves. */
    public static String encode(PhpString bytes, boolean isBase64, String plain, boolean keepsDigits) {
        if (isBase64) {
            return BinaryText.toBase64(bytes).toString();
        }
        StringBuilder text = new StringBuilder();
        for (byte c : bytes.toByteArray()) {
            if (c > 0 && (Character.isLetter(c) || (keepsDigits && Character.isDigit(c)) || plain.indexOf(c) >= 0)) {
                text.append((char) c);
            } else {
                text.append('=').append(HexFormat.of().withUpperCase().toHexDigits(c));
            }
        }
        return text.toString();
    }
}
