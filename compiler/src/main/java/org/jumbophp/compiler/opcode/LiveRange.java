package org.jumbophp.compiler.opcode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The ops during which a temporary holds a value that an exception must release. The end is exclusive. */
public record LiveRange(int temporary, int start, int end, Kind kind) {
    /** What the temporary holds. */
    public enum Kind {
        VALUE,
        LOOP,
        SILENCE,
        ROPE,
        /** An object whose constructor has not returned. */
        NEW
    }

    /** The ranges of a function, by their start. Each runs from a definition to the last use after it. */
    public static List<LiveRange> of(OpArray function) {
        List<Op> ops = function.ops();
        List<LiveRange> ranges = new ArrayList<>();
        int[] lastUse = new int[function.temporaries()];
        for (int at = ops.size() - 1; at >= 0; at--) {
            Op op = ops.get(at);
            boolean definesOp2 = op.opcode == Opcode.FE_FETCH_R || op.opcode == Opcode.FE_FETCH_RW;
            boolean continues = op.opcode == Opcode.ROPE_ADD
                    || op.opcode == Opcode.ADD_ARRAY_ELEMENT
                    || op.opcode == Opcode.ADD_ARRAY_UNPACK;
            if (!continues) {
                define(ops, at, op.result, lastUse, ranges);
            }
            if (!op.opcode.has(Opcode.Effect.KEEPS_OP1)) {
                use(op.op1, op.opcode == Opcode.OP_DATA ? at - 1 : at, lastUse);
            }
            if (definesOp2) {
                define(ops, at, op.op2, lastUse, ranges);
            } else {
                use(op.op2, at, lastUse);
            }
        }
        Collections.reverse(ranges);
        ranges.sort(Comparator.comparingInt(LiveRange::start));
        return ranges;
    }

    private static void use(Operand operand, int at, int[] lastUse) {
        if (operand.isTemporary() && lastUse[operand.number()] == 0) {
            lastUse[operand.number()] = at;
        }
    }

    private static void define(List<Op> ops, int at, Operand operand, int[] lastUse, List<LiveRange> ranges) {
        if (!operand.isTemporary()) {
            return;
        }
        int number = operand.number();
        int end = lastUse[number];
        lastUse[number] = 0;
        if (end <= at + 1) {
            return;
        }
        switch (ops.get(at).opcode) {
            case JMPZ_EX, JMPNZ_EX, BOOL, BOOL_NOT, FETCH_CLASS, DECLARE_ANON_CLASS, FAST_CALL -> {}
            case BEGIN_SILENCE -> ranges.add(new LiveRange(number, at + 1, end, Kind.SILENCE));
            case ROPE_INIT -> ranges.add(new LiveRange(number, at, end, Kind.ROPE));
            case FE_RESET_R, FE_RESET_RW -> ranges.add(new LiveRange(number, at + 1, end, Kind.LOOP));
            case NEW -> {
                int constructed = afterCall(ops, at);
                if (constructed < end) {
                    ranges.add(new LiveRange(number, constructed, end, Kind.VALUE));
                }
                ranges.add(new LiveRange(number, at + 1, constructed, Kind.NEW));
            }
            default -> ranges.add(new LiveRange(number, at + 1, end, Kind.VALUE));
        }
    }

    private static int afterCall(List<Op> ops, int init) {
        int at = init + 1;
        for (int open = 1; open > 0; at++) {
            open += ops.get(at).opcode.has(Opcode.Effect.OPENS_CALL) ? 1 : 0;
            open -= ops.get(at).opcode.has(Opcode.Effect.CLOSES_CALL) ? 1 : 0;
        }
        return at;
    }
}
