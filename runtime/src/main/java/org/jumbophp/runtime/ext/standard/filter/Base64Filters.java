package org.jumbophp.runtime.ext.standard.filter;

import java.util.stream.IntStream;
import org.jumbophp.runtime.ext.standard.BinaryText;
import org.jumbophp.runtime.ext.standard.stream.StreamFilter.Flush;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** {@code convert.base64-encode} and {@code convert.base64-decode}. */
final class Base64Filters {
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    private static final int[] VALUES =
            IntStream.range(0, 256).map(ALPHABET::indexOf).toArray();

    private Base64Filters() {}

    static final class Encoder extends ByteFilter {
        private final long lineLength;
        private final String lineBreak;
        private long column;
        private PhpString held = PhpString.EMPTY;

        Encoder(long lineLength, String lineBreak) {
            this.lineLength = lineLength;
            this.lineBreak = lineBreak;
        }

        @Override
        protected boolean convert(PhpString piece, ByteBuilder result) {
            PhpString all = held.concat(piece);
            int whole = all.length() / 3 * 3;
            held = all.substring(whole);
            write(BinaryText.toBase64(all.substring(0, whole)), result);
            return true;
        }

        @Override
        protected boolean finish(Flush flush, ByteBuilder result) {
            write(BinaryText.toBase64(held), result);
            held = PhpString.EMPTY;
            return true;
        }

        private void write(PhpString text, ByteBuilder result) {
            if (lineBreak.isEmpty()) {
                result.append(text);
                return;
            }
            for (int at = 0; at < text.length(); at += 4) {
                if (column + 4 > lineLength) {
                    result.append(lineBreak);
                    column = 0;
                }
                result.append(text, at, at + 4);
                column += 4;
            }
        }
    }

    static final class Decoder extends ByteFilter {
        private int bits;
        private int bitCount;
        private boolean padded;

        @Override
        protected boolean convert(PhpString piece, ByteBuilder result) {
            for (int i = 0; i < piece.length(); i++) {
                int value = VALUES[piece.byteAt(i)];
                boolean pads = piece.byteAt(i) == '=';
                if ((value >= 0 && padded) || (pads && (bitCount == 0 || bitCount == 6))) {
                    return StandardFilters.refuse("base64-decode");
                }
                padded |= pads;
                if (value >= 0) {
                    bits = bits << 6 | value;
                    bitCount += 6;
                    if (bitCount >= 8) {
                        bitCount -= 8;
                        result.append(bits >> bitCount);
                    }
                }
            }
            return true;
        }
    }
}
