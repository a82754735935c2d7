package org.jumbophp.compiler.analysis;

import java.util.List;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;

/**
 * Finds the innermost loops that write to arrays and call no PHP. Such a loop is written twice: the first copy has only the
 * shortcuts for its writes, and finishes a turn in the second when an array must be copied or grown.
 *
 * <pre>
 *   again: while (…) { if (!storeInPlace(…)) goto slow; … }      slow: store(…); …; goto again;
 * </pre>
 *
 * HotSpot keeps nothing in registers across a call and hoists no load over one, however rarely it is made.
 */
final class TightLoops {
    private static final int MAX_OPS = 100;

    private TightLoops() {}

    static void run(Body body) {
        for (Instruction back : body.regions.isEmpty() ? body.instructions : List.<Instruction>of()) {
            Instruction header = back.target;
            if (header != null && header.index < back.index) {
                header.tightLoopEnd = isTight(body, header, back) ? back : null;
            }
        }
    }

    private static boolean isTight(Body body, Instruction header, Instruction back) {
        boolean writes = false;
        for (int i = header.index; i <= back.index; i++) {
            Instruction at = body.instructions.get(i);
            if ((at.isLoopHeader && at != header)
                    || i - header.index > MAX_OPS
                    || (at.call != null && at.call.builtin == null)) {
                return false;
            }
            writes |= (at.opcode == Opcode.ASSIGN_DIM
                            || at.opcode == Opcode.ASSIGN_DIM_OP
                            || at.opcode == Opcode.FETCH_DIM_RW)
                    && (at.op2.isUnused()
                            ? at.dataType != Types.STRING && !Types.only(at.dataType, Types.COUNTED)
                            : Types.only(at.type2, Types.NUMBER) || isNumeric(body, at.op2));
        }
        return writes;
    }

    private static boolean isNumeric(Body body, Operand key) {
        return key.isCv()
                ? body.local(key).representation == Representation.PAIR
                : key.isTemporary() && body.temporary(key).representation == Representation.PAIR;
    }
}
