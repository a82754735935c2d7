package org.jumbophp.compiler.analysis;

import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.ops.PlaceUse;

/** The type of each opcode's result, given its operands'. */
public final class ResultTypes {
    private final Body body;

    public ResultTypes(Body body) {
        this.body = body;
    }

    int of(Instruction at) {
        if (Opcodes.fetchesPlace(at.opcode)) {
            return Opcodes.useOf(body.temporary(at.result)) == PlaceUse.REFERENCE
                    ? Types.ANY_OR_REFERENCE
                    : Types.INTERNAL;
        } else if (at.has(Opcode.Effect.CLOSES_CALL)) {
            return ofCall(at);
        } else if (at.opcode == Opcode.BW_NOT) {
            return binary(Opcode.BW_XOR, at.type1, at.type1);
        } else if (Opcodes.isArithmetic(at.opcode)) {
            return computed(at);
        }
        int fixed = Opcodes.isCondition(at.opcode) ? Types.BOOL : fixed(at.opcode);
        return fixed != 0 ? fixed : dependent(at);
    }

    private static int fixed(Opcode opcode) {
        return switch (opcode) {
            case JMPZ_EX, JMPNZ_EX, ASSERT_CHECK -> Types.BOOL;
            case SPACESHIP, STRLEN, COUNT, FUNC_NUM_ARGS -> Types.LONG;
            case CONCAT, FAST_CONCAT, ROPE_END, GET_CLASS, GET_CALLED_CLASS, GET_TYPE, FETCH_CLASS_NAME -> Types.STRING;
            case INIT_ARRAY, ADD_ARRAY_ELEMENT, ADD_ARRAY_UNPACK, FUNC_GET_ARGS, FETCH_GLOBALS -> Types.ARRAY;
            case NEW, CLONE, FETCH_THIS, DECLARE_LAMBDA_FUNCTION, BEGIN_SILENCE, FAST_CALL, FE_RESET_RW -> Types.OBJECT;
            case FETCH_CLASS, DECLARE_ANON_CLASS, ROPE_INIT, ROPE_ADD -> Types.INTERNAL;
            case MAKE_REF, SEND_REF, SEND_VAR_EX, SEND_VAR_NO_REF, SEND_VAR_NO_REF_EX, SEND_USER ->
                Types.ANY_OR_REFERENCE;
            default -> 0;
        };
    }

    private int dependent(Instruction at) {
        int first = Types.read(at.type1);
        boolean plainVariable = at.op1.isCv() && !Types.may(at.type1, Types.REFERENCE);
        return switch (at.opcode) {
            case QM_ASSIGN, SEND_VAL, SEND_VAL_EX, SEND_VAR -> first;
            case COPY_TMP -> at.type1;
            case COALESCE, JMP_SET -> first == Types.NULL ? first : first & ~Types.NULL;
            case JMP_NULL -> at.has(Op.IS_EMPTY | Op.IS_ISSET) ? Types.BOOL : Types.NULL;
            case CAST -> at.extended;
            case ASSIGN_REF, ASSIGN_OBJ_REF, ASSIGN_STATIC_PROP_REF ->
                Opcodes.wantsReference(body, body.temporary(at.result)) ? Types.ANY_OR_REFERENCE : Types.ANY;
            case ASSIGN -> plainVariable ? Types.read(at.type2) : Types.ANY;
            case ASSIGN_OP -> plainVariable ? computed(at) : Types.ANY;
            case PRE_INC, PRE_DEC -> plainVariable ? computed(at) : Types.ANY;
            case POST_INC, POST_DEC -> plainVariable ? first : Types.ANY;
            case FETCH_DIM_R -> first == Types.STRING ? Types.STRING : Types.ANY;
            case FETCH_OBJ_R -> Types.of(KnownField.typeOf(body, at)) | (KnownField.isOnObject(at) ? 0 : Types.NULL);
            case FETCH_OBJ_IS -> Types.of(KnownField.typeOf(body, at)) | Types.NULL;
            case FE_RESET_R -> first == Types.ARRAY ? Types.ARRAY : Types.ARRAY | Types.OBJECT;
            case FE_FETCH_R -> at.type1 == Types.ARRAY ? Types.LONG | Types.STRING : Types.ANY;
            case VERIFY_RETURN_TYPE -> verified(first);
            default -> Types.ANY;
        };
    }

    private int verified(int given) {
        if (body.declaration.has(Modifiers.BY_REFERENCE)) {
            return Types.ANY_OR_REFERENCE;
        }
        TypeDeclaration declared = body.declaration.returnType();
        return Types.only(given, declared.mask() & Types.ANY) ? given : Types.of(declared);
    }

    private int ofCall(Instruction close) {
        Call call = close.call;
        FunctionDeclaration callee =
                call.builtin != null && !call.mayBeShadowed() ? call.builtin.declaration : call.exact;
        if (close.opcode == Opcode.CALLABLE_CONVERT) {
            return Types.OBJECT;
        } else if (body.isKernel) {
            return Kernels.resultOf(call);
        }
        boolean mayBeReference = callee == null || callee.has(Modifiers.BY_REFERENCE);
        if (mayBeReference && Opcodes.wantsReference(body, body.temporary(close.result))) {
            return Types.ANY_OR_REFERENCE;
        }
        // An overriding method's result is a subtype of the one that it overrides.
        callee = callee == null && call.builtin == null ? call.contract : callee;
        if (callee == null || callee.has(Modifiers.BY_REFERENCE)) {
            return Types.ANY;
        }
        return callee.has(Modifiers.GENERATOR) && call.exact != null ? Types.OBJECT : Types.of(callee.returnType());
    }

    /** What a call's {@code self} holds: a counted object, or something that needs no count. */
    int receiver(Call call) {
        return switch (call.open.opcode) {
            case INIT_METHOD_CALL -> call.open.op1.isUnused() ? Types.INTERNAL : Types.OBJECT;
            case INIT_DYNAMIC_CALL, INIT_USER_CALL -> Types.OBJECT;
            default -> Types.INTERNAL;
        };
    }

    /** The type that an operator, a compound assignment to a variable, {@code ++} or {@code --} computes. */
    int computed(Instruction at) {
        if (at.cannotOverflow || (body.isKernel && at.type1 == Types.LONG && Opcodes.isStep(at.opcode))) {
            return Types.LONG;
        }
        return Opcodes.isStep(at.opcode) ? stepped(at.type1) : binary(at.operator(), at.type1, at.type2);
    }

    private static int stepped(int before) {
        int value = Types.read(before);
        int number = Types.may(value, Types.LONG | Types.STRING | Types.NULL) ? Types.NUMBER : 0;
        int after = value & ~(Types.ARRAY | Types.RESOURCE) | number;
        return after == 0 ? Types.NULL : after;
    }

    public int binary(Opcode operator, int leftOperand, int rightOperand) {
        int left = Types.read(leftOperand);
        int right = Types.read(rightOperand);
        int overloaded = (left | right) & Types.OBJECT;
        if (body.isKernel && left == Types.LONG && right == Types.LONG) {
            return Types.LONG;
        }
        return switch (operator) {
            case CONCAT -> Types.STRING;
            case MOD, SL, SR -> Types.LONG | overloaded;
            case BW_OR, BW_AND, BW_XOR -> Types.LONG | overloaded | left & right & Types.STRING;
            default -> {
                // GMP and BcMath\Number take a float only to truncate it. A file that does so names them.
                boolean trusted = overloaded == 0 || (body.unit.optimizes && !body.unit.mentionsNumberObjects);
                if (trusted && (left == Types.DOUBLE || right == Types.DOUBLE)) {
                    yield Types.DOUBLE;
                }
                yield Types.NUMBER | overloaded | (operator == Opcode.ADD ? left & right & Types.ARRAY : 0);
            }
        };
    }
}
