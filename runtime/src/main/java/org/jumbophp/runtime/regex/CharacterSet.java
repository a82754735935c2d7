package org.jumbophp.runtime.regex;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** A set of code points: a bitmap below 256, and ranges and rules above. It does not change once it is in a node. */
final class CharacterSet implements IntPredicate {
    private static final int LOW = 256;

    private final long[] low = new long[4];
    private int[] ranges = new int[0];
    private IntPredicate[] rules = new IntPredicate[0];
    private boolean invertsHigh;

    /** From pairs of first and last code points. */
    static CharacterSet ofRanges(int... bounds) {
        CharacterSet set = new CharacterSet();
        for (int i = 0; i < bounds.length; i += 2) {
            set.add(bounds[i], bounds[i + 1]);
        }
        return set;
    }

    static CharacterSet ofRule(IntPredicate rule) {
        CharacterSet set = new CharacterSet();
        for (int c = 0; c < LOW; c++) {
            if (rule.test(c)) {
                set.low[c >> 6] |= 1L << c;
            }
        }
        set.rules = new IntPredicate[] {rule};
        return set;
    }

    void add(int first, int last) {
        for (int c = first; c <= last && c < LOW; c++) {
            low[c >> 6] |= 1L << c;
        }
        if (last >= LOW && !(first == last && test(last))) {
            ranges = Arrays.copyOf(ranges, ranges.length + 2);
            ranges[ranges.length - 2] = Math.max(first, LOW);
            ranges[ranges.length - 1] = last;
        }
    }

    CharacterSet addAll(CharacterSet other) {
        for (int i = 0; i < low.length; i++) {
            low[i] |= other.low[i];
        }
        if (!other.hasFixedHigh()) {
            rules = Arrays.copyOf(rules, rules.length + 1);
            rules[rules.length - 1] = other;
        } else if (other.invertsHigh) {
            add(LOW, Character.MAX_CODE_POINT);
        }
        return this;
    }

    /** A new set, to which nothing may be added. */
    CharacterSet inverse() {
        CharacterSet set = new CharacterSet();
        for (int i = 0; i < low.length; i++) {
            set.low[i] = ~low[i];
        }
        set.ranges = ranges;
        set.rules = rules;
        set.invertsHigh = !invertsHigh;
        return set;
    }

    @Override
    public boolean test(int c) {
        if (c < LOW) {
            return (low[c >> 6] >>> c & 1) != 0;
        }
        for (int i = 0; i < ranges.length; i += 2) {
            if (c >= ranges[i] && c <= ranges[i + 1]) {
                return !invertsHigh;
            }
        }
        for (IntPredicate rule : rules) {
            if (rule.test(c)) {
                return !invertsHigh;
            }
        }
        return invertsHigh;
    }

    private boolean hasFixedHigh() {
        return ranges.length == 0 && rules.length == 0;
    }

    boolean isAscii() {
        return hasFixedHigh() && !invertsHigh && (low[2] | low[3]) == 0;
    }

    boolean holdsAllBeyondAscii() {
        return hasFixedHigh() && invertsHigh && (low[2] & low[3]) == -1;
    }

    ByteClass bytes() {
        return new ByteClass(low[0], low[1], low[2], low[3], 0);
    }

    /** The bytes that its members may start with in UTF-8. */
    ByteClass leadBytes() {
        return new ByteClass(low[0], low[1], 0, isAscii() ? 0 : -1, 0);
    }
}
