package org.jumbophp.runtime.regex;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Measures how many characters a part of a pattern can match. */
final class Lengths {
    /** The least and the most, which may be {@link Node#UNBOUNDED}. */
    record Range(int min, int max) {
        static final Range ZERO = new Range(0, 0);
        static final Range ONE = new Range(1, 1);
        static final Range UNKNOWN = new Range(0, Node.UNBOUNDED);

        static Range of(long min, long max) {
            return new Range((int) Math.min(min, Node.UNBOUNDED), (int) Math.min(max, Node.UNBOUNDED));
        }

        Range or(Range other) {
            return new Range(Math.min(min, other.min), Math.max(max, other.max));
        }
    }

    private final Groups groups;
    private final Map<Integer, Range> ofGroups = new HashMap<>();

    Lengths(Groups groups) {
        this.groups = groups;
    }

    Range of(Node node) {
        if (node instanceof Node.Literal || node instanceof Node.OneOf) {
            return Range.ONE;
        } else if (node instanceof Node.Sequence sequence) {
            long min = 0;
            long max = 0;
            for (Node item : sequence.items()) {
                Range range = of(item);
                min += range.min;
                max += range.max;
            }
            return Range.of(min, max);
        } else if (node instanceof Node.Alternatives alternatives) {
            Range range = new Range(Node.UNBOUNDED, 0);
            for (Node branch : alternatives.branches()) {
                range = range.or(of(branch));
            }
            return range;
        } else if (node instanceof Node.Capture capture) {
            return of(capture.body());
        } else if (node instanceof Node.Atomic atomic) {
            return of(atomic.body());
        } else if (node instanceof Node.Repeat repeat) {
            Range range = of(repeat.body());
            return Range.of((long) range.min * repeat.min(), (long) range.max * repeat.max());
        } else if (node instanceof Node.Conditional conditional) {
            return conditional.condition() instanceof Node.Simple
                    ? Range.ZERO
                    : of(conditional.yes()).or(of(conditional.no()));
        } else if (node instanceof Node.Call call) {
            return ofGroup(groups.resolve(call.target())[0]);
        } else if (node instanceof Node.BackReference reference) {
            return new Range(0, ofGroup(groups.resolve(reference.target())[0]).max);
        } else if (node instanceof Node.Simple simple) {
            return simple.operation() == Instruction.BYTE
                    ? Range.ONE
                    : simple.operation() == Instruction.GRAPHEME ? new Range(1, Node.UNBOUNDED) : Range.ZERO;
        }
        return Range.ZERO;
    }

    private Range ofGroup(int group) {
        Range range = ofGroups.putIfAbsent(group, Range.UNKNOWN);
        if (range == null) {
            range = of(Objects.requireNonNull(groups.bodies.get(group)));
            ofGroups.put(group, range);
        }
        return range;
    }
}
