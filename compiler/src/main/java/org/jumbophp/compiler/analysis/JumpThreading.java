package org.jumbophp.compiler.analysis;

import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;

/**
 * Sends each short-circuit jump straight to where its outcome leads, so that no boolean is stored on the way.
 *
 * <pre>
 *   T1 = JMPZ_EX T0 L1; ...; L1: JMPZ T1 L2   →   JMPZ T0 L2; ...; L1: JMPZ T1 L2
 * </pre>
 */
final class JumpThreading {
    private JumpThreading() {}

    static void run(Body body) {
        // Backwards, so that the jump that each one leads to has been threaded already.
        for (int i = body.instructions.size() - 1; i >= 0; i--) {
            Instruction jump = body.instructions.get(i);
            if (jump.opcode == Opcode.JMPZ_EX || jump.opcode == Opcode.JMPNZ_EX) {
                thread(body, jump, jump.target);
            }
        }
    }

    private static void thread(Body body, Instruction jump, Instruction test) {
        boolean testsResult = test.op1.isTemporary() && test.op1.number() == jump.result.number();
        if (testsResult && (test.opcode == Opcode.JMPZ || test.opcode == Opcode.JMPNZ)) {
            jump.opcode = jump.opcode == Opcode.JMPZ_EX ? Opcode.JMPZ : Opcode.JMPNZ;
            jump.result = Operand.UNUSED;
            jump.target = jump.opcode == test.opcode ? test.target : body.after(test);
        }
    }
}
