package org.jumbophp.runtime.ext.standard;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Arguments;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;

/** {@code strtr}. */
final class Translation {
    /** With no more pairs than this, trying each key is quicker than hashing each length. */
    private static final int FEW_PAIRS = 8;

    private Translation() {}

    @Builtin("strtr")
    static PhpString translate(
            Frame frame,
            PhpString string,
            @Type(value = "array|string", checked = false) @Nullable Object from,
            @Default("null") @Nullable PhpString to) {
        if (to == null && from instanceof PhpArray pairs) {
            return string.isEmpty() ? string : replacePairs(string, pairs);
        } else if (to != null && !(from instanceof PhpArray || from instanceof PhpResource)) {
            return ByteMap.of(Arguments.string(frame, 1, from), to).apply(string);
        }
        throw Arguments.mismatch(1, to == null ? "array" : "string", from);
    }

    private static PhpString replacePairs(PhpString string, PhpArray pairs) {
        boolean[] firstBytes = new boolean[256];
        boolean isFew = pairs.size() <= FEW_PAIRS;
        @Nullable PhpString[] keys = new PhpString[isFew ? pairs.size() : 0];
        int[] positions = new int[keys.length];
        int count = 0;
        BitSet lengths = new BitSet(0);
        for (int at = pairs.first(); at >= 0; at = pairs.next(at)) {
            PhpString key = Convert.toPhpString(pairs.keyAt(at));
            if (key.isEmpty()) {
                Errors.builtinWarning("Ignoring replacement of empty string");
            } else if (pairs.size() == 1) {
                return StringReplacement.replaceAll(string, key, Convert.toPhpString(pairs.valueAt(at)));
            } else {
                firstBytes[key.byteAt(0)] = true;
                if (isFew) {
                    keys[count] = key;
                    positions[count++] = at;
                } else {
                    lengths.set(key.length());
                }
            }
        }
        ByteBuilder out = null;
        int end = string.length();
        int copied = 0;
        int at = StringSearch.skip(string.bytes(), firstBytes, false, 0, end);
        while (at < end) {
            int found = -1;
            int length = isFew ? 0 : lengths.previousSetBit(end - at);
            for (int i = 0; i < count; i++) {
                if (keys[i].length() > length && string.matchesAt(at, keys[i])) {
                    found = positions[i];
                    length = keys[i].length();
                }
            }
            while (length > 0 && found < 0) {
                found = pairs.find(string.substring(at, at + length));
                length = found < 0 ? lengths.previousSetBit(length - 1) : length;
            }
            if (found >= 0) {
                out = out == null ? new ByteBuilder(end) : out;
                out.append(string, copied, at).append(Convert.toPhpString(pairs.valueAt(found)));
                copied = at + length;
            }
            at = StringSearch.skip(string.bytes(), firstBytes, false, Math.max(at + 1, copied), end);
        }
        return out == null ? string : out.append(string, copied, end).finish();
    }
}
