package org.jumbophp.compiler.analysis;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jumbophp.compiler.opcode.Opcode;

/** Marks jump targets, loops and the ways to a {@code throw}, and tells each FAST_RET where it may return to. A loop is the span of a backward jump. */
final class ControlFlow {
    private ControlFlow() {}

    static void run(Body body) {
        linkFinallyReturns(body);
        markFailures(body);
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

    /** Backwards, so that a forward jump's target is settled first. */
    private static void markFailures(Body body) {
        for (int i = body.instructions.size() - 2; i >= 0; i--) {
            Instruction at = body.instructions.get(i);
            boolean goesOnToFail =
                    at.has(Opcode.Effect.NEVER_FALLS_THROUGH) ? at.opcode == Opcode.JMP : body.after(at).leadsToThrow;
            at.leadsToThrow = at.opcode == Opcode.THROW
                    || at.opcode == Opcode.MATCH_ERROR
                    || (goesOnToFail && at.cases.isEmpty() && (at.target == null || at.target.leadsToThrow));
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
