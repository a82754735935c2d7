package org.jumbophp.runtime.value;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Cuts pieces out of strings, and gives the same object again for a short piece that it has cut lately. Tokens and
 * keys repeat, and one that comes back needs no memory, has its hash, and is found in an array by identity.
 */
public final class ShortStrings {
    private static final int SLOT_BITS = 9;

    /** Each piece's bytes, with its length in the last. */
    private final long[] words = new long[1 << SLOT_BITS];

    private final @Nullable PhpString[] strings = new PhpString[1 << SLOT_BITS];

    public PhpString cut(PhpString whole, int from, int to) {
        int length = to - from;
        if (length >= Long.BYTES || length < 2) {
            return whole.substring(from, to);
        }
        long word = (ByteWords.at(whole.bytes(), from) & ByteWords.firstBytes(length)) | (long) length << 56;
        int slot = (int) (word * 0x9E3779B97F4A7C15L >>> -SLOT_BITS);
        if (words[slot] != word) {
            words[slot] = word;
            strings[slot] = PhpString.ofWord(word, length);
        }
        return Objects.requireNonNull(strings[slot]);
    }
}
