package org.jumbophp.compiler.analysis;

import java.util.Collections;
import java.util.List;
import org.jumbophp.compiler.opcode.Opcode;

/**
 * Moves each loop's test above its body, which is the shape that HotSpot hoists checks out of.
 *
 * <pre>
 *   JMP L2; L1: body; L2: test; JMPNZ L1   →   L2: test; JMPZ L3; body; JMP L2; L3:
 * </pre>
 */
final class LoopRotation {
    private LoopRotation() {}

    static void run(Body body) {
        List<Instruction> all = body.instructions;
        for (int i = all.size() - 1; i > 0; i--) {
            Instruction back = all.get(i);
            if (back.opcode == Opcode.JMPNZ && back.target.index <= i && back.target.index > 0) {
                Instruction entry = all.get(back.target.index - 1);
                if (entry.opcode == Opcode.JMP && entry.target.index >= back.target.index && entry.target.index <= i) {
                    rotate(body, entry, back);
                    // The body has moved down to just above this index.
                    i++;
                }
            }
        }
    }

    private static void rotate(Body body, Instruction entry, Instruction back) {
        int start = entry.index;
        Instruction test = entry.target;
        Instruction repeat = back.copyAs(Opcode.JMP);
        repeat.become(Opcode.JMP);
        repeat.target = test;
        back.opcode = Opcode.JMPZ;
        back.target = body.after(back);
        entry.become(Opcode.NOP);
        entry.target = null;
        Collections.rotate(body.instructions.subList(start + 1, back.index + 1), back.index + 1 - test.index);
        body.instructions.add(back.index + 1, repeat);
        body.renumber();
    }
}
