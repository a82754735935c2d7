package org.jumbophp.compiler.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jumbophp.compiler.opcode.Opcode;

/**
 * Joins a chain of concatenations in one step, so that no string is made for the links.
 *
 * <pre>
 *   T1 = CONCAT CV0 "-"; T2 = CONCAT T1 CV1   →   T1 = ROPE_INIT CV0 "-"; T2 = ROPE_END T1 CV1
 * </pre>
 *
 * Each operand is still converted where it was.
 */
final class Ropes {
    private Ropes() {}

    static void run(Body body) {
        Map<Integer, List<Instruction>> open = new HashMap<>();
        Map<Integer, Integer> definitions = new HashMap<>();
        for (Instruction at : body.instructions) {
            if (at.result.isTemporary()) {
                definitions.merge(at.result.number(), 1, Integer::sum);
            }
        }
        for (Instruction at : body.instructions) {
            if (at.opcode == Opcode.CONCAT && at.result.isTemporary()) {
                boolean continues = at.op1.isTemporary()
                        && open.containsKey(at.op1.number())
                        && definitions.get(at.op1.number()) == 1;
                List<Instruction> chain = continues ? open.remove(at.op1.number()) : new ArrayList<>();
                chain.add(at);
                open.put(at.result.number(), chain);
            }
        }
        for (List<Instruction> chain : open.values()) {
            for (int i = 0; chain.size() > 1 && i < chain.size(); i++) {
                chain.get(i).opcode =
                        i == 0 ? Opcode.ROPE_INIT : i < chain.size() - 1 ? Opcode.ROPE_ADD : Opcode.ROPE_END;
                chain.get(i).extended = (i == 0 ? chain.size() : i) + 1;
            }
        }
    }
}
