package org.jumbophp.runtime.ext.mbstring;

import java.io.Writer;
import java.util.Base64;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.standard.BinaryText;
import org.jumbophp.runtime.ext.standard.HtmlDecoding;
import org.jumbophp.runtime.ext.standard.HtmlEncoding;
import org.jumbophp.runtime.ext.standard.MailText;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;

/** What mbstring lists as encodings though they are no character sets: Base64, uuencode, entities and quoted-printable. */
final class TransferEncoding extends Encoding {
    private static final int LINE = 76;
    private static final int QUOTED_LINE = 72;
    private static final int ENT_QUOTES = 3;
    private static final int ENT_COMPAT = 2;

    private final String deprecation;

    TransferEncoding(String names, String label, String replacements) {
        super(names);
        deprecation = "Handling " + label + " via mbstring is deprecated; use " + replacements + " instead";
    }

    boolean takesBytes() {
        return !name.equals("HTML-ENTITIES");
    }

    @Override
    String deprecation() {
        return deprecation;
    }

    @Override
    boolean isStateful() {
        return true;
    }

    @Override
    void decode(byte[] bytes, int end, CodePoints text) {
        PhpString string = PhpString.copyOf(bytes, 0, end);
        PhpString decoded =
                switch (name) {
                    case "BASE64" -> BinaryText.fromBase64(string, false);
                    case "Quoted-Printable" -> MailText.decode(string);
                    case "UUENCODE" -> uudecode(string.toString());
                    default -> HtmlDecoding.decodeAll(PhpString.ofUtf8(string.toString()), ENT_QUOTES, "UTF-8");
                };
        if (decoded != null) {
            (takesBytes() ? Encodings.BYTES : Encodings.UTF_8).decode(decoded.bytes(), decoded.length(), text);
        }
    }

    private static @Nullable PhpString uudecode(String text) {
        int body = text.contains("begin ") ? text.indexOf('\n', text.indexOf("begin ")) + 1 : 0;
        return body == 0 || body == text.length() ? null : BinaryText.uudecode(PhpString.of(text.substring(body)));
    }

    @Override
    Writer writer(ByteBuilder output) {
        ByteBuilder raw = new ByteBuilder();
        return new Writer() {
            @Override
            public boolean write(int c) {
                if (takesBytes() || (c >= 0 && c < 0x80)) {
                    raw.append(c);
                } else {
                    PhpString named = Utf8.isScalar(c)
                            ? HtmlEncoding.encodeAll(PhpString.ofUtf8(Character.toString(c)), ENT_COMPAT, "UTF-8", true)
                            : PhpString.EMPTY;
                    raw.append(
                            !named.isEmpty() && named.byteAt(0) == '&'
                                    ? named.toString()
                                    : "&#" + Integer.toUnsignedString(c) + ";");
                }
                return true;
            }

            @Override
            public void finish() {
                PhpString all = raw.finish();
                output.append(
                        switch (name) {
                            case "BASE64" ->
                                PhpString.wrap(Base64.getMimeEncoder(LINE, new byte[] {'\r', '\n'})
                                        .encode(all.toByteArray()));
                            case "Quoted-Printable" -> quote(all);
                            case "UUENCODE" ->
                                all.isEmpty()
                                        ? all
                                        : PhpString.of("begin 0644 filename\n"
                                                + BinaryText.uuencode(all)
                                                        .toString()
                                                        .replaceFirst("`\n$", ""));
                            default -> all;
                        });
            }
        };
    }

    private static PhpString quote(PhpString bytes) {
        ByteBuilder output = new ByteBuilder();
        int lineStart = 0;
        for (int at = 0; at < bytes.length(); at++) {
            int c = bytes.byteAt(at);
            if (c == '\r' || c == '\n' || c == 0) {
                boolean isPaired = c == '\r' && at + 1 < bytes.length() && bytes.byteAt(at + 1) == '\n';
                lineStart =
                        output.append(c == 0 ? "\0" : isPaired ? "" : "\r\n").length();
                continue;
            } else if (output.length() - lineStart >= QUOTED_LINE) {
                lineStart = output.append("=\r\n").length();
            }
            output.append(
                    c >= 0x80 || c == '='
                            ? "=" + HexFormat.of().withUpperCase().toHexDigits((byte) c)
                            : String.valueOf((char) c));
        }
        return output.finish();
    }
}
