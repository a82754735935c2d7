package org.jumbophp.runtime.ext.mbstring;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;

/** The functions that measure, cut, pad and trim by characters. */
public final class MbSlices {
    private static final String SPACES =
            " \f\n\r\t\013\0\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u2028\u2029\u202F\u205F\u3000\u0085\u180E";
    /** Where runs of wide characters start and end, by Unicode's East Asian Width. */
    private static final int[] WIDE = {
        0x1100, 0x1160, 0x231A, 0x231C, 0x2329, 0x232B, 0x23E9, 0x23ED, 0x23F0, 0x23F1, 0x23F3, 0x23F4, 0x25FD, 0x25FF,
        0x2614, 0x2616, 0x2630, 0x2638, 0x2648, 0x2654, 0x267F, 0x2680, 0x268A, 0x2690, 0x2693, 0x2694, 0x26A1, 0x26A2,
        0x26AA, 0x26AC, 0x26BD, 0x26BF, 0x26C4, 0x26C6, 0x26CE, 0x26CF, 0x26D4, 0x26D5, 0x26EA, 0x26EB, 0x26F2, 0x26F4,
        0x26F5, 0x26F6, 0x26FA, 0x26FB, 0x26FD, 0x26FE, 0x2705, 0x2706, 0x270A, 0x270C, 0x2728, 0x2729, 0x274C, 0x274D,
        0x274E, 0x274F, 0x2753, 0x2756, 0x2757, 0x2758, 0x2795, 0x2798, 0x27B0, 0x27B1, 0x27BF, 0x27C0, 0x2B1B, 0x2B1D,
        0x2B50, 0x2B51, 0x2B55, 0x2B56, 0x2E80, 0x2E9A, 0x2E9B, 0x2EF4, 0x2F00, 0x2FD6, 0x2FF0, 0x303F, 0x3041, 0x3097,
        0x3099, 0x3100, 0x3105, 0x3130, 0x3131, 0x318F, 0x3190, 0x31E6, 0x31EF, 0x321F, 0x3220, 0x3248, 0x3250, 0xA48D,
        0xA490, 0xA4C7, 0xA960, 0xA97D, 0xAC00, 0xD7A4, 0xF900, 0xFB00, 0xFE10, 0xFE1A, 0xFE30, 0xFE53, 0xFE54, 0xFE67,
        0xFE68, 0xFE6C, 0xFF01, 0xFF61, 0xFFE0, 0xFFE7, 0x16FE0, 0x16FE5, 0x16FF0, 0x16FF7, 0x17000, 0x18CD6, 0x18CFF,
        0x18D1F, 0x18D80, 0x18DF3, 0x1AFF0, 0x1AFF4, 0x1AFF5, 0x1AFFC, 0x1AFFD, 0x1AFFF, 0x1B000, 0x1B123, 0x1B132,
        0x1B133, 0x1B150, 0x1B153, 0x1B155, 0x1B156, 0x1B164, 0x1B168, 0x1B170, 0x1B2FC, 0x1D300, 0x1D357, 0x1D360,
        0x1D377, 0x1F004, 0x1F005, 0x1F0CF, 0x1F0D0, 0x1F18E, 0x1F18F, 0x1F191, 0x1F19B, 0x1F200, 0x1F203, 0x1F210,
        0x1F23C, 0x1F240, 0x1F249, 0x1F250, 0x1F252, 0x1F260, 0x1F266, 0x1F300, 0x1F321, 0x1F32D, 0x1F336, 0x1F337,
        0x1F37D, 0x1F37E, 0x1F394, 0x1F3A0, 0x1F3CB, 0x1F3CF, 0x1F3D4, 0x1F3E0, 0x1F3F1, 0x1F3F4, 0x1F3F5, 0x1F3F8,
        0x1F43F, 0x1F440, 0x1F441, 0x1F442, 0x1F4FD, 0x1F4FF, 0x1F53E, 0x1F54B, 0x1F54F, 0x1F550, 0x1F568, 0x1F57A,
        0x1F57B, 0x1F595, 0x1F597, 0x1F5A4, 0x1F5A5, 0x1F5FB, 0x1F650, 0x1F680, 0x1F6C6, 0x1F6CC, 0x1F6CD, 0x1F6D0,
        0x1F6D3, 0x1F6D5, 0x1F6D9, 0x1F6DC, 0x1F6E0, 0x1F6EB, 0x1F6ED, 0x1F6F4, 0x1F6FD, 0x1F7E0, 0x1F7EC, 0x1F7F0,
        0x1F7F1, 0x1F90C, 0x1F93B, 0x1F93C, 0x1F946, 0x1F947, 0x1FA00, 0x1FA70, 0x1FA7D, 0x1FA80, 0x1FA8B, 0x1FA8E,
        0x1FAC7, 0x1FAC8, 0x1FAC9, 0x1FACD, 0x1FADD, 0x1FADF, 0x1FAEB, 0x1FAEF, 0x1FAF9, 0x20000, 0x2FFFE, 0x30000,
        0x3FFFE
    };

    private MbSlices() {}

    /** How many characters a range of valid UTF-8 has. */
    static int count(PhpString string, int from, int to) {
        byte[] bytes = string.bytes();
        int count = to - from;
        for (int at = from; at < to; at += Long.BYTES) {
            long word = ByteWords.at(bytes, at) & ByteWords.firstBytes(to - at);
            count -= Long.bitCount(word & ~(word << 1) & ByteWords.MARKS);
        }
        return count;
    }

    /** Passes over characters, in an encoding whose first bytes give their lengths. Stops at the end. */
    static int skip(Encoding encoding, PhpString string, int from, long count) {
        int end = string.length();
        long bounded = Math.min(count, end);
        if (encoding.width() > 0) {
            return (int) Math.min(end, from + bounded * encoding.width());
        }
        byte[] bytes = string.bytes();
        int at = from;
        long left = bounded;
        while (left > 0 && at < end) {
            int step = bytes[at] < 0 ? 1 : (int) Math.min(ByteWords.plainLength(ByteWords.at(bytes, at), 0), left);
            at += bytes[at] < 0 ? encoding.lengthOf(bytes[at] & 0xFF) : step;
            left -= step;
        }
        return Math.min(at, end);
    }

    private static int length(Encoding encoding, PhpString string) {
        if (encoding.width() > 0) {
            return string.length() / encoding.width();
        } else if (encoding.extendsAscii() && string.isAscii()) {
            return string.length();
        }
        return encoding == Encodings.UTF_8 && string.isUtf8()
                ? count(string, 0, string.length())
                : encoding.decode(string).size();
    }

    static PhpString slice(Encoding encoding, PhpString string, long start, long length) {
        CharacterCursor cursor = MbState.CURRENT.get().cursor;
        if (encoding == Encodings.UTF_8 && cursor.accepts(string)) {
            return cursor.slice(start, length);
        } else if (encoding.width() > 0 || encoding == Encodings.UTF_8) {
            int from = skip(encoding, string, 0, start);
            int to = skip(encoding, string, from, length);
            if (encoding.width() > 0 || Utf8.validUntil(string.bytes(), 0, to) == to) {
                return string.substring(from, to);
            }
        }
        CodePoints text = encoding.decode(string);
        int from = (int) Math.min(start, text.size());
        return encoding.encode(text, from, from + (int) Math.min(length, text.size() - from));
    }

    @Builtin("mb_strlen")
    static long length(PhpString string, @Default("null") @Nullable String encoding) {
        return length(Encodings.of(encoding, 2), string);
    }

    @Builtin("mb_substr")
    static PhpString substring(
            PhpString string,
            long start,
            @Default("null") @Nullable Long length,
            @Default("null") @Nullable String encoding) {
        long wanted = length == null ? Long.MAX_VALUE : length;
        if (start == Long.MIN_VALUE || wanted == Long.MIN_VALUE) {
            throw Errors.argumentError(
                    start == Long.MIN_VALUE ? 2 : 3, "must be between " + -Long.MAX_VALUE + " and " + Long.MAX_VALUE);
        }
        Encoding chosen = Encodings.of(encoding, 4);
        long size = start < 0 || wanted < 0 ? length(chosen, string) : 0;
        long from = start < 0 ? Math.max(0, size + start) : start;
        return slice(chosen, string, from, wanted >= 0 ? wanted : Math.max(0, Math.max(0, size - from) + wanted));
    }

    @Builtin("mb_str_split")
    static PhpArray split(PhpString string, @Default("1") long length, @Default("null") @Nullable String encoding) {
        if (length <= 0 || length > 0x3FFF_FFFF) {
            throw Errors.argumentError(2, length <= 0 ? "must be greater than 0" : "is too large");
        }
        Encoding chosen = Encodings.of(encoding, 3);
        PhpArray pieces = new PhpArray();
        CodePoints text = chosen.lengthOf(0) == 0 ? chosen.decode(string) : null;
        for (int at = 0; at < (text == null ? string.length() : text.size()); ) {
            int end = text == null ? skip(chosen, string, at, length) : (int) Math.min(text.size(), at + length);
            pieces.append(text == null ? string.substring(at, end) : chosen.encode(text, at, end));
            at = end;
        }
        return pieces;
    }

    @Builtin("mb_strcut")
    static PhpString cut(
            PhpString string,
            long start,
            @Default("null") @Nullable Long length,
            @Default("null") @Nullable String encoding) {
        Encoding chosen = Encodings.of(encoding, 4);
        int size = string.length();
        int from = (int) Math.min(size, start < 0 ? Math.max(0, size + start) : start);
        int room = (int)
                (length == null ? size : length < 0 ? Math.max(0, size - from + length) : Math.min(length, size + 16L));
        if (chosen.isStateful()) {
            CodePoints text = chosen.decode(string);
            int first = chosen.decode(string.substring(0, from)).size();
            first = Math.min(
                    text.size(),
                    first > 0 && chosen.decode(string.substring(0, from)).get(first - 1) == CodePoints.BAD
                            ? first - 1
                            : first);
            return chosen.encode(text, first, lastFitting(chosen, text, first, room));
        }
        from = boundary(chosen, string, 0, from);
        return string.substring(from, boundary(chosen, string, from, (int) Math.min(size, (long) from + room)));
    }

    /** Where the longest run of characters ends that can be encoded in that many bytes. */
    static int lastFitting(Encoding encoding, CodePoints text, int from, int room) {
        int low = from;
        int high = (int) Math.min(text.size(), (long) from + room);
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (encoding.encode(text, from, middle).length() <= room) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** The last start of a character that is not past a position, looking from an earlier start. */
    private static int boundary(Encoding encoding, PhpString string, int from, int position) {
        int at = position;
        if (encoding == Encodings.UTF_8) {
            while (at > from && at < string.length() && Utf8.isContinuation(string.byteAt(at))) {
                at--;
            }
            return at;
        }
        at = from;
        while (at < position) {
            int next = at + characterLength(encoding, string, at);
            if (next > position) {
                return position == string.length() && encoding.lengthOf(0) == 1 ? position : at;
            }
            at = next;
        }
        return at;
    }

    private static int characterLength(Encoding encoding, PhpString string, int at) {
        int lead = string.byteAt(at);
        int second = at + 1 < string.length() ? string.byteAt(at + 1) : 0;
        if (encoding.lengthOf(lead) > 0) {
            return encoding.lengthOf(lead);
        } else if (encoding instanceof WideEncoding) {
            boolean littleEndian = encoding.name.endsWith("LE")
                    || (!encoding.name.endsWith("BE") && string.matchesAt(0, PhpString.of("\u00FF\u00FE")));
            return ((littleEndian ? second : lead) & 0xFC) == 0xD8 ? 4 : 2;
        }
        // What is left is GB 18030.
        return lead <= 0x80 || lead == 0xFF ? 1 : second >= '0' && second <= '9' ? 4 : 2;
    }

    private static int width(int c) {
        if (c < WIDE[0]) {
            return 1;
        }
        int found = Arrays.binarySearch(WIDE, c);
        return (found >= 0 ? found : -found) % 2 == 0 ? 2 : 1;
    }

    private static long width(CodePoints text, int from) {
        long width = 0;
        for (int i = from; i < text.size(); i++) {
            width += width(text.get(i));
        }
        return width;
    }

    @Builtin("mb_strwidth")
    static long width(PhpString string, @Default("null") @Nullable String encoding) {
        Encoding chosen = Encodings.of(encoding, 2);
        return chosen.extendsAscii() && string.isAscii() ? string.length() : width(chosen.decode(string), 0);
    }

    @Builtin("mb_strimwidth")
    static PhpString trimToWidth(
            PhpString string,
            long start,
            long width,
            @Default("\"\"") PhpString trimMarker,
            @Default("null") @Nullable String encoding) {
        Encoding chosen = Encodings.of(encoding, 5);
        CodePoints text = chosen.decode(string);
        long from = start < 0 ? start + text.size() : start;
        if (from < 0 || from > text.size()) {
            throw Errors.argumentError(2, "is out of range");
        } else if (width < 0) {
            Errors.builtinDeprecated("passing a negative integer to argument #3 ($width) is deprecated");
        }
        long whole = width(text, (int) from);
        long room = width < 0 ? whole + width : width;
        if (room < 0) {
            throw Errors.argumentError(3, "is out of range");
        } else if (whole <= room) {
            return chosen.encode(text, (int) from, text.size());
        }
        CodePoints marker = chosen.decode(trimMarker);
        CodePoints kept = new CodePoints(string.length());
        room -= width(marker, 0);
        for (int i = (int) from; room >= width(text.get(i)); i++) {
            room -= width(text.get(i));
            kept.add(text.get(i));
        }
        if (kept.size() == 0 && room < 0) {
            return trimMarker;
        }
        for (int i = 0; i < marker.size() && chosen.isStateful(); i++) {
            kept.add(marker.get(i));
        }
        return chosen.isStateful() ? chosen.encode(kept) : chosen.encode(kept).concat(trimMarker);
    }

    @Builtin("mb_str_pad")
    static PhpString pad(
            PhpString string,
            long length,
            @Default("\" \"") PhpString padString,
            @Default("STR_PAD_RIGHT") long padType,
            @Default("null") @Nullable String encoding) {
        Encoding chosen = Encodings.of(encoding, 5);
        int size = length(chosen, string);
        int padSize = length(chosen, padString);
        if (length <= size) {
            return string;
        } else if (padSize == 0) {
            throw Errors.argumentError(3, "must not be empty");
        } else if (padType < 0 || padType > 2) {
            throw Errors.argumentError(4, "must be STR_PAD_LEFT, STR_PAD_RIGHT, or STR_PAD_BOTH");
        } else if (length / padSize > Long.MAX_VALUE / 2 / padString.length()) {
            throw Errors.error("String size overflow");
        }
        long missing = length - size;
        long left = padType == 0 ? missing : padType == 1 ? 0 : missing / 2;
        ByteBuilder result = new ByteBuilder(string.length() + missing / padSize * padString.length());
        appendPadding(result, chosen, padString, left).append(string);
        return appendPadding(result, chosen, padString, missing - left).finish();
    }

    private static ByteBuilder appendPadding(ByteBuilder result, Encoding encoding, PhpString padding, long count) {
        int size = length(encoding, padding);
        for (long i = 0; i < count / size; i++) {
            result.append(padding);
        }
        return result.append(slice(encoding, padding, 0, count % size));
    }

    private static PhpString trim(
            PhpString string, @Nullable PhpString characters, @Nullable String encoding, boolean left, boolean right) {
        Encoding chosen = Encodings.of(encoding, 3);
        CodePoints trimmed =
                characters == null ? new CodePoints(SPACES.length()).add(SPACES) : chosen.decode(characters);
        CodePoints text = chosen.decode(string);
        int from = 0;
        int to = text.size();
        while (left && from < to && trimmed.contains(text.get(from))) {
            from++;
        }
        while (right && from < to && trimmed.contains(text.get(to - 1))) {
            to--;
        }
        return to - from == text.size() ? string : chosen.encode(text, from, to);
    }

    @Builtin("mb_trim")
    static PhpString trimBoth(
            PhpString string,
            @Default("null") @Nullable PhpString characters,
            @Default("null") @Nullable String encoding) {
        return trim(string, characters, encoding, true, true);
    }

    @Builtin("mb_ltrim")
    static PhpString trimLeft(
            PhpString string,
            @Default("null") @Nullable PhpString characters,
            @Default("null") @Nullable String encoding) {
        return trim(string, characters, encoding, true, false);
    }

    @Builtin("mb_rtrim")
    static PhpString trimRight(
            PhpString string,
            @Default("null") @Nullable PhpString characters,
            @Default("null") @Nullable String encoding) {
        return trim(string, characters, encoding, false, true);
    }
}
