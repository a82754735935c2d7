package org.jumbophp.runtime.ext.random;

import java.util.BitSet;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.ArrayCopies;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Random orders and picks from any source. */
public final class Shuffles {
    private Shuffles() {}

    private static int[] shuffle(int[] items, RandomSource source) {
        for (int last = items.length - 1; last > 0; last--) {
            int picked = (int) source.between(0, last);
            int item = items[picked];
            items[picked] = items[last];
            items[last] = item;
        }
        return items;
    }

    public static PhpArray ofValues(PhpArray array, RandomSource source) {
        return ArrayCopies.select(array, shuffle(ArrayCopies.positionsOf(array), source), false);
    }

    public static PhpString ofBytes(PhpString string, RandomSource source) {
        byte[] bytes = string.toByteArray();
        for (int last = bytes.length - 1; last > 0; last--) {
            int picked = (int) source.between(0, last);
            byte value = bytes[picked];
            bytes[picked] = bytes[last];
            bytes[last] = value;
        }
        return PhpString.wrap(bytes);
    }

    /** A list of keys, in the array's order. */
    public static PhpArray pickKeys(PhpArray array, long count, RandomSource source) {
        if (array.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        } else if (count < 1 || count > array.size()) {
            throw Errors.argumentError(2, "must be between 1 and the number of elements in argument #1 ($array)");
        } else if (count == 1) {
            return PhpArray.of(array.keyAt(pickPosition(array, source)));
        }
        boolean picksLeftovers = count > array.size() / 2;
        BitSet picked = new BitSet();
        int failures = 0;
        for (long missing = picksLeftovers ? array.size() - count : count; missing > 0; ) {
            int rank = (int) source.between(0, array.size() - 1L);
            failures = picked.get(rank) ? failures + 1 : 0;
            RandomSource.checkAttempts(failures);
            missing -= picked.get(rank) ? 0 : 1;
            picked.set(rank);
        }
        PhpArray keys = new PhpArray(count);
        for (int at = array.first(), rank = 0; at >= 0; at = array.next(at), rank++) {
            if (picked.get(rank) != picksLeftovers) {
                keys.append(array.keyAt(at));
            }
        }
        return keys;
    }

    private static int pickPosition(PhpArray array, RandomSource source) {
        if (array.size() * 2L < array.last() + 1) {
            return ArrayCopies.positionsOf(array)[(int) source.between(0, array.size() - 1L)];
        }
        int position;
        int attempts = 0;
        do {
            RandomSource.checkAttempts(attempts++);
            position = (int) source.between(0, array.last());
        } while (array.rawAt(position) == Reference.UNDEFINED);
        return position;
    }
}
