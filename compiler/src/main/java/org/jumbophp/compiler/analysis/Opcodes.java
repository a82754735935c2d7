package org.jumbophp.compiler.analysis;

import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.object.WriteMode;
import org.jumbophp.runtime.ops.PlaceUse;

/** Families of opcodes that several passes treat alike. */
public final class Opcodes {
    private Opcodes() {}

    public static boolean isArithmetic(Opcode opcode) {
        return switch (opcode) {
            case ADD, SUB, MUL, DIV, MOD, POW, SL, SR, BW_OR, BW_AND, BW_XOR, BW_NOT -> true;
            default -> false;
        };
    }

    /** Whether its whole job is to compute a bool. */
    public static boolean isCondition(Opcode opcode) {
        return switch (opcode) {
            case IS_IDENTICAL, IS_NOT_IDENTICAL, IS_EQUAL, IS_NOT_EQUAL, IS_SMALLER, IS_SMALLER_OR_EQUAL -> true;
            case BOOL, BOOL_NOT, BOOL_XOR, CASE, CASE_STRICT, INSTANCEOF, TYPE_CHECK -> true;
            case DEFINED, IN_ARRAY, ARRAY_KEY_EXISTS, ISSET_ISEMPTY_THIS, ISSET_ISEMPTY_CV -> true;
            case ISSET_ISEMPTY_VAR, ISSET_ISEMPTY_DIM_OBJ, ISSET_ISEMPTY_PROP_OBJ, ISSET_ISEMPTY_STATIC_PROP -> true;
            default -> false;
        };
    }

    public static boolean accessesProperty(Opcode opcode) {
        return opcode.name().contains("_OBJ") && opcode != Opcode.ISSET_ISEMPTY_DIM_OBJ;
    }

    public static boolean isOrdering(Opcode opcode) {
        return opcode == Opcode.IS_SMALLER || opcode == Opcode.IS_SMALLER_OR_EQUAL || opcode == Opcode.SPACESHIP;
    }

    /** {@code ++} or {@code --} on a variable or a fetched place. */
    public static boolean isStep(Opcode opcode) {
        return switch (opcode) {
            case PRE_INC, PRE_DEC, POST_INC, POST_DEC -> true;
            default -> false;
        };
    }

    /** For any {@code ++} or {@code --}: 1 or -1. */
    public static int stepOf(Opcode opcode) {
        return opcode.name().contains("_INC") ? 1 : -1;
    }

    /** For any {@code ++} or {@code --}: whether its result is the value before the step. */
    public static boolean givesOldValue(Opcode opcode) {
        return opcode.name().startsWith("POST");
    }

    /** Whether its operands are probably numbers. */
    public static boolean usesNumbers(Opcode opcode) {
        return isArithmetic(opcode) || isOrdering(opcode) || isStep(opcode);
    }

    /** Whether its result is a link in a chain of writes. */
    public static boolean fetchesPlace(Opcode opcode) {
        return switch (opcode) {
            case FETCH_W, FETCH_RW, FETCH_UNSET, FETCH_DIM_W, FETCH_DIM_RW, FETCH_DIM_UNSET, FETCH_LIST_W -> true;
            case FETCH_OBJ_W, FETCH_OBJ_RW, FETCH_OBJ_UNSET -> true;
            case FETCH_STATIC_PROP_W, FETCH_STATIC_PROP_RW, FETCH_STATIC_PROP_UNSET -> true;
            default -> false;
        };
    }

    public static WriteMode writeMode(Opcode opcode) {
        return switch (opcode) {
            case FETCH_RW, FETCH_DIM_RW, FETCH_OBJ_RW, FETCH_STATIC_PROP_RW, ASSIGN_DIM_OP -> WriteMode.UPDATE;
            case FETCH_UNSET, FETCH_DIM_UNSET, FETCH_OBJ_UNSET, FETCH_STATIC_PROP_UNSET, UNSET_DIM -> WriteMode.UNSET;
            default -> WriteMode.WRITE;
        };
    }

    /** What the consumer of a fetched place does with it. */
    public static PlaceUse useOf(Temporary place) {
        Instruction consumer = place.consumer;
        if (consumer == null || !consumer.op1.isTemporary() || consumer.op1.number() != place.number) {
            return PlaceUse.REFERENCE;
        }
        return switch (consumer.opcode) {
            case ASSIGN_DIM, ASSIGN_DIM_OP, FETCH_DIM_W, FETCH_DIM_RW, FETCH_DIM_UNSET, UNSET_DIM -> PlaceUse.ARRAY;
            case ASSIGN_OBJ, ASSIGN_OBJ_OP, ASSIGN_OBJ_REF, FETCH_OBJ_W, FETCH_OBJ_RW, FETCH_OBJ_UNSET ->
                PlaceUse.OBJECT;
            case UNSET_OBJ, PRE_INC_OBJ, PRE_DEC_OBJ, POST_INC_OBJ, POST_DEC_OBJ -> PlaceUse.OBJECT;
            case PRE_INC, PRE_DEC, POST_INC, POST_DEC -> PlaceUse.INCREMENT;
            case ASSIGN, ASSIGN_OP, ASSIGN_REF -> PlaceUse.ASSIGNMENT;
            default -> PlaceUse.REFERENCE;
        };
    }

    /** Whether what consumes a call's result cares if it is a reference. */
    public static boolean wantsReference(Body body, Temporary result) {
        Instruction consumer = result.consumer;
        if (consumer == null) {
            return false;
        }
        boolean isFirst = consumer.op1.isTemporary() && consumer.op1.number() == result.number;
        return switch (consumer.opcode) {
            case ASSIGN_REF -> !isFirst;
            case ASSIGN_OBJ_REF, ASSIGN_STATIC_PROP_REF ->
                consumer.data.isTemporary() && consumer.data.number() == result.number;
            case SEND_VAR_NO_REF, SEND_VAR_NO_REF_EX, SEND_REF, RETURN_BY_REF, FE_RESET_RW, MAKE_REF -> isFirst;
            case FETCH_LIST_W -> isFirst;
            case YIELD, VERIFY_RETURN_TYPE -> isFirst && body.declaration.has(Modifiers.BY_REFERENCE);
            default -> result.destructuredByReference || useOf(result) == PlaceUse.ARRAY;
        };
    }
}
