package org.jumbophp.runtime.regex;

/** Runs a program that is not hot, or is too large to compile. */
final class Interpreter extends Engine {
    static final Interpreter INSTANCE = new Interpreter(Long.MAX_VALUE);

    private final long maxDepth;

    /** Below the largest depth, it counts steps and depth as PCRE2's interpreter does: one for each group and choice. */
    Interpreter(long maxDepth) {
        this.maxDepth = maxDepth;
    }

    @Override
    boolean attempt(Machine machine, int start) {
        Instruction[] code = machine.code;
        byte[] subject = machine.subject;
        int[] registers = machine.registers;
        int end = machine.end;
        int at = start;
        int next = 0;
        int groupsEntered = 0;
        while (true) {
            int index = next++;
            Instruction instruction = code[index];
            int operand = instruction.operand;
            switch (instruction.operation) {
                case Instruction.LITERAL -> at = literal(instruction.literal, subject, at, end);
                case Instruction.BYTE -> at = instruction.bytes.admits(subject, at, end) ? at + 1 : Machine.FAILED;
                case Instruction.BYTES -> at = bytes(machine, at, index);
                case Instruction.CHARACTERS -> at = machine.characters(at, index);
                case Instruction.SPLIT -> {
                    if (!instruction.following.admits(subject, at, end)) {
                        next = instruction.target;
                    } else if (instruction.alternative.admits(subject, at, end)) {
                        machine.push(index, at, 0);
                    }
                }
                case Instruction.JUMP -> next = instruction.target;
                case Instruction.ANCHOR -> at = Anchors.holds(machine, at, instruction) ? at : Machine.FAILED;
                case Instruction.SAVE -> {
                    if (instruction.undoable) {
                        machine.set(operand, at);
                    } else {
                        registers[operand] = at;
                        groupsEntered = Math.max(groupsEntered, operand < machine.markRegister ? operand / 2 : 0);
                    }
                }
                case Instruction.RESTORE -> at = registers[operand];
                case Instruction.JUMP_IF_STILL -> next = registers[operand] == at ? instruction.target : next;
                case Instruction.SAVE_STACK -> machine.saveStack(operand, instruction.undoable);
                case Instruction.CUT -> machine.cut(operand);
                case Instruction.FAIL -> at = Machine.FAILED;
                case Instruction.MATCH -> {
                    if (machine.accept(at)) {
                        return true;
                    }
                    at = Machine.FAILED;
                }
                default -> {
                    next = machine.step(at, index);
                    at = next == Machine.FAILED ? Machine.FAILED : machine.position;
                }
            }
            if (maxDepth != Long.MAX_VALUE) {
                checkLimits(machine, groupsEntered);
            }
            if (at == Machine.FAILED) {
                next = machine.backtrack();
                if (next == Machine.FAILED) {
                    return false;
                }
                at = machine.position;
            }
        }
    }

    private void checkLimits(Machine machine, int groupsEntered) {
        int depth = groupsEntered + machine.top / Machine.ENTRY;
        if (depth + 2 > machine.stepsLeft) {
            throw new MatchLimitException(MatchLimitException.Limit.STEPS);
        } else if (depth / 2 + 2 > maxDepth) {
            throw new MatchLimitException(MatchLimitException.Limit.DEPTH);
        }
    }

    static int literal(byte[] literal, byte[] subject, int at, int end) {
        if (literal.length > end - at) {
            return Machine.FAILED;
        }
        for (int i = 0; i < literal.length; i++) {
            if (subject[at + i] != literal[i]) {
                return Machine.FAILED;
            }
        }
        return at + literal.length;
    }

    private static int bytes(Machine machine, int from, int index) {
        Instruction repeat = machine.code[index];
        int limit = machine.limit(from, repeat.max);
        if (repeat.greed == Node.Greed.LAZY) {
            machine.push(index, from, limit);
            return from;
        }
        byte[] subject = machine.subject;
        ByteClass bytes = repeat.bytes;
        int at = from;
        while (at < limit && bytes.contains(subject[at] & 0xFF)) {
            at++;
        }
        int least = from + repeat.min;
        if (at > least && repeat.greed == Node.Greed.GREEDY) {
            machine.push(index, at, least);
        }
        return at < least ? Machine.FAILED : at;
    }
}
