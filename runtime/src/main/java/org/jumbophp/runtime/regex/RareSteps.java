package org.jumbophp.runtime.regex;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Runs the instructions that are not worth compiling: references, calls and verbs.
 *
 * <p>A call's frame holds the call's instruction, the stack's height and a copy of the registers. A frame stays until
 * backtracking has passed its call, since a match may return into it.
 */
final class RareSteps {
    private static final int FRAME_HEADER = 2;
    private static final int MAX_GRAPHEME_BYTES = 256;

    private final Machine machine;
    private final int[] registers;
    private final int frameRegister;
    private final int freeRegister;
    private int[] frames = new int[0];

    /** Loads the JDK's rules for grapheme clusters on first use. */
    private static final class Grapheme {
        static final java.util.regex.Pattern CLUSTER = java.util.regex.Pattern.compile("\\X");
    }

    RareSteps(Machine machine) {
        this.machine = machine;
        registers = machine.registers;
        frameRegister = machine.markRegister + 1;
        freeRegister = machine.markRegister + 2;
    }

    int run(int index) {
        Instruction instruction = machine.code[index];
        int operand = instruction.operand;
        boolean passes = true;
        switch (instruction.operation) {
            case Instruction.UNWIND -> {
                machine.unwind(registers[operand]);
                passes = false;
            }
            case Instruction.CLOSE -> {
                machine.set(2 * operand, registers[instruction.min]);
                machine.set(2 * operand + 1, machine.position);
            }
            case Instruction.BACK -> passes = back(operand);
            case Instruction.REFERENCE -> passes = reference(firstSet(instruction.groups), operand);
            case Instruction.GRAPHEME -> passes = grapheme();
            case Instruction.CALL -> {
                call(index);
                return instruction.target;
            }
            case Instruction.RETURN, Instruction.ACCEPT -> {
                int group = calledGroup();
                return group >= 0 && (group == operand || instruction.operation == Instruction.ACCEPT)
                        ? leave()
                        : index + 1;
            }
            case Instruction.JUMP_UNLESS_SET -> {
                return firstSet(instruction.groups) >= 0 ? index + 1 : instruction.target;
            }
            case Instruction.JUMP_UNLESS_CALLED -> {
                boolean isCalled = instruction.groups.length == 0
                        ? calledGroup() >= 0
                        : Arrays.binarySearch(instruction.groups, calledGroup()) >= 0;
                return isCalled ? index + 1 : instruction.target;
            }
            case Instruction.MARK -> {
                machine.set(machine.markRegister, index);
                machine.lastMark = index;
                machine.push(index, machine.position, 0);
            }
            default -> machine.push(index, machine.position, 0);
        }
        return passes ? index + 1 : Machine.FAILED;
    }

    private boolean back(int count) {
        for (int i = 0; i < count; i++) {
            if (machine.position == 0) {
                return false;
            }
            machine.position = machine.before(machine.position);
        }
        return true;
    }

    private int firstSet(int[] groups) {
        for (int group : groups) {
            if (registers[2 * group + 1] >= 0) {
                return group;
            }
        }
        return -1;
    }

    private boolean reference(int group, int options) {
        if (group < 0) {
            return false;
        }
        int at = machine.position;
        for (int from = registers[2 * group]; from < registers[2 * group + 1]; from = machine.nextCharacter(from)) {
            if (at == machine.end) {
                return false;
            }
            int wanted = machine.characterAt(from);
            int found = machine.characterAt(at);
            if (wanted != found
                    && ((options & RegexOptions.CASELESS) == 0
                            || CaseFolding.fold(wanted, options) != CaseFolding.fold(found, options))) {
                return false;
            }
            at = machine.nextCharacter(at);
        }
        machine.position = at;
        return true;
    }

    private boolean grapheme() {
        int at = machine.position;
        byte[] subject = machine.subject;
        if (at == machine.end) {
            return false;
        } else if (subject[at] >= ' ' && (at + 1 == machine.end || subject[at + 1] >= 0)) {
            machine.position++;
            return true;
        }
        Charset charset = machine.regex.utf ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1;
        java.util.regex.Matcher cluster = Grapheme.CLUSTER.matcher(
                new String(subject, at, Math.min(MAX_GRAPHEME_BYTES, machine.end - at), charset));
        machine.position = Math.min(
                machine.end, at + (cluster.lookingAt() ? cluster.group().getBytes(charset).length : 1));
        return true;
    }

    private int calledGroup() {
        int frame = registers[frameRegister];
        return frame < 0 ? -1 : machine.code[frames[frame]].operand;
    }

    private void call(int index) {
        int frame = Math.max(registers[freeRegister], 0);
        int free = frame + FRAME_HEADER + registers.length;
        if (free > frames.length) {
            if (free > 4 * Machine.MAX_STACK) {
                throw new MatchLimitException(MatchLimitException.Limit.STACK);
            }
            frames = Arrays.copyOf(frames, 2 * free);
        }
        frames[frame] = index;
        frames[frame + 1] = machine.top;
        System.arraycopy(registers, 0, frames, frame + FRAME_HEADER, registers.length);
        machine.set(frameRegister, frame);
        machine.set(freeRegister, free);
    }

    /** Gives the caller its registers back, but for the match's start and the mark. */
    private int leave() {
        machine.stepsLeft--;
        int frame = registers[frameRegister];
        for (int register = 2; register < registers.length; register++) {
            int saved = frames[frame + FRAME_HEADER + register];
            if (saved != registers[register] && register != machine.markRegister && register != freeRegister) {
                machine.set(register, saved);
            }
        }
        return frames[frame] + 1;
    }

    /** Acts on a verb that was passed at a position. Backtracking then goes on with what is left of the stack. */
    void backtrackInto(Instruction verb, int at) {
        int skipTo = verb.operation == Instruction.SKIP && verb.name != null ? markedPosition(verb.name) : at;
        if (verb.operation == Instruction.MARK || skipTo < 0) {
            return;
        }
        int frame = registers[frameRegister];
        int height = Math.max(verb.operand >= 0 ? registers[verb.operand] : -1, frame >= 0 ? frames[frame + 1] : -1);
        if (height < 0 && verb.operation == Instruction.COMMIT) {
            machine.skipTo = Integer.MAX_VALUE;
        } else if (height < 0 && verb.operation == Instruction.SKIP) {
            machine.skipTo = skipTo;
        }
        machine.unwind(Math.max(height, 0));
    }

    private int markedPosition(String name) {
        for (int at = machine.top - Machine.ENTRY; at >= 0; at -= Machine.ENTRY) {
            Instruction passed = machine.stack[at] == Machine.UNDO ? null : machine.code[machine.stack[at]];
            if (passed != null
                    && passed.operation == Instruction.MARK
                    && passed.operand == 1
                    && name.equals(passed.name)) {
                return machine.stack[at + 1];
            }
        }
        return -1;
    }
}
