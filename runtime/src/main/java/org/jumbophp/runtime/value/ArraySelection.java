package org.jumbophp.runtime.value;

/** Makes an array of some of another's elements, under their keys. */
public final class ArraySelection {
    /** Up to this size, the result is built key by key, so that it can share its keys with others of its kind. */
    private static final int SMALL = 8;

    private ArraySelection() {}

    /** Takes the first positions of a list that has none twice. No key is hashed or looked up again. */
    public static PhpArray of(PhpArray source, int[] positions, int count) {
        PhpArray selected = new PhpArray(count);
        if (count <= SMALL && (count == 0 || source.nameAt(positions[0]) != null)
                || isStartOfList(source, positions, count)) {
            for (int i = 0; i < count; i++) {
                selected.addAbsent(source.keyAt(positions[i]), source.elementAt(positions[i]));
            }
            return selected;
        }
        KeyTable keys = new KeyTable(count);
        for (int i = 0; i < count; i++) {
            if (source.keys == null) {
                keys.add(i, positions[i]);
            } else {
                keys.addFrom(i, source.keys, positions[i]);
            }
            selected.values[i] = Counts.retain(source.elementAt(positions[i]));
        }
        selected.keys = keys;
        selected.size = count;
        selected.used = count;
        return selected;
    }

    private static boolean isStartOfList(PhpArray source, int[] positions, int count) {
        for (int i = 0; i < count; i++) {
            if (source.nameAt(positions[i]) != null || source.numberAt(positions[i]) != i) {
                return false;
            }
        }
        return true;
    }
}
