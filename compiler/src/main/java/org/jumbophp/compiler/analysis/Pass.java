package org.jumbophp.compiler.analysis;

import org.jumbophp.compiler.opcode.OpArray;

/** The passes, in the order they run. An optional one is skipped when the optimiser is off. */
public enum Pass {
    SCRIPT_CONSTANTS(true),
    TUPLES(true),
    CALL_MATCHING(false),
    ESCAPES(false),
    CLASS_INFERENCE(true),
    ARGUMENT_MODES(false),
    RESULT_CHECKS(false),
    LOOP_ROTATION(true),
    JUMP_THREADING(true),
    ROPES(true),
    CONTROL_FLOW(false),
    LIFETIMES(false),
    TYPE_INFERENCE(false),
    BORROWING(true),
    REPRESENTATIONS(false),
    LEAVES(true),
    TIGHT_LOOPS(true);

    private final boolean optional;

    Pass(boolean optional) {
        this.optional = optional;
    }

    /** Runs every pass on a function. */
    public static Body analyze(UnitFacts unit, OpArray function) {
        return analyze(new Body(unit, function));
    }

    static Body analyze(Body body) {
        for (Pass pass : values()) {
            try {
                if (body.unit.optimizes || !pass.optional) {
                    pass.run(body);
                }
            } catch (RuntimeException failure) {
                throw new InternalCompilerError(body.declaration, body.declaration.startLine(), pass.name(), failure);
            }
        }
        return body;
    }

    private void run(Body body) {
        switch (this) {
            case SCRIPT_CONSTANTS -> ScriptConstants.run(body);
            case CALL_MATCHING -> CallMatching.run(body);
            case CLASS_INFERENCE -> ClassInference.run(body);
            case ARGUMENT_MODES -> ArgumentModes.run(body);
            case RESULT_CHECKS -> ResultChecks.run(body);
            case LOOP_ROTATION -> LoopRotation.run(body);
            case JUMP_THREADING -> JumpThreading.run(body);
            case ROPES -> Ropes.run(body);
            case LEAVES -> Leaves.run(body);
            case TUPLES -> Tuples.run(body);
            case TIGHT_LOOPS -> TightLoops.run(body);
            case ESCAPES -> Escapes.run(body);
            case CONTROL_FLOW -> ControlFlow.run(body);
            case LIFETIMES -> Lifetimes.run(body);
            case TYPE_INFERENCE -> new TypeInference(body).run();
            case BORROWING -> Borrowing.run(body);
            case REPRESENTATIONS -> Representations.run(body);
        }
    }
}
