package org.jumbophp.runtime.ext.mbstring;

import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;

/** An East Asian encoding, through the JDK's charset. */
final class JdkEncoding extends Encoding {
    /** How a character's length follows from its first byte. */
    enum Shape {
        SHIFT_JIS,
        EUC_JP,
        EUC_TW,
        EUC,
        DOUBLE_BYTE,
        DECODED,
        STATEFUL
    }

    /** Pairs of characters that Japanese encodings give one code, though the JDK knows only one of them for each. */
    private static final String TWINS =
            "\u2014\u2015\u301C\uFF5E\u2016\u2225\u2212\uFF0D\u00A2\uFFE0\u00A3\uFFE1\u00AC\uFFE2";

    private final String charset;
    private final Shape shape;

    JdkEncoding(String names, String charset, Shape shape) {
        super(names);
        this.charset = charset;
        this.shape = shape;
    }

    private boolean isJapanese() {
        return shape == Shape.SHIFT_JIS || shape == Shape.EUC_JP || mimeName.equals("ISO-2022-JP");
    }

    @Override
    void decode(byte[] bytes, int end, CodePoints text) {
        CharsetDecoder decoder = Charset.forName(charset).newDecoder();
        ByteBuffer input = ByteBuffer.wrap(bytes, 0, end);
        CharBuffer output = CharBuffer.allocate(end + 2);
        while (true) {
            CoderResult result = decoder.decode(input, output.clear(), true);
            text.add(isJapanese() ? output.flip().toString().replace('\u2014', '\u2015') : output.flip());
            if (result.isUnderflow()) {
                return;
            } else if (result.isError()) {
                int refused = bytes[input.position()] & 0xFF;
                boolean isKana = mimeName.equals("ISO-2022-JP") && refused >= 0xA1 && refused <= 0xDF;
                text.add(isKana ? refused - 0xA1 + 0xFF61 : CodePoints.BAD);
                int length = lengthOf(bytes[input.position()] & 0xFF);
                input.position(Math.min(end, input.position() + (length > 0 ? length : result.length())));
            }
        }
    }

    @Override
    boolean isValid(PhpString string) {
        String text = string.toString();
        int escape = text.lastIndexOf('\033');
        boolean endsInAscii = !mimeName.equals("ISO-2022-JP") || escape < 0 || text.startsWith("(B", escape + 1);
        boolean hasKana = text.contains("\033(I")
                || text.indexOf('\016') >= 0
                || Utf8.asciiUntil(string.bytes(), 0, string.length()) < string.length();
        return endsInAscii && !(hasKana && name.equals("ISO-2022-JP")) && super.isValid(string);
    }

    @Override
    int lengthOf(int lead) {
        int euc = lead >= 0xA1 && lead < 0xFF ? 2 : 1;
        return switch (shape) {
            case SHIFT_JIS -> (lead >= 0x81 && lead <= 0x9F) || (lead >= 0xE0 && lead <= 0xFC) ? 2 : 1;
            case EUC_JP -> lead == 0x8E ? 2 : lead == 0x8F ? 3 : euc;
            case EUC_TW -> lead == 0x8E ? 4 : euc;
            case EUC -> euc;
            case DOUBLE_BYTE -> lead >= 0x81 && lead < 0xFF ? 2 : 1;
            case DECODED, STATEFUL -> 0;
        };
    }

    @Override
    boolean isStateful() {
        return shape == Shape.STATEFUL;
    }

    @Override
    Writer writer(ByteBuilder output) {
        Charset target = Charset.forName(charset);
        CharsetEncoder encoder = target.newEncoder();
        StringBuilder pending = new StringBuilder();
        return new Writer() {
            @Override
            public boolean write(int c) {
                int twin = isJapanese() && c > 0x7F ? TWINS.indexOf(c) : -1;
                return Utf8.isScalar(c) && (accept(c) || (twin >= 0 && accept(TWINS.charAt(twin ^ 1))));
            }

            private boolean accept(int c) {
                boolean isKnown = c < 0x80
                        || (c > 0xFFFF ? encoder.canEncode(Character.toString(c)) : encoder.canEncode((char) c));
                if (isKnown) {
                    pending.appendCodePoint(c);
                }
                return isKnown;
            }

            @Override
            public void finish() {
                String bytes =
                        PhpString.wrap(pending.toString().getBytes(target)).toString();
                // CP50222 is CP50221 with its narrow kana between shifts, in place of an escape.
                output.append(name.equals("CP50222") ? bytes.replaceAll("\033\\(I([!-_]+)", "\016$1\017") : bytes);
            }
        };
    }
}
