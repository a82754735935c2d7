package org.jumbophp.compiler.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.OpArray;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Code;

/**
 * Finds the functions that only compute on numbers, and analyses a copy of each on the guess that untyped values are
 * ints and that nothing overflows. Such a kernel needs no frame and no tags.
 *
 * <pre>
 *   function gcd($a, $b) { return $b ? gcd($b, $a % $b) : $a; }   →   static long kernel(long a, long b)
 * </pre>
 *
 * It has no effects, so when a guess fails it gives up, and the general code runs the call again from its start.
 */
public final class Kernels {
    private static final int MAX_OPS = 400;

    /** Built-ins that give an int for ints. */
    private static final Set<String> ON_INTEGERS = Set.of("abs", "min", "max", "intdiv");

    private final UnitFacts unit;
    private final Map<Integer, Optional<Body>> known = new HashMap<>();

    Kernels(UnitFacts unit) {
        this.unit = unit;
    }

    /** The type of a kernel's parameter or result, or Types.ANY where it can have none. */
    public static int assumedType(@Nullable TypeDeclaration declared) {
        int type = Types.of(declared);
        return Types.may(type, Types.LONG) ? Types.LONG : type == Types.DOUBLE || type == Types.BOOL ? type : Types.ANY;
    }

    public static Representation representationOf(@Nullable TypeDeclaration declared) {
        return Representation.primitiveFor(assumedType(declared));
    }

    static int resultOf(Call call) {
        if (call.builtin != null) {
            return ON_INTEGERS.contains(call.builtin.name)
                    ? Types.LONG
                    : Types.of(call.builtin.declaration.returnType());
        }
        return call.exact == null ? Types.ANY : assumedType(call.exact.returnType());
    }

    /** A function's kernel, or null. */
    public @Nullable Body of(FunctionDeclaration function) {
        if (!known.containsKey(function.index())) {
            // Functions that call each other find this while they are being analysed, so neither gets one.
            known.put(function.index(), Optional.empty());
            known.put(
                    function.index(),
                    Optional.ofNullable(analyze(unit.source.functions().get(function.index()))));
        }
        return known.get(function.index()).orElse(null);
    }

    private @Nullable Body analyze(OpArray source) {
        FunctionDeclaration function = source.declaration();
        boolean fits = unit.optimizes
                && unit.function(function.name()) == function
                && !function.has(Modifiers.BY_REFERENCE | Modifiers.DEPRECATED | Modifiers.NO_DISCARD)
                && function.requiredCount() == Code.arityOf(function)
                && assumedType(function.returnType()) != Types.ANY
                && source.ops().size() <= MAX_OPS
                && source.tryRegions().isEmpty();
        for (ParameterDeclaration parameter : function.parameters()) {
            fits &= !parameter.has(Modifiers.BY_REFERENCE) && assumedType(parameter.type()) != Types.ANY;
        }
        for (int i = 0; fits && i < source.ops().size(); i++) {
            fits = onlyComputes(source.ops().get(i));
        }
        if (!fits) {
            return null;
        }
        Body body = new Body(unit, source);
        body.isKernel = true;
        for (Instruction instruction : Pass.analyze(body).instructions) {
            if (instruction.reachable && !staysPrimitive(body, instruction)) {
                return null;
            }
        }
        return body;
    }

    private static boolean onlyComputes(Op op) {
        return switch (op.detail instanceof Opcode operator && op.opcode == Opcode.ASSIGN_OP ? operator : op.opcode) {
            case ADD, SUB, MUL, MOD, SL, SR, BW_OR, BW_AND, BW_XOR, BW_NOT, PRE_INC, PRE_DEC, POST_INC, POST_DEC ->
                true;
            case IS_IDENTICAL,
                    IS_NOT_IDENTICAL,
                    IS_EQUAL,
                    IS_NOT_EQUAL,
                    IS_SMALLER,
                    IS_SMALLER_OR_EQUAL,
                    BOOL,
                    BOOL_NOT -> true;
            case NOP, FREE, ASSIGN, QM_ASSIGN, JMP, JMPZ, JMPNZ, JMPZ_EX, JMPNZ_EX, RECV, VERIFY_RETURN_TYPE, RETURN ->
                true;
            case INIT_FCALL,
                    INIT_FCALL_BY_NAME,
                    INIT_NS_FCALL_BY_NAME,
                    SEND_VAL,
                    SEND_VAL_EX,
                    SEND_VAR,
                    SEND_VAR_EX,
                    SEND_VAR_NO_REF_EX,
                    DO_FCALL,
                    DO_UCALL,
                    DO_ICALL,
                    DO_FCALL_BY_NAME -> true;
            default -> false;
        };
    }

    private boolean staysPrimitive(Body body, Instruction at) {
        for (Operand operand : List.of(at.op1, at.op2, at.result)) {
            if ((operand.isCv() && !body.local(operand).representation.isPrimitive())
                    || (operand.isTemporary()
                            && !body.temporary(operand).representation.isPrimitive())) {
                return false;
            }
        }
        return switch (at.opcode) {
            case RETURN -> at.type1 != 0 && Types.only(at.type1, assumedType(body.declaration.returnType()));
            case VERIFY_RETURN_TYPE -> !at.op1.isUnused();
            default -> !at.has(Opcode.Effect.CLOSES_CALL) || isPure(body, at.call);
        };
    }

    private boolean isPure(Body body, Call call) {
        if (call.usesList || (call.builtin == null && call.exact == null)) {
            return false;
        } else if (call.builtin != null) {
            boolean allIntegers = true;
            for (Temporary argument : call.arguments) {
                allIntegers &= argument.type == Types.LONG;
            }
            return ON_INTEGERS.contains(call.builtin.name)
                    ? allIntegers
                    : Builtins.directCall(call.builtin.name) != null;
        }
        boolean fits = call.arguments.size() == call.exact.parameters().size();
        for (int i = 0; fits && i < call.arguments.size(); i++) {
            fits = Types.only(
                    call.arguments.get(i).type,
                    assumedType(call.exact.parameters().get(i).type()));
        }
        return fits && (call.exact == body.declaration || of(call.exact) != null);
    }
}
