package org.jumbophp.compiler.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;

/**
 * Finds where each temporary is set and last read. Lowering nests expressions, so a range of indexes describes a
 * lifetime; only {@code finally} stretches one, since its block runs between a return value and its RETURN.
 */
final class Lifetimes {
    private Lifetimes() {}

    static void run(Body body) {
        for (Instruction instruction : body.instructions) {
            for (Operand input : instruction.inputs()) {
                if (input.isTemporary()) {
                    use(body.temporary(input), instruction);
                }
            }
            if (instruction.result.isTemporary()) {
                define(body.temporary(instruction.result), instruction);
            }
            boolean fetchesNext = instruction.opcode == Opcode.FE_FETCH_R || instruction.opcode == Opcode.FE_FETCH_RW;
            if (fetchesNext && instruction.op2.isTemporary()) {
                define(body.temporary(instruction.op2), instruction);
            }
        }
        for (Call call : body.calls) {
            List<Temporary> pending = new ArrayList<>(List.of(call.code, call.self));
            pending.addAll(call.usesList ? call.arguments : List.of());
            for (Temporary temporary : pending) {
                temporary.cover(call.open.index);
            }
            pending.addAll(call.arguments);
            for (Temporary temporary : pending) {
                use(temporary, call.close);
            }
        }
        stretchOverFinally(body);
    }

    private static void use(Temporary temporary, Instruction instruction) {
        temporary.consumer = instruction;
        temporary.destructuredByReference |= instruction.opcode == Opcode.FETCH_LIST_W;
        temporary.cover(instruction.index);
    }

    private static void define(Temporary temporary, Instruction instruction) {
        if (temporary.definitions++ == 0) {
            temporary.producer = instruction;
        }
        temporary.cover(instruction.index);
    }

    private static void stretchOverFinally(Body body) {
        for (Body.Region region : body.regions) {
            body.caught.cover(0);
            body.caught.cover(body.instructions.size() - 1);
            Instruction end = region.finallyEnd();
            if (end != null) {
                body.temporary(end.op1).cover(region.tryStart().index);
                // It holds the pending exception, even where no FAST_CALL can be reached.
                body.temporary(end.op1).type = Types.OBJECT;
                for (Instruction resumed : end.cases) {
                    Operand returned = body.instructions.get(resumed.index - 1).op2;
                    if (returned.isTemporary()) {
                        body.temporary(returned).cover(end.index);
                    }
                }
            }
        }
    }
}
