package org.jumbophp.runtime.value;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds the hash table, through each of its layouts, to a LinkedHashMap. */
class PhpArrayPropertiesTest {
    private static final int STEPS = 300;

    /** An array and what it should hold. */
    private static final class Pair {
        PhpArray array = new PhpArray();
        final Map<Object, Object> model = new LinkedHashMap<>();
        long nextKey;

        void put(Object key, Object value) {
            model.put(key, value);
            if (key instanceof Long number && number >= nextKey) {
                nextKey = number + 1;
            }
        }

        Pair copy() {
            Pair copy = new Pair();
            copy.array = array.copy();
            copy.model.putAll(model);
            copy.nextKey = nextKey;
            return copy;
        }

        void check() {
            List<Object> walked = new ArrayList<>();
            for (int at = array.first(); at >= 0; at = array.next(at)) {
                walked.add(Map.entry(array.keyAt(at), array.valueAt(at)));
                assertEquals(at, array.find(array.keyAt(at)));
            }
            assertEquals(List.copyOf(model.entrySet()), walked);
            assertEquals(model.size(), array.size());
        }
    }

    @Property(tries = 400, seed = "20270104")
    void agreesWithAnOrderedMap(@ForAll long seed) {
        Random random = new Random(seed);
        // Few kinds of key and value keep an array in its packed and unboxed layouts for longer.
        int keyKinds = 1 + random.nextInt(3);
        int valueKinds = 1 + random.nextInt(3);
        List<Pair> pairs = new ArrayList<>(List.of(new Pair()));
        for (int step = 0; step < STEPS; step++) {
            Pair pair = pairs.get(random.nextInt(pairs.size()));
            Object key = key(random, keyKinds, pair.model.size());
            Object value = value(random, valueKinds);
            switch (random.nextInt(10)) {
                case 0, 1, 2, 3 -> {
                    pair.array.append(value);
                    pair.put(pair.nextKey, value);
                }
                case 4, 5, 6 -> {
                    pair.array.put(key, value);
                    pair.put(key, value);
                }
                case 7 -> assertEquals(pair.model.remove(key) != null, pair.array.remove(key));
                case 8 -> assertEquals(pair.model.get(key), pair.array.get(key));
                default -> {
                    if (pairs.size() < 4 && !pair.model.isEmpty()) {
                        pairs.add(pair.copy());
                    }
                }
            }
            pairs.forEach(Pair::check);
        }
    }

    private static Object key(Random random, int kinds, int size) {
        return switch (random.nextInt(kinds)) {
            case 0 -> (long) random.nextInt(size + 1);
            case 1 -> PhpString.of("k" + random.nextInt(40));
            default -> (long) random.nextInt(20) << 20;
        };
    }

    private static Object value(Random random, int kinds) {
        return switch (random.nextInt(kinds)) {
            case 0 -> (Object) random.nextLong();
            case 1 -> (Object) random.nextDouble();
            default -> PhpString.of("v" + random.nextInt());
        };
    }
}
