package org.jumbophp.runtime.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The capture groups of a pattern, and how the pattern refers to them. */
final class Groups {
    /** The first group with each number. Group 0 is the whole pattern. */
    final Map<Integer, Node> bodies = new HashMap<>();

    final Map<Integer, String> names = new TreeMap<>();
    final List<Node.Target> calls = new ArrayList<>();
    /** Those of back references and conditions. */
    final List<Node.Target> reads = new ArrayList<>();

    int count;

    int[] resolve(Node.Target target) {
        int[] numbers = new int[0];
        if (target.name() != null) {
            for (Map.Entry<Integer, String> entry : names.entrySet()) {
                if (entry.getValue().equals(target.name())) {
                    numbers = Arrays.copyOf(numbers, numbers.length + 1);
                    numbers[numbers.length - 1] = entry.getKey();
                }
            }
        } else if (target.number() <= count) {
            numbers = new int[] {target.number()};
        }
        if (numbers.length == 0) {
            throw missing(target.offset());
        }
        return numbers;
    }

    static RegexSyntaxException missing(int offset) {
        return new RegexSyntaxException("reference to non-existent subpattern", offset);
    }
}
