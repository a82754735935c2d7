package org.jumbophp.compiler.analysis;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.value.TypeNames;

/**
 * Works out the types that each operand may have, by flowing the variables' types forward until nothing changes.
 *
 * <pre>
 *   $x = 0.5; while (...) { $x = $x * $y; }   →   $x is a float everywhere
 * </pre>
 *
 * There is no SSA form: a variable keeps one JVM representation, and HotSpot's own SSA removes the tags that are
 * constant. Array elements and other files' functions are not tracked; guards at their sites cover those.
 */
final class TypeInference {
    /** Beyond this many (variable, jump target) pairs, every variable is taken to hold anything. */
    private static final long MAX_STATE_SIZE = 4_000_000;

    /** Set in a variable's state, beside its types, when it may hold an int that is not small. */
    private static final int LARGE = 1 << 30;

    private final Body body;
    private final int[] @Nullable [] stateAt;
    private final BitSet worklist = new BitSet();
    private final ResultTypes resultTypes;
    private final boolean tracksVariables;
    private int[] state = {};
    private int lowestPending;
    private boolean temporariesChanged;
    private boolean givesSmall;
    private boolean receives = true;

    TypeInference(Body body) {
        this.body = body;
        stateAt = new int[body.instructions.size()][];
        resultTypes = new ResultTypes(body);
        long targets = 0;
        for (Instruction instruction : body.instructions) {
            targets += instruction.isJumpTarget ? 1 : 0;
        }
        tracksVariables = body.unit.optimizes && targets * body.locals.size() <= MAX_STATE_SIZE;
    }

    void run() {
        enter();
        do {
            temporariesChanged = false;
            for (int i = 0; i < stateAt.length; i++) {
                worklist.set(i, stateAt[i] != null);
            }
            // The bit past the end, and the search from the lowest that may be set, keep a long function from taking
            // quadratic time.
            worklist.set(stateAt.length);
            for (int start = worklist.nextSetBit(0);
                    start < stateAt.length;
                    start = worklist.nextSetBit(lowestPending)) {
                worklist.clear(start);
                lowestPending = start;
                flowFrom(start);
            }
        } while (temporariesChanged);
    }

    private boolean isTracked(int variable) {
        return tracksVariables && !body.locals.get(variable).inCell;
    }

    private void enter() {
        state = new int[tracksVariables ? body.locals.size() : 0];
        Arrays.fill(state, Types.UNDEFINED);
        for (int i = 0; i < body.locals.size(); i++) {
            if (!isTracked(i)) {
                body.locals.get(i).type = Types.UNKNOWN;
                body.locals.get(i).typeAtReturn = Types.UNKNOWN;
            }
        }
        List<ParameterDeclaration> parameters = body.declaration.parameters();
        List<Representation> passed = body.unit.signature(body.declaration).parameters();
        for (int i = 0; i < parameters.size() && !parameters.get(i).has(Modifiers.VARIADIC); i++) {
            boolean primitive = i < passed.size() && passed.get(i).isPrimitive();
            int type = primitive || body.isKernel
                    ? Kernels.assumedType(parameters.get(i).type())
                    : Types.ANY;
            type |= parameters.get(i).has(Modifiers.BY_REFERENCE) ? Types.REFERENCE : 0;
            set(Operand.cv(i), type | (i < body.declaration.requiredCount() ? 0 : Types.UNDEFINED));
        }
        mergeInto(body.instructions.get(0));
    }

    private void mergeInto(Instruction target) {
        int[] known = stateAt[target.index];
        if (known == null) {
            stateAt[target.index] = state.clone();
            enqueue(target);
            return;
        }
        for (int i = 0; i < state.length; i++) {
            if (!Types.only(state[i], known[i])) {
                known[i] |= state[i];
                enqueue(target);
            }
        }
    }

    private void enqueue(Instruction target) {
        worklist.set(target.index);
        lowestPending = Math.min(lowestPending, target.index);
    }

    private void mergeIntoHandlers(Instruction instruction) {
        for (Body.Region region : body.regions) {
            if (region.covers(instruction.index)) {
                if (region.catchStart() != null && instruction.index < region.catchStart().index) {
                    mergeInto(region.catchStart());
                }
                if (region.finallyStart() != null && instruction.index < region.finallyStart().index) {
                    mergeInto(region.finallyStart());
                }
            }
        }
    }

    private void flowFrom(int start) {
        state = stateAt[start].clone();
        Instruction instruction = body.instructions.get(start);
        mergeIntoHandlers(instruction);
        while (true) {
            boolean setsOnFallThrough = VariableEffects.setsOnlyWhenFallingThrough(instruction.opcode);
            if (setsOnFallThrough && instruction.target != null) {
                mergeInto(instruction.target);
            }
            visit(instruction);
            if (!setsOnFallThrough && instruction.target != null) {
                mergeInto(instruction.target);
            }
            for (Instruction target : instruction.cases) {
                mergeInto(target);
            }
            if (instruction.has(Opcode.Effect.NEVER_FALLS_THROUGH) || instruction.opcode == Opcode.FAST_CALL) {
                return;
            }
            instruction = body.after(instruction);
            if (instruction.isJumpTarget) {
                mergeInto(instruction);
                return;
            }
        }
    }

    private void visit(Instruction instruction) {
        instruction.reachable = true;
        receives = instruction.opcode == Opcode.RECV || instruction.opcode == Opcode.RECV_INIT;
        instruction.type1 = typeOf(instruction.op1, VariableEffects.overwritesOp1(instruction.opcode));
        instruction.type2 = typeOf(instruction.op2, VariableEffects.setsOnlyWhenFallingThrough(instruction.opcode));
        instruction.dataType =
                typeOf(instruction.result.isCv() ? instruction.result : instruction.data, instruction.result.isCv());
        instruction.cannotOverflow =
                Magnitudes.cannotOverflow(instruction, isSmall(instruction.op1), isSmall(instruction.op2));
        givesSmall = Magnitudes.givesSmall(instruction, isSmall(instruction.op1), isSmall(instruction.op2));
        if (instruction.has(Opcode.Effect.OPENS_CALL)) {
            Call call = instruction.call;
            call.code.type = Types.INTERNAL;
            call.self.type = resultTypes.receiver(call);
            if (call.usesList) {
                call.arguments.get(0).type = Types.OBJECT;
            }
        }
        if (instruction.result.isTemporary()) {
            set(instruction.result, resultTypes.of(instruction));
        }
        if (VariableEffects.apply(body, instruction, resultTypes, this)) {
            mergeIntoHandlers(instruction);
        }
        if (instruction.opcode == Opcode.RETURN || instruction.opcode == Opcode.RETURN_BY_REF) {
            for (int i = 0; i < state.length; i++) {
                body.locals.get(i).typeAtReturn |= state[i] & ~LARGE;
            }
        }
    }

    private boolean isSmall(Operand operand) {
        if (operand.isCv()) {
            return isTracked(operand.number()) && (state[operand.number()] & (LARGE | Types.REFERENCE)) == 0;
        }
        return body.unit.optimizes
                && (operand.isTemporary() ? !body.temporary(operand).mayBeLarge : Magnitudes.isSmallLiteral(operand));
    }

    private int typeOf(Operand operand, boolean overwritten) {
        return switch (operand.kind()) {
            case UNUSED -> 0;
            case CONST -> TypeNames.bitOf(operand.value());
            case TMP, VAR -> body.temporary(operand).type;
            case CV -> {
                int type = isTracked(operand.number()) ? state[operand.number()] & ~LARGE : Types.UNKNOWN;
                body.local(operand).type |= overwritten ? 0 : type;
                yield type;
            }
        };
    }

    /** Records that an operand is written. Returns whether it is a variable. */
    boolean set(Operand operand, int type) {
        boolean large = !givesSmall && Types.may(type, Types.LONG);
        if (operand.isTemporary()
                && (!Types.only(type, body.temporary(operand).type)
                        || (large && !body.temporary(operand).mayBeLarge))) {
            body.temporary(operand).mayBeLarge |= large;
            // A temporary that was already read with fewer types needs another round.
            temporariesChanged |= body.temporary(operand).type != 0;
            body.temporary(operand).type |= type;
        } else if (operand.isCv() && isTracked(operand.number())) {
            state[operand.number()] = type | (large ? LARGE : 0);
            body.local(operand).type |= type;
        }
        if (operand.isCv() && !receives) {
            body.local(operand).isWritten = true;
        }
        return operand.isCv();
    }
}
