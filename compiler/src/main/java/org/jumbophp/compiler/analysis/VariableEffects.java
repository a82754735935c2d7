package org.jumbophp.compiler.analysis;

import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;

/** What each opcode leaves in the variables that it writes. */
final class VariableEffects {
    private VariableEffects() {}

    /** Whether op1 is replaced without its value being used. */
    static boolean overwritesOp1(Opcode opcode) {
        return switch (opcode) {
            case ASSIGN, BIND_GLOBAL, BIND_STATIC, BIND_INIT_STATIC_OR_JMP -> true;
            default -> false;
        };
    }

    static boolean setsOnlyWhenFallingThrough(Opcode opcode) {
        return opcode == Opcode.FE_FETCH_R || opcode == Opcode.FE_FETCH_RW || opcode == Opcode.CATCH;
    }

    /** A variable that may be a reference stays one when it is assigned. */
    private static int assigned(int before, int value) {
        return Types.may(before, Types.REFERENCE) ? Types.ANY_OR_REFERENCE : value;
    }

    /** Returns whether a variable changed. */
    static boolean apply(Body body, Instruction at, ResultTypes results, TypeInference state) {
        return switch (at.opcode) {
            case RECV, RECV_INIT -> state.set(at.result, assigned(at.dataType, parameterType(body, at)));
            case RECV_VARIADIC -> state.set(at.result, Types.ARRAY);
            case CATCH -> state.set(at.result, assigned(at.dataType, Types.OBJECT));
            case FE_FETCH_R -> state.set(at.op2, assigned(at.op2.isCv() ? at.type2 : 0, Types.ANY));
            case FE_FETCH_RW -> state.set(at.op2, Types.ANY_OR_REFERENCE);
            case BIND_LEXICAL -> at.has(Op.BY_REFERENCE) && bind(state, at.op2);
            case ASSIGN_REF -> {
                boolean source = bind(state, at.op2);
                yield bind(state, at.op1) || source;
            }
            case ASSIGN_OBJ_REF, ASSIGN_STATIC_PROP_REF -> bind(state, at.data);
            case FETCH_LIST_W -> state.set(at.op1, Types.ANY_OR_REFERENCE);
            default -> at.op1.isCv() && setOp1(at, op1After(body, at, results), state);
        };
    }

    private static boolean setOp1(Instruction at, int type, TypeInference state) {
        return type != 0 && state.set(at.op1, type);
    }

    private static boolean bind(TypeInference state, Operand operand) {
        return operand.isCv() && state.set(operand, Types.ANY_OR_REFERENCE);
    }

    private static int parameterType(Body body, Instruction receive) {
        TypeDeclaration declared =
                body.declaration.parameters().get(receive.result.number()).type();
        return body.isKernel ? Kernels.assumedType(declared) : Types.of(declared);
    }

    /** 0 where the variable is not written. */
    private static int op1After(Body body, Instruction at, ResultTypes results) {
        int before = at.type1;
        boolean returnsReference = body.declaration.has(Modifiers.BY_REFERENCE);
        return switch (at.opcode) {
            case ASSIGN -> assigned(before, Types.read(at.type2));
            case ASSIGN_OP ->
                assigned(
                        before,
                        results.computed(at)
                                | (Types.may(before, Types.UNDEFINED) && !body.regions.isEmpty() ? Types.NULL : 0));
            case PRE_INC, PRE_DEC, POST_INC, POST_DEC -> assigned(before, results.computed(at));
            case ASSIGN_DIM, ASSIGN_DIM_OP, FETCH_DIM_W, FETCH_DIM_RW ->
                assigned(
                        before,
                        before & (Types.STRING | Types.OBJECT)
                                | (Types.only(before, Types.STRING | Types.OBJECT) ? 0 : Types.ARRAY));
            case FETCH_DIM_UNSET, UNSET_DIM, SEND_UNPACK -> before;
            case UNSET_CV -> Types.UNDEFINED;
            case MAKE_REF, SEND_REF, RETURN_BY_REF, BIND_GLOBAL -> Types.ANY_OR_REFERENCE;
            case SEND_VAR_EX, FE_RESET_RW -> Types.ANY_OR_REFERENCE | (before & Types.UNDEFINED);
            case BIND_INIT_STATIC_OR_JMP -> before | Types.ANY_OR_REFERENCE;
            case BIND_STATIC ->
                at.has(Op.BY_REFERENCE)
                        ? Types.ANY_OR_REFERENCE
                        : Types.ANY | (at.has(Op.IMPLICIT) ? Types.UNDEFINED : 0);
            case INIT_ARRAY, ADD_ARRAY_ELEMENT -> at.has(Op.BY_REFERENCE) ? Types.ANY_OR_REFERENCE : 0;
            case YIELD, VERIFY_RETURN_TYPE -> returnsReference ? Types.ANY_OR_REFERENCE : 0;
            default -> 0;
        };
    }
}
