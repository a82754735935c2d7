package org.jumbophp.runtime.regex;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.Utf8;

/**
 * The state of a match, and all backtracking. The stack is an array of entries of three ints:
 *
 * <pre>
 *   UNDO          register   old value
 *   a SPLIT       position   -
 *   a repetition  position   the furthest position to try, or for lazy CHARACTERS how many more it may take
 *   a verb        position   -
 * </pre>
 */
class Machine {
    /** The last mark passed, the running call's frame, and where the next frame goes. */
    static final int OWN_REGISTERS = 3;

    static final int FAILED = -1;
    static final int UNDO = -1;
    static final int ENTRY = 3;
    static final int MAX_STACK = ENTRY << 20;
    static final byte[] NO_SUBJECT = {};

    final Regex regex;
    final Instruction[] code;
    final int[] registers;
    final int markRegister;
    byte[] subject = NO_SUBJECT;
    int end;
    int searchStart;
    /** Where to go on after {@link #backtrack} or a rare step. */
    int position;

    int[] stack = new int[ENTRY * 8];
    int top;
    long stepsLeft;
    /** No empty match may start at or before this position. */
    int emptyBan;
    /** The last position to which an engine may go on by itself after a failure. */
    int lastStart;

    long maxSteps = Long.MAX_VALUE;
    /** Where the next attempt starts, if a verb or such an engine has said so. */
    int skipTo;
    /** The last mark passed in the whole search, or -1. */
    int lastMark;

    private @Nullable RareSteps rareSteps;

    Machine(Regex regex) {
        this.regex = regex;
        code = regex.code;
        registers = new int[regex.registerCount];
        Arrays.fill(registers, -1);
        markRegister = 2 * (regex.groupCount + 1);
    }

    final void push(int kind, int first, int second) {
        int height = top;
        if (height == stack.length) {
            grow();
        }
        int[] entries = stack;
        entries[height] = kind;
        entries[height + 1] = first;
        entries[height + 2] = second;
        top = height + ENTRY;
    }

    private void grow() {
        if (stack.length >= MAX_STACK) {
            throw new MatchLimitException(MatchLimitException.Limit.STACK);
        }
        stack = Arrays.copyOf(stack, stack.length * 2);
    }

    final void set(int register, int value) {
        push(UNDO, register, registers[register]);
        registers[register] = value;
    }

    final void saveStack(int register, boolean undoable) {
        if (undoable) {
            push(UNDO, register, registers[register]);
        }
        registers[register] = top;
    }

    final void cut(int register) {
        int kept = registers[register];
        for (int at = kept; at < top; at += ENTRY) {
            if (stack[at] == UNDO) {
                stack[kept] = UNDO;
                stack[kept + 1] = stack[at + 1];
                stack[kept + 2] = stack[at + 2];
                kept += ENTRY;
            }
        }
        top = kept;
    }

    final void unwind(int height) {
        while (top > height) {
            top -= ENTRY;
            if (stack[top] == UNDO) {
                registers[stack[top + 1]] = stack[top + 2];
            }
        }
    }

    final void begin(int at) {
        registers[0] = at;
        stepsLeft = maxSteps;
    }

    /** Whether a match may end here. */
    final boolean accept(int at) {
        registers[1] = at;
        return at > emptyBan || at != registers[0];
    }

    /** Returns the instruction to go on with at {@link #position}, or FAILED. */
    final int backtrack() {
        while (top > 0) {
            top -= ENTRY;
            int index = stack[top];
            int at = stack[top + 1];
            int bound = stack[top + 2];
            if (index == UNDO) {
                registers[at] = bound;
                continue;
            } else if (--stepsLeft < 0) {
                throw new MatchLimitException(MatchLimitException.Limit.STEPS);
            }
            Instruction instruction = code[index];
            if (instruction.operation == Instruction.SPLIT) {
                position = at;
                return instruction.target;
            } else if (instruction.operation > Instruction.SPLIT) {
                rareSteps().backtrackInto(instruction, at);
            } else if (instruction.greed == Node.Greed.GREEDY
                    ? giveBack(instruction, at, bound)
                    : takeMore(instruction, at, bound)) {
                return index + 1;
            }
        }
        return FAILED;
    }

    private boolean giveBack(Instruction repeat, int from, int least) {
        for (int at = from - 1; at >= least; at--) {
            if (repeat.following.contains(subject[at] & 0xFF)) {
                return resume(at, least);
            }
        }
        return false;
    }

    private boolean takeMore(Instruction repeat, int from, int bound) {
        int at = from;
        if (repeat.operation == Instruction.BYTES) {
            while (at < bound && repeat.bytes.contains(subject[at] & 0xFF)) {
                if (repeat.following.admits(subject, ++at, end)) {
                    return resume(at, bound);
                }
            }
            return false;
        }
        at = bound > 0 ? after(repeat, at) : FAILED;
        return at != FAILED && resume(at, bound - 1);
    }

    /** Puts the entry just taken back on the stack, with new values. */
    private boolean resume(int at, int bound) {
        position = at;
        stack[top + 1] = at;
        stack[top + 2] = bound;
        top += ENTRY;
        return true;
    }

    /** Where a repetition of bytes that starts at a position must stop. */
    final int limit(int at, int max) {
        return max < end - at ? at + max : end;
    }

    /** Runs a CHARACTERS instruction, and returns the position after it, or FAILED. */
    final int characters(int from, int index) {
        Instruction repeat = code[index];
        if (repeat.greed == Node.Greed.LAZY) {
            push(index, from, repeat.max);
            return from;
        }
        int at = from;
        int count = 0;
        for (; count < repeat.min && at != FAILED; count++) {
            at = after(repeat, at);
        }
        int least = at;
        for (; count < repeat.max && at != FAILED; count++) {
            int next = after(repeat, at);
            if (next == FAILED) {
                break;
            }
            at = next;
        }
        if (repeat.greed == Node.Greed.GREEDY && at > least) {
            push(index, at, least);
        }
        return at;
    }

    private int after(Instruction repeat, int at) {
        if (at == end) {
            return FAILED;
        } else if (subject[at] >= 0) {
            return repeat.bytes.contains(subject[at]) ? at + 1 : FAILED;
        }
        int c = Utf8.decode(subject, at, end);
        return c != Utf8.INVALID && Objects.requireNonNull(repeat.characters).test(c) ? at + Utf8.length(c) : FAILED;
    }

    /** Runs a rare instruction, and returns the one to go on with at {@link #position}, or FAILED. */
    final int step(int at, int index) {
        position = at;
        return rareSteps().run(index);
    }

    private RareSteps rareSteps() {
        if (rareSteps == null) {
            rareSteps = new RareSteps(this);
        }
        return rareSteps;
    }

    final int characterAt(int at) {
        int c = subject[at] < 0 && regex.utf ? Utf8.decode(subject, at, end) : Utf8.INVALID;
        return c != Utf8.INVALID ? c : subject[at] & 0xFF;
    }

    /** Where the character before a position starts. */
    final int before(int from) {
        int at = from - 1;
        while (regex.utf && at > 0 && Utf8.isContinuation(subject[at] & 0xFF)) {
            at--;
        }
        return at;
    }

    /** Where the character after the one at a position starts. */
    public final int nextCharacter(int from) {
        int at = from + 1;
        while (regex.utf && at < end && Utf8.isContinuation(subject[at] & 0xFF)) {
            at++;
        }
        return at;
    }
}
