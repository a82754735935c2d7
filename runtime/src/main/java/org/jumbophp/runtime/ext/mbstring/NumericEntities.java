package org.jumbophp.runtime.ext.mbstring;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Writes and reads numeric character references, for the ranges that a map lists as first, last, offset and mask. */
public final class NumericEntities {
    private static final int MAX_DECIMAL_DIGITS = 10;
    private static final int MAX_HEX_DIGITS = 8;

    private NumericEntities() {}

    private static long[] readMap(PhpArray map) {
        if (map.size() % 4 != 0) {
            throw Errors.argumentError(2, "must have a multiple of 4 elements");
        }
        long[] numbers = new long[map.size()];
        int count = 0;
        for (int at = map.first(); at >= 0; at = map.next(at)) {
            Object value = map.valueAt(at);
            if (value instanceof Counted || (value instanceof PhpString text && NumericStrings.parse(text) == null)) {
                throw Errors.argumentError(2, "must only be composed of values of type int");
            }
            numbers[count++] = Convert.toLong(value) & 0xFFFF_FFFFL;
        }
        return numbers;
    }

    /** The first range that holds a code, after taking off each range's offset or not; or -1. */
    private static int find(long[] map, long code, boolean isShifted) {
        for (int range = 0; range < map.length; range += 4) {
            long c = (isShifted ? code - map[range + 2] : code) & 0xFFFF_FFFFL;
            if (c >= map[range] && c <= map[range + 1]) {
                return range;
            }
        }
        return -1;
    }

    @Builtin("mb_encode_numericentity")
    static PhpString encode(
            PhpString string, PhpArray map, @Default("null") @Nullable String encoding, @Default("false") boolean hex) {
        Encoding chosen = Encodings.of(encoding, 3);
        long[] ranges = readMap(map);
        CodePoints text = chosen.decode(string);
        CodePoints result = new CodePoints(text.size());
        for (int i = 0; i < text.size(); i++) {
            int range = find(ranges, text.get(i), false);
            if (range < 0) {
                result.add(text.get(i));
            } else {
                long code = (text.get(i) + ranges[range + 2]) & ranges[range + 3];
                result.add("&#")
                        .add(hex ? "x" + Long.toHexString(code).toUpperCase(Locale.ROOT) : Long.toString(code))
                        .add(';');
            }
        }
        return chosen.encode(result);
    }

    @Builtin("mb_decode_numericentity")
    static PhpString decode(PhpString string, PhpArray map, @Default("null") @Nullable String encoding) {
        Encoding chosen = Encodings.of(encoding, 3);
        long[] ranges = readMap(map);
        CodePoints text = chosen.decode(string);
        CodePoints result = new CodePoints(text.size());
        int at = 0;
        while (at < text.size()) {
            at = text.get(at) == '&' && text.peek(at + 1) == '#'
                    ? decodeReference(text, at, ranges, result)
                    : copy(text, at, result);
        }
        return chosen.encode(result);
    }

    private static int copy(CodePoints text, int at, CodePoints result) {
        result.add(text.get(at));
        return at + 1;
    }

    private static int decodeReference(CodePoints text, int start, long[] ranges, CodePoints result) {
        int radix = text.peek(start + 2) == 'x' ? 16 : 10;
        int digits = start + (radix == 16 ? 3 : 2);
        int end = digits;
        long code = 0;
        while (text.peek(end) < 0x80 && Character.digit(text.peek(end), radix) >= 0) {
            code = code * radix + Character.digit(text.get(end++), radix);
        }
        boolean isNumber = end > digits
                && end - digits <= (radix == 16 ? MAX_HEX_DIGITS : MAX_DECIMAL_DIGITS)
                && code <= 0xFFFF_FFFFL;
        int range = isNumber ? find(ranges, code, true) : -1;
        if (range < 0) {
            return copy(text, start, result);
        }
        result.add((int) (code - ranges[range + 2]));
        return text.peek(end) == ';' ? end + 1 : end;
    }
}
