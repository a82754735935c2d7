package org.jumbophp.compiler.analysis;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;

/**
 * Finds the variables and temporaries whose objects all belong to one class of this unit, from declared types and {@code new}.
 * Their properties and methods then have known types.
 *
 * <pre>
 *   function f(Ray $ray) { $d = $ray-&gt;direction; ... }   →   $d is a Vec or null, so $d-&gt;dot() gives a float
 * </pre>
 *
 * It ignores control flow: a variable has a class only if everything that is ever assigned to it has.
 */
final class ClassInference {
    private final Body body;
    private final @Nullable ClassDeclaration[] variables;
    private final BitSet spoiled = new BitSet();
    private final Map<Integer, Optional<ClassDeclaration>> temporaries = new HashMap<>();

    private ClassInference(Body body) {
        this.body = body;
        variables = new ClassDeclaration[body.locals.size()];
    }

    static void run(Body body) {
        ClassInference pass = new ClassInference(body);
        pass.spoilReachable();
        for (int known = -1; known != pass.spoiled.cardinality(); ) {
            known = pass.spoiled.cardinality();
            pass.temporaries.clear();
            for (Instruction at : body.instructions) {
                pass.visit(at);
            }
        }
    }

    private void spoilReachable() {
        List<ParameterDeclaration> parameters = body.declaration.parameters();
        for (int i = 0; i < variables.length; i++) {
            boolean isPlain =
                    i >= parameters.size() || !parameters.get(i).has(Modifiers.BY_REFERENCE | Modifiers.VARIADIC);
            spoiled.set(i, !isPlain || body.locals.get(i).inCell || body.declaration.has(Modifiers.BY_REFERENCE));
        }
    }

    private @Nullable ClassDeclaration classOf(Operand operand) {
        if (operand.isCv() && variables[operand.number()] == null) {
            // A loop may bring an assignment from further down.
            spoiled.set(operand.number());
        }
        if (operand.isTemporary()) {
            return temporaries.getOrDefault(operand.number(), Optional.empty()).orElse(null);
        }
        return operand.isCv() && !spoiled.get(operand.number()) ? variables[operand.number()] : null;
    }

    private void store(Operand target, @Nullable ClassDeclaration stored) {
        if (target.isTemporary()) {
            Optional<ClassDeclaration> earlier = temporaries.get(target.number());
            temporaries.put(
                    target.number(),
                    Optional.ofNullable(earlier == null || earlier.orElse(null) == stored ? stored : null));
        } else if (target.isCv()
                && stored != null
                && (variables[target.number()] == null || variables[target.number()] == stored)) {
            variables[target.number()] = stored;
        } else if (target.isCv()) {
            spoiled.set(target.number());
        }
    }

    private static boolean isNull(Operand operand) {
        return operand.isConstant() && operand.value() == null;
    }

    private void visit(Instruction at) {
        boolean onObject = at.opcode == Opcode.INIT_METHOD_CALL || Opcodes.accessesProperty(at.opcode);
        at.receiver = !onObject ? null : at.op1.isUnused() ? body.fixedClass() : classOf(at.op1);
        if (at.has(Opcode.Effect.OPENS_CALL)) {
            CallBinding.bind(body, at.call);
        }
        boolean addsNull = at.opcode == Opcode.QM_ASSIGN
                ? isNull(at.op1)
                : at.opcode == Opcode.JMP_NULL && !at.has(Op.IS_EMPTY | Op.IS_ISSET);
        if (!addsNull) {
            store(at.result, resultOf(at));
        }
        if (at.opcode == Opcode.ASSIGN && at.op1.isCv() && !isNull(at.op2)) {
            store(at.op1, classOf(at.op2));
        } else if (at.op1.isCv() && !keepsClassOfOp1(at)) {
            store(at.op1, null);
        }
        switch (at.opcode) {
            case FE_FETCH_R, FE_FETCH_RW, ASSIGN_REF -> store(at.op2, null);
            case BIND_LEXICAL -> store(at.has(Op.BY_REFERENCE) ? at.op2 : Operand.UNUSED, null);
            case ASSIGN_OBJ_REF, ASSIGN_STATIC_PROP_REF -> store(at.data, null);
            default -> {}
        }
    }

    private boolean keepsClassOfOp1(Instruction at) {
        return switch (at.opcode) {
            case ASSIGN, UNSET_CV, RETURN, VERIFY_RETURN_TYPE, QM_ASSIGN, COALESCE, JMP_SET, JMP_NULL, CLONE, THROW ->
                true;
            case JMPZ, JMPNZ, JMPZ_EX, JMPNZ_EX, INIT_METHOD_CALL, SEND_VAR, YIELD, FE_RESET_R, MATCH -> true;
            case INIT_ARRAY, ADD_ARRAY_ELEMENT -> !at.has(Op.BY_REFERENCE);
            case SEND_VAR_EX -> Boolean.FALSE.equals(ArgumentModes.knownMode(at));
            default -> Opcodes.isCondition(at.opcode) || Opcodes.accessesProperty(at.opcode);
        };
    }

    private @Nullable ClassDeclaration resultOf(Instruction at) {
        return switch (at.opcode) {
            case RECV, RECV_INIT ->
                ClassFacts.classOf(
                        body,
                        body.declaration.parameters().get(at.result.number()).type());
            case QM_ASSIGN, COALESCE, JMP_SET, CLONE -> classOf(at.op1);
            case FETCH_THIS -> body.fixedClass();
            case NEW -> at.call.created;
            case FETCH_OBJ_R, FETCH_OBJ_IS, FETCH_OBJ_W, FETCH_OBJ_RW, FETCH_OBJ_FUNC_ARG ->
                ClassFacts.classOf(body, KnownField.typeOf(body, at));
            default -> {
                FunctionDeclaration callee = at.has(Opcode.Effect.CLOSES_CALL)
                                && at.opcode != Opcode.CALLABLE_CONVERT
                                && at.call.builtin == null
                        ? at.call.contract
                        : null;
                yield callee == null || callee.has(Modifiers.BY_REFERENCE)
                        ? null
                        : ClassFacts.classOf(body, callee.returnType());
            }
        };
    }
}
