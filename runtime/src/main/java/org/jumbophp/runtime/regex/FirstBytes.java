package org.jumbophp.runtime.regex;

import java.util.Arrays;

/**
 * Finds the bytes at which each instruction can lead to a match. With them a search skips hopeless starts, a choice
 * skips hopeless branches, and a repetition that nothing after it could use becomes possessive.
 *
 * <pre>
 *   \d+px   →   \d++px
 * </pre>
 *
 * It does not look past anything whose effect outlives a failure, such as a verb or the end of an atomic group.
 */
final class FirstBytes {
    private final Instruction[] code;
    private final ByteClass[] first;
    private final ByteClass lineEnd;
    private int lookAheadLeft = 200;

    private FirstBytes(Instruction[] code, Newline newline) {
        this.code = code;
        first = new ByteClass[code.length];
        Arrays.fill(first, ByteClass.NONE);
        lineEnd = newline == Newline.LF ? ByteClass.of('\n').union(ByteClass.ONLY_END) : ByteClass.ANYTHING;
    }

    /** Fills in the instructions. */
    static FirstBytes annotate(Instruction[] code, Newline newline) {
        FirstBytes analysis = new FirstBytes(code, newline);
        analysis.solve();
        analysis.apply();
        return analysis;
    }

    /** The bytes that a match can start with. */
    ByteClass first() {
        return first[0];
    }

    /** What can follow the first byte of a match. */
    ByteClass second() {
        return second(0);
    }

    private ByteClass second(int at) {
        Instruction instruction = code[at];
        return switch (--lookAheadLeft < 0 ? Instruction.MATCH : instruction.operation) {
            case Instruction.LITERAL ->
                instruction.literal.length > 1 ? ByteClass.of(instruction.literal[1] & 0xFF) : first[at + 1];
            case Instruction.BYTE -> first[at + 1];
            case Instruction.BYTES ->
                instruction
                        .bytes
                        .union(instruction.min > 1 ? ByteClass.NONE : first[at + 1])
                        .union(instruction.min > 0 ? ByteClass.NONE : second(at + 1));
            case Instruction.JUMP -> second(instruction.target);
            case Instruction.SPLIT -> second(at + 1).union(second(instruction.target));
            case Instruction.SAVE, Instruction.ANCHOR -> second(at + 1);
            default -> ByteClass.ANYTHING;
        };
    }

    private void solve() {
        boolean changed;
        do {
            for (int at = code.length - 1; at >= 0; at--) {
                first[at] = firstOf(code[at], at);
            }
            // Only what jumps backwards has read a set that may since have grown.
            changed = false;
            for (int at = 0; at < code.length && !changed; at++) {
                changed = code[at].target >= 0 && code[at].target <= at && !first[at].includes(firstOf(code[at], at));
            }
        } while (changed);
    }

    private ByteClass firstOf(Instruction instruction, int at) {
        return switch (instruction.operation) {
            case Instruction.LITERAL -> ByteClass.of(instruction.literal[0] & 0xFF);
            case Instruction.BYTE -> instruction.bytes;
            case Instruction.BYTES, Instruction.CHARACTERS ->
                instruction.min > 0 ? instruction.bytes : instruction.bytes.union(first[at + 1]);
            case Instruction.JUMP, Instruction.CALL -> first[instruction.target];
            case Instruction.SPLIT,
                    Instruction.JUMP_IF_STILL,
                    Instruction.JUMP_UNLESS_SET,
                    Instruction.JUMP_UNLESS_CALLED ->
                instruction.negative ? first[instruction.target] : first[at + 1].union(first[instruction.target]);
            case Instruction.SAVE, Instruction.SAVE_STACK, Instruction.CLOSE -> first[at + 1];
            case Instruction.ANCHOR ->
                switch (instruction.operand) {
                    case Anchors.BEFORE_BYTE -> first[at + 1].intersection(instruction.bytes);
                    case Anchors.END -> first[at + 1].intersection(ByteClass.ONLY_END);
                    case Anchors.LINE_END, Anchors.LAST_LINE_END -> first[at + 1].intersection(lineEnd);
                    default -> first[at + 1];
                };
            case Instruction.FAIL -> ByteClass.NONE;
            default -> ByteClass.ANYTHING;
        };
    }

    private void apply() {
        for (int at = 0; at < code.length; at++) {
            Instruction instruction = code[at];
            if (instruction.operation == Instruction.SPLIT) {
                instruction.following = first[at + 1];
                instruction.alternative = first[instruction.target];
            } else if (instruction.operation == Instruction.BYTES || instruction.operation == Instruction.CHARACTERS) {
                instruction.following = instruction.following.intersection(first[at + 1]);
                boolean endsMatch = instruction.greed == Node.Greed.GREEDY
                        && instruction.min > 0
                        && code[at + 1].operation == Instruction.MATCH;
                if (endsMatch || !instruction.following.intersects(instruction.bytes)) {
                    instruction.greed = Node.Greed.POSSESSIVE;
                }
            }
        }
    }
}
