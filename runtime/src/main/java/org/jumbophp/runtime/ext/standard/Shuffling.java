package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.ext.random.GlobalRandom;
import org.jumbophp.runtime.ext.random.Shuffles;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Random orders and picks, which follow the seed of {@code mt_srand}. */
final class Shuffling {
    private Shuffling() {}

    @Builtin(value = "shuffle", returns = "true")
    static void shuffle(@Type("array") Reference array) {
        ArrayCopies.replace(array, Shuffles.ofValues((PhpArray) array.value, GlobalRandom.generator()));
    }

    @Builtin("str_shuffle")
    static PhpString shuffleBytes(PhpString string) {
        return Shuffles.ofBytes(string, GlobalRandom.generator());
    }

    @Builtin(value = "array_rand", returns = "int|string|array")
    static Object pickKeys(PhpArray array, @Default("1") long num) {
        PhpArray keys = Shuffles.pickKeys(array, num, GlobalRandom.generator());
        return num == 1 ? keys.get(0) : keys;
    }
}
