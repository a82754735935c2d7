package org.jumbophp.compiler.analysis;

import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.ops.PlaceUse;

/**
 * Removes a retain and its release where something else keeps the value alive in between.
 *
 * <pre>
 *   T1 = FETCH_DIM_R CV0 CV1; T2 = FETCH_DIM_R T1 CV2   →   T1 is borrowed from CV0
 * </pre>
 *
 * Only ops that write nothing may stand between the fetch and its use.
 */
final class Borrowing {
    private static final int MAX_DISTANCE = 16;

    private Borrowing() {}

    static void run(Body body) {
        for (Instruction instruction : body.instructions) {
            if (instruction.reachable && instruction.result.isTemporary()) {
                consider(body, instruction, body.temporary(instruction.result));
            }
        }
        for (Call call : body.calls) {
            Instruction open = call.open;
            boolean callsVariable = open.opcode == Opcode.INIT_METHOD_CALL && open.op1.isCv();
            if (callsVariable && !Types.may(open.type1, Types.REFERENCE) && staysPut(body, call)) {
                call.self.borrowed = true;
            }
        }
    }

    private static void consider(Body body, Instruction fetch, Temporary result) {
        if (result.definitions != 1 || result.consumer == null) {
            return;
        }
        switch (fetch.opcode) {
            case FETCH_CONSTANT, FETCH_CLASS_CONSTANT, FETCH_THIS ->
                result.borrowed = Opcodes.useOf(result) != PlaceUse.ARRAY;
            case FETCH_DIM_R, FETCH_DIM_IS, FETCH_OBJ_R, FETCH_OBJ_IS -> {
                Temporary container = fetch.op1.isTemporary() ? body.temporary(fetch.op1) : null;
                boolean lasts = container == null || container.borrowed;
                if (lasts && result.isOwned() && body.isWorthSpeeding(fetch) && isOnlyInspected(body, result)) {
                    result.borrowed = true;
                    result.keeper =
                            container != null && container.keeper != null ? container.keeper : body.newTemporary();
                    result.keeper.type = Types.ANY;
                    result.keeper.cover(result.start);
                    result.keeper.cover(result.end);
                }
            }
            default -> {}
        }
    }

    private static boolean isOnlyInspected(Body body, Temporary fetched) {
        Instruction consumer = fetched.consumer;
        boolean isFirst = consumer.op1.isTemporary() && consumer.op1.number() == fetched.number;
        boolean inspects =
                switch (consumer.opcode) {
                    case FETCH_DIM_R, FETCH_DIM_IS, FETCH_OBJ_R, FETCH_OBJ_IS, ISSET_ISEMPTY_DIM_OBJ -> isFirst;
                    case COUNT, TYPE_CHECK, INSTANCEOF, IS_IDENTICAL, IS_NOT_IDENTICAL, ARRAY_KEY_EXISTS -> true;
                    default -> false;
                };
        if (!inspects || fetched.end - fetched.start > MAX_DISTANCE) {
            return false;
        }
        for (Instruction between : body.instructions.subList(fetched.start + 1, fetched.end)) {
            boolean reads = between.opcode == Opcode.FETCH_DIM_R || between.opcode == Opcode.FETCH_OBJ_R;
            if (!reads && !Opcodes.isArithmetic(between.opcode)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the variable that holds a call's receiver is left alone while the arguments are computed. */
    private static boolean staysPut(Body body, Call call) {
        int variable = call.open.op1.number();
        if (call.close.index - call.open.index > MAX_DISTANCE * 4) {
            return false;
        }
        for (Instruction between : body.instructions.subList(call.open.index + 1, call.close.index)) {
            boolean onlyReads = between.opcode == Opcode.FETCH_OBJ_R
                    || between.opcode == Opcode.FETCH_OBJ_W
                    || between.opcode == Opcode.SEND_VAR
                    || between.opcode == Opcode.INIT_METHOD_CALL;
            for (Operand input : between.inputs()) {
                if (!onlyReads && input.isCv() && input.number() == variable) {
                    return false;
                }
            }
        }
        return true;
    }
}
