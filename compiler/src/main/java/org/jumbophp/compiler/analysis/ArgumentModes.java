package org.jumbophp.compiler.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;

/**
 * Decides whether each argument goes by value or by reference. Where only the running program can tell, a fetch for an
 * argument becomes a branch between a read and a write, so that nothing later has to know about FUNC_ARG fetches.
 *
 * <pre>
 *   V1 = FETCH_DIM_FUNC_ARG CV0 1          CHECK_FUNC_ARG L1
 *   SEND_FUNC_ARG V1                  →    V1 = FETCH_DIM_R CV0 1; SEND_VAR V1; JMP L2
 *                                      L1: V2 = FETCH_DIM_W CV0 1; SEND_REF V2
 * </pre>
 */
final class ArgumentModes {
    private ArgumentModes() {}

    static void run(Body body) {
        List<Instruction> rewritten = new ArrayList<>();
        for (Instruction instruction : body.instructions) {
            rewritten.add(instruction);
            Boolean byReference = instruction.has(Opcode.Effect.SENDS) ? knownMode(instruction) : null;
            if (instruction.opcode == Opcode.SEND_FUNC_ARG) {
                resolveFetches(body, rewritten, byReference);
            } else if (Boolean.FALSE.equals(byReference)) {
                instruction.opcode = byValue(instruction.opcode);
            } else if (byReference != null && instruction.opcode == Opcode.SEND_VAR_EX) {
                instruction.opcode = Opcode.SEND_REF;
            }
        }
        body.instructions = rewritten;
        body.renumber();
    }

    private static Opcode byValue(Opcode send) {
        return switch (send) {
            case SEND_VAL_EX -> Opcode.SEND_VAL;
            case SEND_VAR_EX, SEND_VAR_NO_REF_EX -> Opcode.SEND_VAR;
            default -> send;
        };
    }

    /** Whether an argument goes by reference, or null when only the running program can tell. */
    static @Nullable Boolean knownMode(Instruction send) {
        Call call = send.call;
        if (call.contract == null || !send.op2.isUnused() || send.op2.number() == 0) {
            return null;
        }
        ParameterDeclaration parameter = call.contract.parameterFor(send.op2.number() - 1);
        if (parameter == null) {
            // An overriding method may add parameters.
            return call.exact != null || call.builtin != null ? false : null;
        }
        return parameter.has(Modifiers.BY_REFERENCE | Modifiers.PREFER_REFERENCE);
    }

    /** The list ends with a SEND_FUNC_ARG and the fetches that lead to it. */
    private static void resolveFetches(Body body, List<Instruction> list, @Nullable Boolean byReference) {
        int first = list.size() - 1;
        while (variant(list.get(first - 1).opcode, false) != null
                && list.get(first - 1).opcode != Opcode.SEND_FUNC_ARG) {
            first--;
        }
        List<Instruction> chain = list.subList(first, list.size());
        if (byReference != null) {
            for (Instruction step : chain) {
                step.opcode = variant(step.opcode, byReference);
            }
            return;
        }
        Instruction send = chain.get(chain.size() - 1);
        List<Instruction> reading = copy(body, chain, false);
        List<Instruction> writing = copy(body, chain, true);
        Instruction skip = send.copyAs(Opcode.JMP);
        skip.become(Opcode.JMP);
        skip.target = body.after(send);
        // Jumps may lead to the chain's first instruction, so that object becomes the branch.
        Instruction branch = chain.get(0);
        Operand position = send.op2;
        branch.become(Opcode.CHECK_FUNC_ARG);
        branch.op2 = position;
        branch.call = send.call;
        branch.target = writing.get(0);
        chain.clear();
        list.add(branch);
        list.addAll(reading);
        list.add(skip);
        list.addAll(writing);
    }

    private static List<Instruction> copy(Body body, List<Instruction> chain, boolean writes) {
        List<Instruction> copies = new ArrayList<>();
        Map<Integer, Operand> renamed = new HashMap<>();
        for (Instruction step : chain) {
            Instruction copy = step.copyAs(variant(step.opcode, writes));
            if (copy.op1.isTemporary()) {
                copy.op1 = renamed.getOrDefault(copy.op1.number(), copy.op1);
            }
            if (step.opcode != Opcode.SEND_FUNC_ARG) {
                copy.result = Operand.var(body.newTemporary().number);
                renamed.put(step.result.number(), copy.result);
            }
            copies.add(copy);
        }
        return copies;
    }

    private static @Nullable Opcode variant(Opcode opcode, boolean writes) {
        return switch (opcode) {
            case FETCH_FUNC_ARG -> writes ? Opcode.FETCH_W : Opcode.FETCH_R;
            case FETCH_DIM_FUNC_ARG -> writes ? Opcode.FETCH_DIM_W : Opcode.FETCH_DIM_R;
            case FETCH_OBJ_FUNC_ARG -> writes ? Opcode.FETCH_OBJ_W : Opcode.FETCH_OBJ_R;
            case FETCH_STATIC_PROP_FUNC_ARG -> writes ? Opcode.FETCH_STATIC_PROP_W : Opcode.FETCH_STATIC_PROP_R;
            case SEND_FUNC_ARG -> writes ? Opcode.SEND_REF : Opcode.SEND_VAR;
            default -> null;
        };
    }
}
