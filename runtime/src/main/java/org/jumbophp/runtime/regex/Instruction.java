package org.jumbophp.runtime.regex;

import org.jspecify.annotations.Nullable;

/** One step of a program. It goes on to the next one unless it says otherwise, or fails. */
final class Instruction {
    /** Matches {@link #literal}. */
    static final int LITERAL = 0;
    /** Matches one of {@link #bytes}. */
    static final int BYTE = 1;
    /** Matches from {@link #min} to {@link #max} of {@link #bytes}. */
    static final int BYTES = 2;
    /** Matches from {@link #min} to {@link #max} of {@link #characters} in UTF-8. */
    static final int CHARACTERS = 3;
    /** Goes on, and tries {@link #target} if that fails. */
    static final int SPLIT = 4;

    static final int JUMP = 5;
    /** Tests for the kind of position that the operand names in {@link Anchors}. */
    static final int ANCHOR = 6;
    /** Keeps the position in the register that the operand names, as do those that follow. */
    static final int SAVE = 7;

    static final int RESTORE = 8;
    /** Jumps if the position is the saved one. */
    static final int JUMP_IF_STILL = 9;
    /** Keeps the height of the backtracking stack. */
    static final int SAVE_STACK = 10;
    /** Forgets the choices made since the stack had the saved height. */
    static final int CUT = 11;

    static final int FAIL = 12;
    static final int MATCH = 13;

    // The rest are run by RareSteps.
    /** Undoes everything since the stack had the saved height, and fails. */
    static final int UNWIND = 14;
    /** Sets the group that the operand names, whose start is in the register {@link #min}. */
    static final int CLOSE = 15;
    /** Moves back by the operand's number of characters. */
    static final int BACK = 16;
    /** Matches the text of the first of {@link #groups} that is set. The operand has the options. */
    static final int REFERENCE = 17;

    static final int GRAPHEME = 18;
    /** Runs the operand's group, which starts at the target. */
    static final int CALL = 19;
    /** Ends the running call if it is one of the operand's group. */
    static final int RETURN = 20;

    static final int JUMP_UNLESS_SET = 21;
    static final int JUMP_UNLESS_CALLED = 22;
    /** Ends the running call, if there is one. */
    static final int ACCEPT = 23;
    /** The operand is 1 if a named SKIP can find it. */
    static final int MARK = 24;
    /** The operand of this and the other verbs is a register with a stack height to fall back to, or -1. */
    static final int COMMIT = 25;

    static final int PRUNE = 26;
    static final int SKIP = 27;
    static final int THEN = 28;

    private static final byte[] NO_BYTES = {};
    private static final int[] NO_GROUPS = {};

    final int operation;
    int operand;
    int target = -1;
    int min;
    int max;
    Node.Greed greed = Node.Greed.GREEDY;
    byte[] literal = NO_BYTES;
    ByteClass bytes = ByteClass.NONE;

    @Nullable
    CharacterSet characters;

    int[] groups = NO_GROUPS;

    @Nullable
    String name;
    /** Whether backtracking must put back the register that it writes. */
    boolean undoable = true;
    /** For a SPLIT: whether only the target can lead to a match. */
    boolean negative;
    /** What the subject must hold for the next instruction to lead anywhere. */
    ByteClass following = ByteClass.ANYTHING;
    /** For a SPLIT: the same for the target. */
    ByteClass alternative = ByteClass.ANYTHING;

    Instruction(int operation, int operand) {
        this.operation = operation;
        this.operand = operand;
    }
}
