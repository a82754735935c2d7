package org.jumbophp.compiler.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;

/**
 * Builds no array for a list that is destructured at once, as in a swap.
 *
 * <pre>
 *   T1 = INIT_ARRAY CV0; V2 = FETCH_LIST_R T1 0; FREE T1   →   T3 = QM_ASSIGN CV0; V2 = COPY_TMP T3; FREE T3
 * </pre>
 */
final class Tuples {
    private static final int MAX_OPS = 200;

    private Tuples() {}

    static void run(Body body) {
        for (int i = body.instructions.size() - 1; i >= 0; i--) {
            Instruction start = body.instructions.get(i);
            if (start.opcode == Opcode.INIT_ARRAY && start.result.isTemporary()) {
                consider(body, i, start.result.number());
            }
        }
        body.renumber();
    }

    private static boolean is(Operand operand, int temporary) {
        return operand.isTemporary() && operand.number() == temporary;
    }

    private static void consider(Body body, int start, int list) {
        List<Instruction> elements = new ArrayList<>();
        List<Instruction> fetches = new ArrayList<>();
        for (int i = start; i < Math.min(body.instructions.size(), start + MAX_OPS); i++) {
            Instruction at = body.instructions.get(i);
            if (is(at.result, list)) {
                if (at.opcode == Opcode.ADD_ARRAY_UNPACK
                        || at.op1.isUnused()
                        || !at.op2.isUnused()
                        || at.has(Op.BY_REFERENCE)) {
                    return;
                }
                elements.add(at);
            } else if (at.opcode == Opcode.FETCH_LIST_R
                    && is(at.op1, list)
                    && at.op2.value() instanceof Long key
                    && key >= 0
                    && key < elements.size()) {
                fetches.add(at);
            } else if (at.opcode == Opcode.FREE && is(at.op1, list) && !fetches.isEmpty()) {
                rewrite(body, elements, fetches, i);
                return;
            } else if (is(at.op1, list) || is(at.op2, list) || is(at.data, list)) {
                return;
            }
        }
    }

    private static void rewrite(Body body, List<Instruction> elements, List<Instruction> fetches, int end) {
        Instruction free = body.instructions.get(end);
        for (int i = 0; i < elements.size(); i++) {
            Instruction element = elements.get(i);
            element.opcode = Opcode.QM_ASSIGN;
            element.result = body.newTemporary().operand();
            Instruction release = i == 0 ? free : free.copyAs(Opcode.FREE);
            release.op1 = element.result;
            if (i > 0) {
                body.instructions.add(end + i, release);
            }
        }
        for (Instruction fetch : fetches) {
            fetch.opcode = Opcode.COPY_TMP;
            fetch.op1 = elements.get(((Long) fetch.op2.value()).intValue()).result;
            fetch.op2 = Operand.UNUSED;
        }
    }
}
