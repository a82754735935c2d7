package org.jumbophp.runtime.ext.mbstring;

import java.io.Writer;
import java.nio.charset.Charset;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.Utf8;

/** HZ, which writes GB 2312 in seven bits between escapes that start with a tilde. */
final class HzEncoding extends Encoding {
    HzEncoding() {
        super("HZ HZ-GB-2312");
    }

    @Override
    void decode(byte[] bytes, int end, CodePoints text) {
        boolean isChinese = false;
        for (int at = 0; at < end; at++) {
            int c = bytes[at];
            if (c == '~') {
                int escape = ++at < end ? bytes[at] : '\n';
                if (escape == (isChinese ? '}' : '{')) {
                    isChinese = !isChinese;
                } else if (escape != '\n') {
                    text.add(escape == '~' && !isChinese ? '~' : CodePoints.BAD);
                }
            } else if (isChinese && c > ' ' && at + 1 < end) {
                char decoded = new String(
                                new byte[] {(byte) (c | 0x80), (byte) (bytes[++at] ^ 0x80)}, Charset.forName("GB2312"))
                        .charAt(0);
                text.add(decoded == Utf8.REPLACEMENT ? CodePoints.BAD : decoded);
            } else {
                text.add(isChinese || c < 0 ? CodePoints.BAD : c);
            }
        }
    }

    @Override
    boolean isStateful() {
        return true;
    }

    @Override
    Writer writer(ByteBuilder output) {
        return new Writer() {
            private boolean isChinese;

            @Override
            public boolean write(int c) {
                byte[] code =
                        Utf8.isScalar(c) ? Character.toString(c).getBytes(Charset.forName("GB2312")) : new byte[0];
                if (code.length == 2) {
                    output.append(isChinese ? "" : "~{").append(code[0] & 0x7F).append(code[1] & 0x7F);
                    isChinese = true;
                } else if (c >= 0 && c < 0x80) {
                    finish();
                    output.repeat(c, c == '~' ? 2 : 1);
                }
                return code.length == 2 || (c >= 0 && c < 0x80);
            }

            @Override
            public void finish() {
                output.append(isChinese ? "~}" : "");
                isChinese = false;
            }
        };
    }
}
