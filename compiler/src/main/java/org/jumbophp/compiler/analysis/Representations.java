package org.jumbophp.compiler.analysis;

import java.util.BitSet;
import java.util.List;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.object.Layout;
import org.jumbophp.runtime.value.PhpString;

/**
 * Chooses how each variable and temporary is held: a primitive where its type allows, a Tagged pair where numbers
 * probably pass through, and one boxed local otherwise.
 *
 * <pre>
 *   $sum = 0; foreach ($a as $x) { $sum += $x; }   →   $sum and $x are pairs, $a is an object
 * </pre>
 */
final class Representations {
    private static final int MAX_ROUNDS = 6;

    private final Body body;
    private final BitSet numericLocals = new BitSet();
    private final BitSet numericTemporaries = new BitSet();

    private Representations(Body body) {
        this.body = body;
    }

    static void run(Body body) {
        Representations pass = new Representations(body);
        List<Representation> parameters = body.unit.signature(body.declaration).parameters();
        for (int i = 0; i < parameters.size(); i++) {
            pass.numericLocals.set(i, parameters.get(i) != Representation.OBJECT);
        }
        // Repeated, so that a copy learns from a use that comes after it.
        for (int round = 0, marked = -1; round < MAX_ROUNDS && marked != pass.marks(); round++) {
            marked = pass.marks();
            for (Instruction instruction : body.instructions) {
                if (instruction.reachable && body.isWorthSpeeding(instruction)) {
                    pass.survey(instruction);
                }
            }
        }
        for (int i = 0; i < body.locals.size(); i++) {
            Local local = body.locals.get(i);
            local.representation = local.inCell ? Representation.PAIR : choose(local.type, pass.numericLocals.get(i));
        }
        for (Temporary temporary : body.temporaries) {
            temporary.representation = choose(temporary.type, pass.numericTemporaries.get(temporary.number));
            Opcode producer = temporary.producer == null ? Opcode.NOP : temporary.producer.opcode;
            if (producer == Opcode.FE_RESET_R || producer == Opcode.FAST_CALL) {
                // The bits hold a position in the array, or where the finally block returns to.
                temporary.representation = Representation.PAIR;
            }
        }
    }

    private int marks() {
        return numericLocals.cardinality() + numericTemporaries.cardinality();
    }

    private static Representation choose(int type, boolean numeric) {
        Representation primitive = Representation.primitiveFor(type);
        if (primitive != null) {
            return primitive;
        }
        return numeric && Types.may(type, Types.NUMBER) ? Representation.PAIR : Representation.OBJECT;
    }

    private void mark(Operand operand) {
        if (operand.isCv()) {
            numericLocals.set(operand.number());
        } else if (operand.isTemporary()) {
            numericTemporaries.set(operand.number());
        }
    }

    private boolean isNumeric(Operand operand, int type) {
        BitSet marks = operand.isCv() ? numericLocals : numericTemporaries;
        return Types.only(type, Types.NUMBER)
                || (!operand.isConstant() && !operand.isUnused() && marks.get(operand.number()));
    }

    /** Values are copied between the two, so if either is a number both should be. */
    private void link(Operand source, int sourceType, Operand destination) {
        if (isNumeric(source, sourceType) || isNumeric(destination, Types.ANY)) {
            mark(source);
            mark(destination);
        }
    }

    private void survey(Instruction at) {
        if (Opcodes.usesNumbers(at.operator())) {
            boolean compound = at.has(Opcode.Effect.HAS_DATA);
            mark(compound ? at.data : at.op1);
            mark(compound ? at.data : at.op2);
            mark(at.result);
        }
        switch (at.opcode) {
            case ASSIGN -> {
                link(at.op2, at.type2, at.op1);
                link(at.op2, at.type2, at.result);
            }
            case IS_EQUAL, IS_NOT_EQUAL, IS_IDENTICAL, IS_NOT_IDENTICAL -> {
                if (at.loopDepth > 0) {
                    link(at.op1, at.type1, at.op2);
                    link(at.op2, at.type2, at.op1);
                }
            }
            case QM_ASSIGN,
                    COPY_TMP,
                    COALESCE,
                    JMP_SET,
                    SEND_VAR,
                    SEND_VAL,
                    SEND_VAL_EX,
                    SEND_VAR_EX,
                    VERIFY_RETURN_TYPE -> link(at.op1, at.type1, at.result);
            case FETCH_DIM_R, FETCH_DIM_IS, FETCH_DIM_W, FETCH_DIM_RW, ASSIGN_DIM, ASSIGN_DIM_OP -> {
                if (at.loopDepth > 0 && !(at.op2.value() instanceof PhpString)) {
                    mark(at.op2);
                    mark(at.data);
                }
            }
            case RETURN -> markIf(body.unit.signature(body.declaration).result() != Representation.OBJECT, at.op1);
            case CAST -> markIf(Types.only(at.extended, Types.NUMBER), at.op1);
            case FETCH_OBJ_R, ASSIGN_OBJ -> {
                for (KnownField field : KnownField.guess(body, at)) {
                    markIf(
                            field.storage() != Layout.Storage.OBJECT,
                            at.opcode == Opcode.ASSIGN_OBJ ? at.data : at.result);
                }
            }
            default -> {
                if (at.has(Opcode.Effect.CLOSES_CALL) && !at.call.usesList) {
                    surveyCall(at, at.call);
                }
            }
        }
    }

    private void markIf(boolean condition, Operand operand) {
        if (condition) {
            mark(operand);
        }
    }

    private void surveyCall(Instruction close, Call call) {
        for (FunctionDeclaration callee : call.exact != null ? List.of(call.exact) : call.guesses) {
            Signature signature = body.unit.signature(callee);
            markIf(signature.result() != Representation.OBJECT, close.result);
            for (int i = 0;
                    i < Math.min(call.arguments.size(), signature.parameters().size());
                    i++) {
                markIf(
                        signature.parameters().get(i) != Representation.OBJECT,
                        call.arguments.get(i).operand());
            }
        }
        if (call.builtin != null) {
            FunctionDeclaration callee = call.builtin.declaration;
            markIf(Types.only(Types.of(callee.returnType()), Types.NUMBER), close.result);
            for (int i = 0; i < call.arguments.size() && callee.parameterFor(i) != null; i++) {
                markIf(
                        Types.only(Types.of(callee.parameterFor(i).type()), Types.NUMBER),
                        call.arguments.get(i).operand());
            }
        }
    }
}
