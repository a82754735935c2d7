package org.jumbophp.runtime.value;

import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a {@link PhpArray} that is not a list, and the index that finds them. Values live in the array, at the
 * same positions.
 *
 * <pre>
 *   index    [ 0 | 3 | 0 | 1 ]          by hash: 1 + the position of the chain's first key, or 0
 *   links    [h0 0 | h1 0 | h2 2]       by position: the hash, and 1 + the position of the chain's next key
 *   names    ['id' | null | 'x' ]       string keys, whose hashes are negative
 *   numbers  [  0  |  42  |  0  ]       integer keys, whose hashes are not
 * </pre>
 *
 * A shared table is never changed. Copies of an array share one, and so do records with the same keys: a small shared
 * table remembers the tables that adding a key has led to.
 */
public final class KeyTable {
    static final KeyTable EMPTY = new KeyTable(0);

    private static final int MAX_RECORD_KEYS = 24;
    private static final int MAX_RECORD_KEY_LENGTH = 64;

    static {
        EMPTY.shared = true;
        EMPTY.successors = new Object[2048];
    }

    private final int[] index;
    private final int[] links;
    private @Nullable PhpString @Nullable [] names;
    private long @Nullable [] numbers;

    /** The key that an append takes, or Long.MIN_VALUE before the first integer key. */
    long nextKey = Long.MIN_VALUE;

    boolean shared;
    /** By hash: a key that was added once, or the table for a key that was added again. */
    private @Nullable Object @Nullable [] successors;

    /** In a successor, the key that led to it. */
    private @Nullable PhpString lastName;

    KeyTable(int capacity) {
        index = new int[Math.max(2, Integer.highestOneBit(capacity * 3))];
        links = new int[capacity * 2];
    }

    int capacity() {
        return links.length >> 1;
    }

    private static int hash(long key) {
        // Neighbouring keys stay in one cache line, and keys that differ only in their high bits spread out.
        return (int) key + (int) ((key >>> 4) * 0x9E3779B97F4A7C15L >>> 40) + (int) (key >>> 40) & Integer.MAX_VALUE;
    }

    int find(PhpString name) {
        if (names == null) {
            return -1;
        }
        int position = index[name.hashCode() & (index.length - 1)] - 1;
        if (position < 0 || names[position] == name) {
            return position;
        }
        int next = links[position * 2 + 1] - 1;
        return links[position * 2] != name.hashCode() && (next < 0 || names[next] == name)
                ? next
                : search(name, position);
    }

    private int search(PhpString name, int first) {
        int hash = name.hashCode();
        int position = first;
        while (position >= 0) {
            if (names[position] == name || (links[position * 2] == hash && name.contentEquals(names[position]))) {
                return position;
            }
            position = links[position * 2 + 1] - 1;
        }
        return -1;
    }

    int find(long number) {
        int hash = hash(number);
        int position = index[hash & index.length - 1] - 1;
        while (position >= 0) {
            if (links[position * 2] == hash && numbers[position] == number) {
                return position;
            }
            position = links[position * 2 + 1] - 1;
        }
        return -1;
    }

    /** The string key at a position, or null for an integer key. */
    @Nullable
    PhpString nameAt(int position) {
        return names == null ? null : names[position];
    }

    boolean hasAt(int position, PhpString name) {
        PhpString[] known = names;
        return known != null && position >= 0 && position < known.length && known[position] == name;
    }

    long numberAt(int position) {
        return numbers[position];
    }

    void add(int position, PhpString name) {
        addName(position, name, name.hashCode());
    }

    private void addName(int position, PhpString name, int hash) {
        if (names == null) {
            names = new PhpString[capacity()];
        }
        names[position] = name;
        link(position, hash);
    }

    void add(int position, long number) {
        if (numbers == null) {
            numbers = new long[capacity()];
        }
        numbers[position] = number;
        link(position, hash(number));
        if (number >= nextKey) {
            nextKey = number == Long.MAX_VALUE ? number : number + 1;
        }
    }

    void addFrom(int position, KeyTable source, int sourcePosition) {
        PhpString name = source.nameAt(sourcePosition);
        if (name != null) {
            addName(position, name, source.links[sourcePosition * 2]);
        } else {
            add(position, source.numberAt(sourcePosition));
        }
    }

    private void link(int position, int hash) {
        int slot = hash & index.length - 1;
        links[position * 2] = hash;
        links[position * 2 + 1] = index[slot];
        index[slot] = position + 1;
    }

    void remove(int position) {
        int slot = links[position * 2] & index.length - 1;
        int next = links[position * 2 + 1];
        int previous = index[slot] - 1;
        if (previous == position) {
            index[slot] = next;
        } else {
            while (links[previous * 2 + 1] - 1 != position) {
                previous = links[previous * 2 + 1] - 1;
            }
            links[previous * 2 + 1] = next;
        }
        if (names != null) {
            names[position] = null;
        }
    }

    /** The shared table that has one more key than this shared one, or null when that key looks like data. */
    @Nullable
    KeyTable successor(int size, PhpString name) {
        @Nullable Object[] known = successors;
        int slot = known == null ? 0 : name.hashCode() & known.length - 2;
        for (int way = slot; known != null && way <= slot + 1; way++) {
            if (known[way] instanceof KeyTable table && table.lastName == name && table.capacity() == size + 1) {
                return table;
            }
        }
        return size >= MAX_RECORD_KEYS || name.length() > MAX_RECORD_KEY_LENGTH ? null : findSuccessor(size, name);
    }

    private @Nullable KeyTable findSuccessor(int size, PhpString name) {
        @Nullable Object[] known = successors;
        if (known == null) {
            known = new Object[8];
            successors = known;
        }
        int slot = name.hashCode() & known.length - 2;
        for (int way = slot; way <= slot + 1; way++) {
            if (known[way] instanceof KeyTable table && table.capacity() == size + 1 && name.equals(table.lastName)) {
                return table;
            }
        }
        // A key that may be data only ever takes the second place, so it cannot push out a table that is in the first.
        KeyTable created = name.freeze().equals(known[slot + 1]) ? extendedBy(size, name) : null;
        // Other threads read these entries without a lock.
        VarHandle.releaseFence();
        known[slot + 1] = created != null ? known[slot] : name;
        if (created != null) {
            known[slot] = created;
        }
        return created;
    }

    private KeyTable extendedBy(int size, PhpString name) {
        KeyTable table = new KeyTable(size + 1);
        for (int position = 0; position < size; position++) {
            table.addFrom(position, this, position);
        }
        table.add(size, name);
        table.nextKey = nextKey;
        table.shared = true;
        table.lastName = name;
        return table;
    }

    /** The position of a name, or -1 once it has been added at a free position. */
    int findOrAdd(int free, PhpString name) {
        int hash = name.hashCode();
        for (int position = index[hash & (index.length - 1)] - 1;
                position >= 0;
                position = links[position * 2 + 1] - 1) {
            if (links[position * 2] == hash && name.contentEquals(names[position])) {
                return position;
            }
        }
        addName(free, name, hash);
        return -1;
    }
}
