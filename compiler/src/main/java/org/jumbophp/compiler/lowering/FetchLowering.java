package org.jumbophp.compiler.lowering;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Operation;
import org.jumbophp.compiler.syntax.ast.Value;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.value.PhpString;

/**
 * Variables, elements and properties. The fetches of a chain are delayed until all of its offsets and names, and the
 * value of an assignment, have been computed, so that no PHP code runs between them:
 *
 * <pre>
 *   $a[f()][g()] = h();   →   f(), g(), h(), FETCH_DIM_W, ASSIGN_DIM
 * </pre>
 */
final class FetchLowering extends Lowerer {
    /** A place's operand, and the last op that fetches it, which a CV does not have. */
    record Fetched(Operand operand, @Nullable Op op) {
        Fetched(Op op) {
            this(op.result, op);
        }

        Op last() {
            return Objects.requireNonNull(op);
        }
    }

    /** The expression about to be lowered, when its nullsafe chain goes on after it. */
    private @Nullable Expression innerLink;

    FetchLowering(Context context) {
        super(context);
    }

    /** Lets a {@code ?->} inside the next expression skip what follows that expression too. */
    Expression continuing(Expression link) {
        innerLink = link;
        return link;
    }

    @SuppressWarnings("ReferenceEquality")
    Operand fetch(Expression expression, FetchMode mode) {
        boolean endsChain = innerLink != expression && Shapes.chainBase(expression) != null;
        int openJumps = function().nullJumps.size();
        context.line = expression.line();
        Operand result;
        if (expression instanceof Access) {
            result = immediate(expression, mode).operand();
        } else if (Shapes.isCall(expression)) {
            Operand remembered = context.assignments.remembered(expression);
            result = remembered != null ? remembered : context.calls.call(expression, mode);
        } else {
            result = lower(expression);
        }
        if (endsChain) {
            endChain(openJumps, result, 0);
        }
        return result;
    }

    /** Fetches a place in order to take a reference to it. */
    Operand reference(Expression place) {
        checkReferenceable(place);
        return fetch(place, FetchMode.WRITE);
    }

    void checkReferenceable(Expression place) {
        if (Shapes.isNullsafeChain(place)) {
            throw error("Cannot take reference of a nullsafe chain");
        }
    }

    private void endChain(int openJumps, Operand result, int flags) {
        List<Op> jumps = function().nullJumps;
        while (jumps.size() > openJumps) {
            Op jump = jumps.remove(jumps.size() - 1);
            jump.target = here();
            jump.result = result;
            jump.flags |= flags;
        }
    }

    void jumpIfNull(Operand object, FetchMode mode) {
        Op jump = emit(Opcode.JMP_NULL, object);
        jump.flags = mode == FetchMode.ISSET ? Op.IMPLICIT : 0;
        function().nullJumps.add(jump);
    }

    Fetched immediate(Expression place, FetchMode mode) {
        int start = beginDelay();
        Fetched fetched = delayed(place, mode);
        endDelay(start);
        return fetched;
    }

    int beginDelay() {
        return function().delayed.size();
    }

    void endDelay(int start) {
        List<@Nullable Op> waiting =
                function().delayed.subList(start, function().delayed.size());
        for (Op op : waiting) {
            if (op != null) {
                function().ops.add(op);
            }
        }
        waiting.clear();
    }

    private Op delay(Opcode opcode, Operand op1, Operand op2, FetchMode mode) {
        Op op = create(opcode, op1, op2);
        op.result = newResult(mode);
        function().delayed.add(op);
        return op;
    }

    private Operand newResult(FetchMode mode) {
        return mode.onlyReads() ? function().newTmp() : function().newVar();
    }

    Fetched delayed(Expression place, FetchMode mode) {
        if (place instanceof Access.Variable variable) {
            return variable(variable, mode);
        } else if (place instanceof Access.Dimension dimension) {
            return new Fetched(dimension(dimension, mode));
        } else if (place instanceof Access.Property property) {
            return new Fetched(property(property, mode));
        } else if (place instanceof Access.StaticProperty property) {
            return new Fetched(staticProperty(property, mode));
        }
        return new Fetched(fetch(place, mode), null);
    }

    private Fetched variable(Access.Variable variable, FetchMode mode) {
        if (Shapes.isThis(variable) || Shapes.isGlobals(variable)) {
            Op op = emit(Shapes.isThis(variable) ? Opcode.FETCH_THIS : Opcode.FETCH_GLOBALS);
            op.result = newResult(mode);
            function().modifiers |= Shapes.isThis(variable) ? Modifiers.USES_THIS : 0;
            return new Fetched(op);
        }
        Operand local = compiledVariable(variable, mode);
        return local != null ? new Fetched(local, null) : new Fetched(delayByName(variable, mode));
    }

    /** The CV of a variable, or null for a superglobal or a computed name. */
    @Nullable
    Operand compiledVariable(Access.Variable variable) {
        return compiledVariable(variable, FetchMode.READ);
    }

    private @Nullable Operand compiledVariable(Access.Variable variable, FetchMode mode) {
        String name = Shapes.variableName(variable);
        if (name == null && variable.name() instanceof Value.Literal literal) {
            name = String.valueOf(
                    Literals.asName(Operand.constant(literal.value())).value());
        }
        if (name == null || Shapes.isSuperglobal(name)) {
            return null;
        }
        if (name.equals("http_response_header") && !function().sawResponseHeader) {
            function().sawResponseHeader = mode == FetchMode.READ || mode == FetchMode.WRITE;
            if (mode == FetchMode.READ) {
                context.report(
                        ErrorLevel.DEPRECATED,
                        "The predefined locally scoped $http_response_header variable is deprecated, call"
                                + " http_get_last_response_headers() instead");
            }
        }
        return function().variable(name);
    }

    /** Fetches through the symbol table. */
    Op byName(Access.Variable variable, FetchMode mode) {
        int start = beginDelay();
        Op op = delayByName(variable, mode);
        endDelay(start);
        return op;
    }

    private Op delayByName(Access.Variable variable, FetchMode mode) {
        Operand name = Literals.asName(lower(variable.name()));
        Op op = delay(mode.variable, name, Operand.UNUSED, mode);
        if (name.value() instanceof PhpString text && Shapes.isSuperglobal(text.toString())) {
            op.flags = Op.GLOBAL;
        }
        return op;
    }

    private Op dimension(Access.Dimension dimension, FetchMode mode) {
        Expression offset = dimension.offset();
        if (Shapes.isGlobals(dimension.base())) {
            if (offset == null) {
                throw error("Cannot append to $GLOBALS");
            }
            Op op = delay(mode.variable, Literals.asName(lower(offset)), Operand.UNUSED, mode);
            op.flags = Op.GLOBAL;
            return op;
        }
        Operand base = container(dimension.base(), mode);
        if (offset == null && (mode.onlyReads() || mode == FetchMode.UNSET)) {
            throw error("Cannot use [] for " + (mode.onlyReads() ? "reading" : "unsetting"));
        }
        return delay(mode.dimension, base, offset == null ? Operand.UNUSED : lower(offset), mode);
    }

    private Operand container(Expression base, FetchMode mode) {
        Operand operand = delayed(continuing(base), mode).operand();
        separateCallResult(operand, base, mode);
        boolean temporary = operand.isConstant() || operand.kind() == Operand.Kind.TMP;
        if (temporary && !mode.onlyReads() && mode != FetchMode.ARGUMENT) {
            throw error("Cannot use temporary expression in write context");
        }
        return operand;
    }

    void separateCallResult(Operand operand, Expression source, FetchMode mode) {
        if (!Shapes.isCall(source) || mode.onlyReads() || mode == FetchMode.ARGUMENT) {
            return;
        }
        if (operand.kind() != Operand.Kind.VAR) {
            throw error("Cannot use result of built-in function in write context");
        }
        emit(Opcode.SEPARATE, operand).result = operand;
    }

    /** {@code $this} as the object of a property or method, where UNUSED stands for it. */
    Operand thisOperand() {
        function().modifiers |= Modifiers.USES_THIS;
        return function().alwaysHasThis() ? Operand.UNUSED : emitVar(Opcode.FETCH_THIS, Operand.UNUSED).result;
    }

    private Op property(Access.Property property, FetchMode mode) {
        Operand object;
        if (Shapes.isThis(property.object())) {
            object = thisOperand();
        } else {
            object = container(property.object(), mode);
            if (property.nullsafe()) {
                emitFetchesOf(object);
                jumpIfNull(object, mode);
            }
        }
        return delay(mode.property, object, Literals.asName(lower(property.name())), mode);
    }

    /** Emits the delayed fetches that produce a value, because a {@code ?->} needs it now. */
    private void emitFetchesOf(Operand value) {
        List<@Nullable Op> waiting = function().delayed;
        int first = waiting.size();
        Operand wanted = value;
        while (first > 0
                && waiting.get(first - 1) != null
                && waiting.get(first - 1).result.equals(wanted)) {
            first--;
            wanted = waiting.get(first).op1;
        }
        for (int i = first; i < waiting.size(); i++) {
            function().ops.add(waiting.set(i, null));
        }
    }

    private Op staticProperty(Access.StaticProperty property, FetchMode mode) {
        Operand owner = context.constants.classOperand(continuing(property.owner()), 0);
        return delay(mode.staticProperty, Literals.asName(lower(property.name())), owner, mode);
    }

    /** {@code isset} and {@code empty}. */
    Operand test(Expression place, boolean empty) {
        if (!(place instanceof Access)) {
            if (empty) {
                return lower(new Operation.Unary(place.line(), Operation.UnaryOperator.NOT, place));
            }
            throw error("Cannot use isset() on the result of an expression (you can use \"null !== expression\""
                    + " instead)");
        }
        if (Shapes.isGlobals(place)) {
            return Operand.constant(!empty);
        }
        if (Shapes.isGlobalVariable(place) && ((Access.Dimension) place).offset() == null) {
            throw error("Cannot use [] for reading");
        }
        int openJumps = function().nullJumps.size();
        Fetched fetched = immediate(place, FetchMode.ISSET);
        Op op = fetched.op() != null ? fetched.op() : emitTmp(Opcode.ISSET_ISEMPTY_CV, fetched.operand());
        op.opcode = switch (op.opcode) {
            case FETCH_THIS -> Opcode.ISSET_ISEMPTY_THIS;
            case FETCH_IS -> Opcode.ISSET_ISEMPTY_VAR;
            case FETCH_DIM_IS -> Opcode.ISSET_ISEMPTY_DIM_OBJ;
            case FETCH_OBJ_IS -> Opcode.ISSET_ISEMPTY_PROP_OBJ;
            case FETCH_STATIC_PROP_IS -> Opcode.ISSET_ISEMPTY_STATIC_PROP;
            default -> op.opcode;
        };
        op.flags |= empty ? Op.IS_EMPTY : 0;
        endChain(openJumps, op.result, empty ? Op.IS_EMPTY : Op.IS_ISSET);
        return op.result;
    }
}
