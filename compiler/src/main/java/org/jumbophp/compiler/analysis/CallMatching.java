package org.jumbophp.compiler.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;

/**
 * Groups the ops of each call, and gives its code, receiver and arguments temporaries of their own.
 *
 * <pre>
 *   INIT_FCALL "f"; SEND_VAL 1; DO_FCALL   →   INIT_FCALL "f"; T7 = SEND_VAL 1; DO_FCALL (T5, T6, T7)
 * </pre>
 *
 * A call with named, unpacked or many arguments has one temporary for them all, which holds an ArgumentList.
 */
final class CallMatching {
    private static final int MAX_IN_TEMPORARIES = 16;

    private CallMatching() {}

    static void run(Body body) {
        Deque<Call> pending = new ArrayDeque<>();
        for (Instruction instruction : body.instructions) {
            if (instruction.has(Opcode.Effect.OPENS_CALL)) {
                pending.push(new Call(instruction, body.newTemporary(), body.newTemporary()));
                body.calls.add(pending.peek());
                instruction.call = pending.peek();
            } else if (instruction.has(Opcode.Effect.SENDS)) {
                instruction.call = pending.peek();
                instruction.call.usesList |= instruction.opcode == Opcode.SEND_UNPACK
                        || instruction.opcode == Opcode.SEND_ARRAY
                        || instruction.op2.isConstant()
                        || instruction.op2.number() > MAX_IN_TEMPORARIES;
            } else if (instruction.has(Opcode.Effect.CLOSES_CALL)) {
                instruction.call = pending.pop();
                instruction.call.close = instruction;
            } else if (instruction.opcode == Opcode.CHECK_FUNC_ARG
                    || instruction.opcode == Opcode.CHECK_UNDEF_ARGS
                    || instruction.opcode == Opcode.SEPARATE) {
                instruction.become(Opcode.NOP);
            }
        }
        for (Instruction instruction : body.instructions) {
            Call call = instruction.call;
            boolean sends = instruction.has(Opcode.Effect.SENDS);
            if (call != null && (call.usesList ? instruction == call.open : sends)) {
                call.arguments.add(body.newTemporary());
            }
            if (sends) {
                instruction.result = call.usesList
                        ? Operand.UNUSED
                        : call.arguments.get(call.arguments.size() - 1).operand();
            }
        }
    }
}
