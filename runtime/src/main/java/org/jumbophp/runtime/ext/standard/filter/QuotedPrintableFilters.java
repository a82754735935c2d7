package org.jumbophp.runtime.ext.standard.filter;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.standard.Ascii;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** {@code convert.quoted-printable-encode} and {@code convert.quoted-printable-decode}. */
final class QuotedPrintableFilters {
    private QuotedPrintableFilters() {}

    static final class Encoder extends ByteFilter {
        private final long lineLength;
        private final PhpString lineBreak;
        private final boolean binary;
        private final boolean encodesFirst;
        private long column;

        Encoder(long lineLength, String lineBreak, boolean binary, boolean encodesFirst) {
            this.lineLength = lineLength;
            this.lineBreak = PhpString.of(lineBreak);
            this.binary = binary;
            this.encodesFirst = encodesFirst;
        }

        private boolean breaksAt(PhpString piece, int at) {
            return !binary && !lineBreak.isEmpty() && piece.matchesAt(at, lineBreak);
        }

        @Override
        protected boolean convert(PhpString piece, ByteBuilder result) {
            int at = 0;
            int blanksEnd = 0;
            while (at < piece.length()) {
                if (breaksAt(piece, at)) {
                    result.append(lineBreak);
                    at += lineBreak.length();
                    column = 0;
                    continue;
                }
                blanksEnd = Math.max(blanksEnd, at);
                while (Ascii.at(piece, blanksEnd) == ' ' || Ascii.at(piece, blanksEnd) == '\t') {
                    blanksEnd++;
                }
                int c = piece.byteAt(at++);
                boolean plain = blanksEnd >= at
                        ? !binary && !breaksAt(piece, blanksEnd)
                        : c > ' ' && c < 0x7f && c != '=' && !(encodesFirst && column == 0);
                int width = plain ? 1 : 3;
                if (!lineBreak.isEmpty() && column + width >= lineLength) {
                    result.append('=').append(lineBreak);
                    column = 0;
                }
                if (plain) {
                    result.append(c);
                } else {
                    result.append('=').append(Ascii.hexDigit(c >> 4)).append(Ascii.hexDigit(c));
                }
                column += width;
            }
            return true;
        }
    }

    static final class Decoder extends ByteFilter {
        private final List<String> lineBreaks;
        /** An escape that the last piece ended inside. */
        private String held = "";

        Decoder(@Nullable String lineBreak) {
            lineBreaks = lineBreak == null ? List.of("\r\n", "\n", "\r") : List.of(lineBreak);
        }

        @Override
        protected boolean convert(PhpString piece, ByteBuilder result) {
            String text = held + piece;
            held = "";
            int at = 0;
            while (at < text.length()) {
                if (text.charAt(at) == '=') {
                    at = escape(text, at, result);
                    if (at < 0) {
                        return StandardFilters.refuse("quoted-printable-decode");
                    }
                } else {
                    result.append(text.charAt(at++));
                }
            }
            return true;
        }

        /** The index after the escape, or -1 for a bad one. */
        private int escape(String text, int start, ByteBuilder result) {
            int at = start + 1;
            if (at + 1 < text.length() && Ascii.isHexDigit(text.charAt(at)) && Ascii.isHexDigit(text.charAt(at + 1))) {
                result.append(Integer.parseInt(text, at, at + 2, 16));
                return at + 2;
            }
            boolean unfinished = at + 1 == text.length() && Ascii.isHexDigit(text.charAt(at));
            while (text.startsWith(" ", at) || text.startsWith("\t", at)) {
                at++;
            }
            for (String lineBreak : lineBreaks) {
                if (text.startsWith(lineBreak, at)) {
                    return at + lineBreak.length();
                }
                if (unfinished
                        || (text.length() - at < lineBreak.length() && lineBreak.startsWith(text.substring(at)))) {
                    held = text.substring(start);
                    return text.length();
                }
            }
            return -1;
        }
    }
}
