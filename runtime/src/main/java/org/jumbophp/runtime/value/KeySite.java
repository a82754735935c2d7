package org.jumbophp.runtime.value;

/**
 * A literal string key as one function uses it. Records of one kind have their keys in the same order, so the position where it
 * was last found is tried before its hash. Threads may race here: the guess is always checked.
 */
public final class KeySite {
    /** A site that keeps guessing wrong stops writing, since threads share it. */
    private static final int MAX_GUESSES = 16;

    final PhpString key;

    /** Equal to the key, and the very object that the last array had. */
    private PhpString found;

    private int position;
    private int guesses;

    private KeySite(PhpString key) {
        this.key = key;
        found = key;
    }

    /** The key must not spell an integer. */
    public static KeySite of(PhpString key) {
        return new KeySite(key);
    }

    /** The key's position in an array, or -1. */
    public int find(PhpArray array) {
        KeyTable keys = array.keys;
        int guess = position;
        return keys == null ? -1 : keys.hasAt(guess, found) ? guess : search(keys);
    }

    private int search(KeyTable keys) {
        int at = keys.find(key);
        if (at >= 0 && guesses < MAX_GUESSES) {
            guesses++;
            position = at;
            found = keys.nameAt(at);
        }
        return at;
    }
}
