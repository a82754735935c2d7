package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.Assignment;
import org.jumbophp.compiler.syntax.ast.BinaryOperator;
import org.jumbophp.compiler.syntax.ast.Call;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Value;

/** Everything that writes to a place. The last fetch of the place usually becomes the op that writes. */
final class AssignmentLowering extends Lowerer {
    /** {@code ??=} lowers its target twice. The first pass records the offsets and names, and the second reuses them. */
    private static final class Memory {
        private final Map<Expression, Operand> operands = new IdentityHashMap<>();
        private final List<Operand> copies = new ArrayList<>();
        private boolean replaying;
    }

    private @Nullable Memory memory;

    AssignmentLowering(Context context) {
        super(context);
    }

    Operand assignment(Assignment assignment) {
        Expression target = assignment.target();
        checkWritable(target);
        if (assignment instanceof Assignment.Step step) {
            return step(step);
        }
        if (assignment instanceof Assignment.Compound compound && compound.operator() != BinaryOperator.COALESCE) {
            return assign(target, compound.value(), OperatorLowering.opcodeOf(compound.operator()));
        }
        if (Shapes.isThis(target)) {
            throw error("Cannot re-assign $this");
        }
        if (assignment instanceof Assignment.Plain plain) {
            return target instanceof Value.ArrayLiteral pattern
                    ? destructure(pattern, plain.value())
                    : assign(target, plain.value(), null);
        } else if (assignment instanceof Assignment.ByReference byReference) {
            return assignReference(target, byReference.source());
        }
        return assignIfNull(target, ((Assignment.Compound) assignment).value());
    }

    /** Assigns a value that is already computed, as a statement. */
    void store(Expression target, Operand value) {
        context.statements.discard(new Assignment.Plain(target.line(), target, lowered(value)));
    }

    /** The same for a reference. */
    void bind(Expression target, Operand reference) {
        context.statements.discard(new Assignment.ByReference(target.line(), target, lowered(reference)));
    }

    void checkWritable(Expression target) {
        if (target instanceof Call.Function || Shapes.isPipe(target)) {
            throw error("Can't use function return value in write context");
        } else if (Shapes.isCall(target)) {
            throw error("Can't use method return value in write context");
        } else if (Shapes.isNullsafeChain(target)) {
            throw error("Can't use nullsafe operator in write context");
        } else if (Shapes.isGlobals(target)) {
            throw error("$GLOBALS can only be modified using the $GLOBALS[$name] = $value syntax");
        }
    }

    private static boolean isVariable(Expression target) {
        return target instanceof Access.Variable || Shapes.isGlobalVariable(target);
    }

    private Operand assign(Expression target, Expression source, @Nullable Opcode operator) {
        int start = context.fetches.beginDelay();
        FetchLowering.Fetched place =
                context.fetches.delayed(target, operator == null ? FetchMode.WRITE : FetchMode.READ_WRITE);
        Operand value = valueFor(target, source);
        context.fetches.endDelay(start);
        if (!(target instanceof Access.StaticProperty) && (operator == null || !isVariable(target))) {
            context.line = target.line();
            if (!isVariable(target)) {
                place.last().line = context.line;
            }
        }
        return write(target, place, value, operator);
    }

    private Operand write(Expression target, FetchLowering.Fetched place, Operand value, @Nullable Opcode operator) {
        if (isVariable(target)) {
            Op op = emitTmp(operator == null ? Opcode.ASSIGN : Opcode.ASSIGN_OP, place.operand(), value);
            op.detail = operator;
            return op.result;
        }
        Opcode opcode;
        if (target instanceof Access.Dimension) {
            opcode = operator == null ? Opcode.ASSIGN_DIM : Opcode.ASSIGN_DIM_OP;
        } else if (target instanceof Access.Property) {
            opcode = operator == null ? Opcode.ASSIGN_OBJ : Opcode.ASSIGN_OBJ_OP;
        } else {
            opcode = operator == null ? Opcode.ASSIGN_STATIC_PROP : Opcode.ASSIGN_STATIC_PROP_OP;
        }
        place.last().detail = operator;
        emit(Opcode.OP_DATA, value);
        return becomeTmp(place.last(), opcode);
    }

    /** In {@code $a[0] = $a}, the value is read before the array is written. */
    private Operand valueFor(Expression target, Expression source) {
        String name = Shapes.variableName(source);
        if (name == null || !(target instanceof Access.Dimension) || isVariable(target)) {
            return lower(source);
        }
        Expression root = target;
        while (root instanceof Access && !(root instanceof Access.Variable)) {
            root = Objects.requireNonNull(Shapes.chainBase(root));
        }
        return name.equals(Shapes.variableName(root)) ? snapshot((Access.Variable) source) : lower(source);
    }

    private Operand snapshot(Access.Variable variable) {
        int line = context.line;
        Operand value = lower(variable);
        context.line = line;
        return value.isCv() ? emitTmp(Opcode.QM_ASSIGN, value).result : value;
    }

    private Operand destructure(Value.ArrayLiteral pattern, Expression source) {
        Operand value;
        if (Shapes.takesReferences(pattern)) {
            if (!Shapes.isVariableOrCall(source)) {
                throw error("Cannot assign reference to non referenceable value");
            }
            value = emitVar(Opcode.MAKE_REF, context.fetches.reference(source)).result;
        } else {
            value = source instanceof Access.Variable variable ? snapshot(variable) : lower(source);
        }
        context.arrays.destructure(pattern, value);
        return value;
    }

    private Operand assignReference(Expression target, Expression source) {
        context.fetches.checkReferenceable(source);
        if (Shapes.isGlobals(source)) {
            throw error("Cannot acquire reference to $GLOBALS");
        }
        int start = context.fetches.beginDelay();
        FetchLowering.Fetched place = context.fetches.delayed(target, FetchMode.WRITE);
        Operand reference = context.fetches.fetch(source, FetchMode.WRITE);
        boolean plainTarget = target instanceof Access.Variable variable && variable.name() instanceof Value.Literal;
        // Fetching the target may move the source, so the reference is made first.
        if (!plainTarget && !(source instanceof Value.Lowered) && !reference.isCv()) {
            reference = emitVar(Opcode.MAKE_REF, reference).result;
        }
        context.fetches.endDelay(start);
        if (reference.kind() != Operand.Kind.VAR && Shapes.isCall(source)) {
            throw error("Cannot use result of built-in function in write context");
        }
        Op op;
        if (target instanceof Access.Property || target instanceof Access.StaticProperty) {
            op = place.last();
            op.opcode = target instanceof Access.Property ? Opcode.ASSIGN_OBJ_REF : Opcode.ASSIGN_STATIC_PROP_REF;
            emit(Opcode.OP_DATA, reference);
        } else {
            op = emitVar(Opcode.ASSIGN_REF, place.operand(), reference);
        }
        op.flags |= Shapes.isCall(source) ? Op.RETURNS_FUNCTION : 0;
        return op.result;
    }

    private Operand assignIfNull(Expression target, Expression source) {
        Memory recorded = new Memory();
        memory = recorded;
        Operand current = context.fetches.fetch(target, FetchMode.ISSET);
        memory = null;
        Op keep = emitTmp(Opcode.COALESCE, current);
        Operand value = valueFor(target, source);
        recorded.replaying = true;
        memory = recorded;
        context.line = target.line();
        FetchLowering.Fetched place = context.fetches.immediate(target, FetchMode.WRITE);
        memory = null;
        emit(Opcode.QM_ASSIGN, write(target, place, value, null)).result = keep.result;
        Op end = recorded.copies.isEmpty() ? keep : emit(Opcode.JMP);
        keep.target = here();
        for (Operand copy : recorded.copies) {
            emit(Opcode.FREE, copy);
        }
        end.target = here();
        return keep.result;
    }

    /** Inside the target of a {@code ??=}, the operand of a part that must be evaluated only once. Otherwise null. */
    @Nullable
    Operand remembered(Expression part) {
        Memory active = memory;
        if (active == null) {
            return null;
        } else if (active.replaying) {
            return active.operands.get(part);
        }
        memory = null;
        Operand value = lower(part);
        memory = active;
        Operand copy = value;
        if (value.isTemporary()) {
            boolean isVar = value.kind() == Operand.Kind.VAR;
            copy = (isVar ? emitVar(Opcode.COPY_TMP, value) : emitTmp(Opcode.COPY_TMP, value)).result;
            active.copies.add(copy);
        }
        active.operands.put(part, copy);
        return value;
    }

    private Operand step(Assignment.Step step) {
        Expression target = step.target();
        FetchLowering.Fetched place = context.fetches.immediate(target, FetchMode.READ_WRITE);
        if (target instanceof Access.Property) {
            return becomeTmp(
                    place.last(),
                    pick(step, Opcode.PRE_INC_OBJ, Opcode.PRE_DEC_OBJ, Opcode.POST_INC_OBJ, Opcode.POST_DEC_OBJ));
        } else if (target instanceof Access.StaticProperty) {
            Opcode opcode = pick(
                    step,
                    Opcode.PRE_INC_STATIC_PROP,
                    Opcode.PRE_DEC_STATIC_PROP,
                    Opcode.POST_INC_STATIC_PROP,
                    Opcode.POST_DEC_STATIC_PROP);
            return becomeTmp(place.last(), opcode);
        }
        Opcode opcode = pick(step, Opcode.PRE_INC, Opcode.PRE_DEC, Opcode.POST_INC, Opcode.POST_DEC);
        return emitTmp(opcode, place.operand()).result;
    }

    private static Opcode pick(Assignment.Step step, Opcode preUp, Opcode preDown, Opcode postUp, Opcode postDown) {
        if (step.prefix()) {
            return step.increment() ? preUp : preDown;
        }
        return step.increment() ? postUp : postDown;
    }

    void unset(Expression target) {
        checkWritable(target);
        if (Shapes.isThis(target)) {
            throw error("Cannot unset $this");
        }
        if (Shapes.isGlobalVariable(target) && ((Access.Dimension) target).offset() == null) {
            throw error("Cannot use [] for unsetting");
        }
        FetchLowering.Fetched place = context.fetches.immediate(target, FetchMode.UNSET);
        Op op = place.op();
        if (op == null) {
            emit(Opcode.UNSET_CV, place.operand());
            return;
        }
        function().giveBack(op.result);
        op.result = Operand.UNUSED;
        op.opcode = switch (op.opcode) {
            case FETCH_DIM_UNSET -> Opcode.UNSET_DIM;
            case FETCH_OBJ_UNSET -> Opcode.UNSET_OBJ;
            case FETCH_STATIC_PROP_UNSET -> Opcode.UNSET_STATIC_PROP;
            default -> Opcode.UNSET_VAR;
        };
    }
}
