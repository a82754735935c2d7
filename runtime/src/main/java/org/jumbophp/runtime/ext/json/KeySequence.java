package org.jumbophp.runtime.ext.json;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.LiteralCodec;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/**
 * The keys that a JSON object has begun with. Objects of one kind follow the same path through the tree of these, so
 * their keys are matched in place instead of being copied and hashed, and their arrays share one key table.
 */
final class KeySequence {
    private static final int MAX_KEYS = 64;
    private static final int MAX_KEY_LENGTH = 64;
    private static final int MAX_BRANCHES = 24;

    private final @Nullable KeySequence parent;
    private final int count;
    final PhpString key;

    private @Nullable KeySequence firstChild;
    private @Nullable KeySequence sibling;
    private int branches;
    private @Nullable PhpArray template;

    /** Bounds the sequences that a request keeps, by starting afresh when there are too many. */
    static final class Tree {
        private static final int MAX_SIZE = 4096;

        private KeySequence root = new KeySequence(null, PhpString.EMPTY);
        private int size;

        KeySequence root() {
            return root;
        }

        /** Adds a key that is spelled with no escapes. Null when the sequence is not worth remembering. */
        @Nullable
        KeySequence extend(KeySequence sequence, PhpString key) {
            if (++size > MAX_SIZE) {
                root = new KeySequence(null, PhpString.EMPTY);
                size = 0;
            }
            if (sequence.count == MAX_KEYS || sequence.branches == MAX_BRANCHES || key.length() > MAX_KEY_LENGTH) {
                return null;
            }
            for (KeySequence earlier = sequence; earlier.parent != null; earlier = earlier.parent) {
                if (earlier.key.contentEquals(key)) {
                    return null;
                }
            }
            KeySequence child = new KeySequence(sequence, LiteralCodec.preferLiteral(key));
            child.sibling = sequence.firstChild;
            sequence.firstChild = child;
            sequence.branches++;
            return child;
        }
    }

    private KeySequence(@Nullable KeySequence parent, PhpString key) {
        this.parent = parent;
        this.key = key;
        count = parent == null ? 0 : parent.count + 1;
    }

    /** The known continuation whose key, and a closing quote, stand at an index. */
    @Nullable
    KeySequence follow(byte[] json, int at, int end) {
        for (KeySequence child = firstChild; child != null; child = child.sibling) {
            int length = child.key.length();
            if (length < end - at
                    && json[at + length] == '"'
                    && ByteWords.equal(json, at, child.key.bytes(), 0, length)) {
                return child;
            }
        }
        return null;
    }

    /** An array of these keys, with values that start at an index. */
    PhpArray fill(@Nullable Object[] values, int from) {
        if (template == null) {
            template = new PhpArray(count);
            addKeysTo(template);
        }
        @Nullable Object[] members = new Object[count];
        for (int i = 0; i < count; i++) {
            members[i] = Counts.retain(values[from + i]);
        }
        return PhpArray.shapedLike(template, members);
    }

    private void addKeysTo(PhpArray array) {
        if (parent != null) {
            parent.addKeysTo(array);
            array.addAbsent(key, null);
        }
    }
}
