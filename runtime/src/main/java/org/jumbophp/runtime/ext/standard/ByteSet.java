package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpString;

/** A set of bytes, as {@code trim} and {@code strspn} take. */
final class ByteSet {
    private long first;
    private long second;
    private long third;
    private long fourth;

    static ByteSet of(PhpString members) {
        ByteSet set = new ByteSet();
        byte[] bytes = members.bytes();
        for (int i = 0; i < members.length(); i++) {
            set.add(bytes[i] & 0xFF);
        }
        return set;
    }

    /** Also reads ranges such as {@code a..z}, and warns of a bad one. */
    static ByteSet withRanges(PhpString members) {
        ByteSet set = new ByteSet();
        int length = members.length();
        int at = 0;
        while (at < length) {
            int c = members.byteAt(at);
            if (at + 3 < length && hasDotsAt(members, at + 1) && members.byteAt(at + 3) >= c) {
                for (int member = c; member <= members.byteAt(at + 3); member++) {
                    set.add(member);
                }
                at += 3;
            } else if (at + 1 < length && hasDotsAt(members, at)) {
                Errors.builtinWarning("Invalid '..'-range" + explain(members, at));
            } else {
                set.add(c);
            }
            at++;
        }
        return set;
    }

    private static boolean hasDotsAt(PhpString members, int at) {
        return members.byteAt(at) == '.' && members.byteAt(at + 1) == '.';
    }

    private static String explain(PhpString members, int dots) {
        if (dots == 0) {
            return ", no character to the left of '..'";
        } else if (dots + 2 >= members.length()) {
            return ", no character to the right of '..'";
        }
        return members.byteAt(dots - 1) > members.byteAt(dots + 2) ? ", '..'-range needs to be incrementing" : "";
    }

    void add(int member) {
        switch (member >> 6) {
            case 0 -> first |= 1L << member;
            case 1 -> second |= 1L << member;
            case 2 -> third |= 1L << member;
            default -> fourth |= 1L << member;
        }
    }

    /** The byte may be signed or unsigned. */
    boolean contains(int member) {
        boolean upperHalf = (member & 0x40) != 0;
        long word = (member & 0x80) == 0 ? upperHalf ? second : first : upperHalf ? fourth : third;
        return (word >>> member & 1) != 0;
    }

    /** By unsigned byte. It is quicker to ask than the set, and slower to make. */
    boolean[] toTable() {
        boolean[] table = new boolean[256];
        long[] words = {first, second, third, fourth};
        for (int i = 0; i < words.length; i++) {
            for (long rest = words[i]; rest != 0; rest &= rest - 1) {
                table[i * Long.SIZE + Long.numberOfTrailingZeros(rest)] = true;
            }
        }
        return table;
    }
}
