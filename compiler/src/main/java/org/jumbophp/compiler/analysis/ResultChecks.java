package org.jumbophp.compiler.analysis;

import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;

/**
 * Gives each check of a return value a result of its own, so that the checked value can have the declared type.
 *
 * <pre>
 *   VERIFY_RETURN_TYPE CV0; RETURN CV0   →   T3 = VERIFY_RETURN_TYPE CV0; RETURN T3
 * </pre>
 */
final class ResultChecks {
    private ResultChecks() {}

    static void run(Body body) {
        for (Instruction check : body.instructions) {
            if (check.opcode != Opcode.VERIFY_RETURN_TYPE || check.op1.isUnused() || !check.result.isUnused()) {
                continue;
            }
            int number = body.newTemporary().number;
            check.result = check.op1.kind() == Operand.Kind.TMP ? Operand.tmp(number) : Operand.var(number);
            Instruction next = body.after(check);
            while (next.opcode != Opcode.RETURN && next.opcode != Opcode.RETURN_BY_REF) {
                if (next.opcode == Opcode.FAST_CALL) {
                    next.op2 = check.result;
                }
                next = body.after(next);
            }
            next.op1 = check.result;
        }
    }
}
