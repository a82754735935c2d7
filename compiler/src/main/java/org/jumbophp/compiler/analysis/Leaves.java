package org.jumbophp.compiler.analysis;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.PhpFunction;

/**
 * Finds the small functions that call nothing, as getters, predicates, comparators and most constructors are. Each gets a second
 * copy that enters no frame and counts no temporary.
 *
 * <pre>
 *   function x(): Point { return $this-&gt;x; }   →   test the layout; test the type; count the result; return
 * </pre>
 *
 * The copy puts off its stores to {@code $this} until it returns, so wherever it would need a frame it can still hand the call to
 * the general code.
 */
public final class Leaves {
    private static final int MAX_OPS = 64;

    /** Built-ins whose frameless forms have no effects, besides those that are declared pure. */
    private static final Set<String> QUIET_BUILTINS = Set.of(
            "abs",
            "min",
            "max",
            "intdiv",
            "ord",
            "chr",
            "substr",
            "strpos",
            "trim",
            "log",
            "count",
            "ctype_digit",
            "ctype_alpha");

    private Leaves() {}

    static void run(Body body) {
        boolean fits = !body.isKernel
                && !body.hasSymbolTable
                && body.regions.isEmpty()
                && Code.arityOf(body.declaration) != Code.TAKES_ARRAY
                && !body.declaration.has(Modifiers.SCRIPT
                        | Modifiers.INITIALIZER
                        | Modifiers.GENERATOR
                        | Modifiers.BY_REFERENCE
                        | Modifiers.DEPRECATED);
        for (ParameterDeclaration parameter : body.declaration.parameters()) {
            fits &= !parameter.has(Modifiers.BY_REFERENCE);
        }
        body.isLeaf = fits && everyPathFits(body);
    }

    private static boolean everyPathFits(Body body) {
        BitSet reached = new BitSet();
        Set<String> stored = new HashSet<>();
        boolean returns = false;
        reached.set(0);
        for (int index = 0; index >= 0; index = reached.nextSetBit(index + 1)) {
            Instruction at = body.instructions.get(index);
            if (!isSupported(body, at)) {
                if (!at.leadsToThrow) {
                    return false;
                }
                continue;
            }
            if (at.loopDepth > 0
                    || reached.cardinality() > MAX_OPS
                    || !keepsStoresInOrder(at, stored, reached.length() > index + 1)) {
                return false;
            }
            returns |= at.opcode == Opcode.RETURN;
            reached.set(index + 1, reached.get(index + 1) || !at.has(Opcode.Effect.NEVER_FALLS_THROUGH));
            if (at.target != null) {
                reached.set(at.target.index);
            }
            for (Instruction target : at.cases) {
                reached.set(target.index);
            }
        }
        return returns;
    }

    /** From the first store on, the code must run straight to its return, and must not look at a property that it may have set. */
    private static boolean keepsStoresInOrder(Instruction at, Set<String> stored, boolean mayBeSkipped) {
        if (isStore(at.opcode)) {
            return !mayBeSkipped && stored.add(String.valueOf(at.op2.value()));
        }
        boolean readsOther = at.op1.isUnused() && !stored.contains(String.valueOf(at.op2.value()));
        return stored.isEmpty() || (at.target == null && (readsOther || !Opcodes.accessesProperty(at.opcode)));
    }

    public static boolean isStore(Opcode opcode) {
        return switch (opcode) {
            case ASSIGN_OBJ, ASSIGN_OBJ_OP, PRE_INC_OBJ, PRE_DEC_OBJ, POST_INC_OBJ, POST_DEC_OBJ -> true;
            default -> false;
        };
    }

    /** Whether the copy has code for an instruction. At any other it gives up. */
    public static boolean isSupported(Body body, Instruction at) {
        if (at.leadsToThrow) {
            return false;
        } else if (at.call != null) {
            PhpFunction builtin = at.call.builtin;
            return builtin != null
                    && !at.call.usesList
                    && at.call.close.opcode != Opcode.CALLABLE_CONVERT
                    && (QUIET_BUILTINS.contains(builtin.name) || Builtins.directCall(builtin.name) != null);
        } else if (isStore(at.opcode)) {
            List<KnownField> fields =
                    at.op1.isUnused() && body.isInstanceMethod() ? KnownField.guess(body, at) : List.of();
            return fields.size() == 1 && fields.get(0).owner() == body.fixedClass();
        }
        return switch (at.opcode) {
            case ASSIGN, ASSIGN_OP, PRE_INC, PRE_DEC, POST_INC, POST_DEC -> at.op1.isCv();
            case BIND_STATIC -> !at.has(Op.BY_REFERENCE);
            case FETCH_OBJ_R, FETCH_OBJ_IS, ISSET_ISEMPTY_PROP_OBJ ->
                at.op2.isConstant() && (!at.op1.isUnused() || body.isInstanceMethod());
            case FETCH_THIS -> body.isInstanceMethod();
            case FETCH_CLASS_CONSTANT ->
                at.op2.isConstant()
                        && (at.op1.isConstant()
                                || (at.op1.isUnused()
                                        && at.op1.number() != Operand.CLASS_STATIC
                                        && !body.scopeVaries()));
            case INSTANCEOF -> at.op2.isConstant();
            case IS_IDENTICAL,
                    IS_NOT_IDENTICAL,
                    IS_EQUAL,
                    IS_NOT_EQUAL,
                    IS_SMALLER,
                    IS_SMALLER_OR_EQUAL,
                    SPACESHIP,
                    CASE,
                    CASE_STRICT -> true;
            case BOOL,
                    BOOL_NOT,
                    BOOL_XOR,
                    TYPE_CHECK,
                    ISSET_ISEMPTY_CV,
                    ISSET_ISEMPTY_DIM_OBJ,
                    FETCH_DIM_R,
                    FETCH_DIM_IS,
                    COUNT,
                    STRLEN -> true;
            case CONCAT, FAST_CONCAT, ROPE_INIT, ROPE_ADD, ROPE_END, FETCH_CONSTANT, ARRAY_KEY_EXISTS, IN_ARRAY -> true;
            case CAST -> !Types.may(at.extended, Types.ARRAY | Types.OBJECT);
            case JMP, JMPZ, JMPNZ, JMPZ_EX, JMPNZ_EX, JMP_SET, COALESCE, JMP_NULL, SWITCH_LONG, SWITCH_STRING, MATCH ->
                true;
            case NOP, FREE, QM_ASSIGN, RECV, RECV_INIT, VERIFY_RETURN_TYPE, RETURN -> true;
            default -> Opcodes.isArithmetic(at.opcode) && at.opcode != Opcode.POW;
        };
    }
}
