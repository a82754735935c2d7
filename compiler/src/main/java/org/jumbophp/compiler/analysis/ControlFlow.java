package org.jumbophp.compiler.analysis;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jumbophp.compiler.opcode.Opcode;

/** Marks jump targets and loops, and tells each FAST_RET where it may return to. A loop is the span of a backward jump. */
final class ControlFlow {
    private ControlFlow() {}

    static void run(Body body) {
        linkFinallyReturns(body);
        int[] lastJumpBack = new int[body.instructions.size()];
        for (Instruction instruction : body.instructions) {
            for (Instruction target : instruction.cases) {
                target.isJumpTarget = true;
            }
            Instruction target = instruction.target;
            if (target != null) {
                target.isJumpTarget = true;
                if (target.index <= instruction.index) {
                    target.isLoopHeader = true;
                    lastJumpBack[target.index] = instruction.index;
                }
            }
        }
        int[] loopsEnding = new int[body.instructions.size()];
        int depth = 0;
        for (Instruction instruction : body.instructions) {
            if (instruction.isLoopHeader) {
                depth++;
                loopsEnding[lastJumpBack[instruction.index]]++;
            }
            instruction.loopDepth = depth;
            depth -= loopsEnding[instruction.index];
        }
    }

    private static void linkFinallyReturns(Body body) {
        Map<Instruction, Instruction> endByStart = new IdentityHashMap<>();
        for (Body.Region region : body.regions) {
            region.tryStart().isJumpTarget = true;
            if (region.catchStart() != null) {
                region.catchStart().isJumpTarget = true;
            }
            if (region.finallyStart() != null) {
                region.finallyStart().isJumpTarget = true;
                region.finallyEnd().cases = new ArrayList<>();
                endByStart.put(region.finallyStart(), region.finallyEnd());
            }
        }
        for (Instruction instruction : body.instructions) {
            if (instruction.opcode == Opcode.FAST_CALL) {
                endByStart.get(instruction.target).cases.add(body.after(instruction));
            }
        }
    }
}
