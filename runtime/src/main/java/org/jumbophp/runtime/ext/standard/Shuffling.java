package org.jumbophp.runtime.ext.standard;

import java.util.BitSet;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.random.GlobalRandom;
import org.jumbophp.runtime.ext.random.MersenneTwister;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Random orders and picks, which follow the seed of {@code mt_srand}. */
final class Shuffling {
    private Shuffling() {}

    private static int[] shuffled(int[] items) {
        MersenneTwister generator = GlobalRandom.generator();
        for (int last = items.length - 1; last > 0; last--) {
            int picked = (int) generator.between(0, last);
            int item = items[picked];
            items[picked] = items[last];
            items[last] = item;
        }
        return items;
    }

    @Builtin(value = "shuffle", returns = "true")
    static void shuffle(@Type("array") Reference array) {
        PhpArray source = (PhpArray) array.value;
        ArrayCopies.replace(array, ArrayCopies.select(source, shuffled(ArrayCopies.positionsOf(source)), false));
    }

    @Builtin("str_shuffle")
    static PhpString shuffleBytes(PhpString string) {
        int[] values = new int[string.length()];
        for (int i = 0; i < values.length; i++) {
            values[i] = string.byteAt(i);
        }
        ByteBuilder out = new ByteBuilder(values.length);
        for (int value : shuffled(values)) {
            out.append(value);
        }
        return out.finish();
    }

    @Builtin(value = "array_rand", returns = "int|string|array")
    static Object pickKeys(PhpArray array, @Default("1") long num) {
        if (array.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        } else if (num < 1 || num > array.size()) {
            throw Errors.argumentError(2, "must be between 1 and the number of elements in argument #1 ($array)");
        }
        MersenneTwister generator = GlobalRandom.generator();
        if (num == 1) {
            return array.keyAt(pickPosition(array, generator));
        }
        boolean picksLeftovers = num > array.size() / 2;
        BitSet picked = new BitSet();
        for (long missing = picksLeftovers ? array.size() - num : num; missing > 0; ) {
            int rank = (int) generator.between(0, array.size() - 1L);
            missing -= picked.get(rank) ? 0 : 1;
            picked.set(rank);
        }
        PhpArray keys = new PhpArray(num);
        for (int at = array.first(), rank = 0; at >= 0; at = array.next(at), rank++) {
            if (picked.get(rank) != picksLeftovers) {
                keys.append(array.keyAt(at));
            }
        }
        return keys;
    }

    private static int pickPosition(PhpArray array, MersenneTwister generator) {
        if (array.size() * 2L < array.last() + 1) {
            return ArrayCopies.positionsOf(array)[(int) generator.between(0, array.size() - 1L)];
        }
        int position;
        do {
            position = (int) generator.between(0, array.last());
        } while (array.rawAt(position) == Reference.UNDEFINED);
        return position;
    }
}
