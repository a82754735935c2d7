package org.jumbophp.compiler.lowering;

import java.util.Objects;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Assignment;
import org.jumbophp.compiler.syntax.ast.Call;
import org.jumbophp.compiler.syntax.ast.Construct;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Name;
import org.jumbophp.compiler.syntax.ast.Operation;
import org.jumbophp.compiler.syntax.ast.Value;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.ErrorLevel;

/** Dispatches expressions, and lowers those that have a keyword of their own. */
final class ExpressionLowering extends Lowerer {
    ExpressionLowering(Context context) {
        super(context);
    }

    Operand value(Expression expression) {
        Operand remembered = context.assignments.remembered(expression);
        if (remembered != null) {
            return remembered;
        }
        if (Shapes.isVariableOrCall(expression)) {
            return context.fetches.fetch(expression, FetchMode.READ);
        }
        context.line = expression.line();
        if (expression instanceof Value value) {
            return literal(value);
        } else if (expression instanceof Operation operation) {
            return context.operators.operation(operation);
        } else if (expression instanceof Assignment assignment) {
            return context.assignments.assignment(assignment);
        } else if (expression instanceof Call creation) {
            return context.calls.call(creation, FetchMode.READ);
        } else if (expression instanceof Name name) {
            return string(name.text());
        }
        return construct((Construct) expression);
    }

    private Operand literal(Value value) {
        if (value instanceof Value.Literal) {
            return Objects.requireNonNull(Shapes.constant(value));
        } else if (value instanceof Value.Lowered lowered) {
            return (Operand) lowered.operand();
        } else if (value instanceof Value.ArrayLiteral array) {
            return context.arrays.literal(array);
        } else if (value instanceof Value.Interpolation string) {
            return context.strings.interpolation(string);
        }
        return context.constants.constant(value);
    }

    private Operand construct(Construct construct) {
        if (construct instanceof Construct.Isset isset) {
            return context.fetches.test(isset.operand(), false);
        } else if (construct instanceof Construct.Empty empty) {
            return context.fetches.test(empty.operand(), true);
        } else if (construct instanceof Construct.Closure closure) {
            return context.functions.closure(closure);
        } else if (construct instanceof Construct.Throw thrown) {
            emit(Opcode.THROW, value(thrown.operand()));
            return Operand.constant(true);
        } else if (construct instanceof Construct.Match match) {
            return context.switches.match(match);
        } else if (construct instanceof Construct.Include include) {
            return include(include);
        } else if (construct instanceof Construct.Print print) {
            emit(Opcode.ECHO, value(print.operand()));
            return Operand.constant(1L);
        } else if (construct instanceof Construct.Yield yielded) {
            return yieldValue(yielded);
        } else if (construct instanceof Construct.YieldFrom delegation) {
            return yieldFrom(delegation);
        }
        Expression command = ((Construct.ShellCommand) construct).command();
        context.report(ErrorLevel.DEPRECATED, "The backtick (`) operator is deprecated, use shell_exec() instead");
        Name name = new Name(context.line, Name.Kind.FULLY_QUALIFIED, "shell_exec");
        return value(new Call.Function(context.line, name, Call.Arguments.of(command), context.line));
    }

    private Operand include(Construct.Include include) {
        Op op = emitVar(Opcode.INCLUDE_OR_EVAL, value(include.operand()));
        op.extended = switch (include.kind()) {
            case EVAL -> Op.EVAL;
            case INCLUDE -> Op.INCLUDE;
            case INCLUDE_ONCE -> Op.INCLUDE_ONCE;
            case REQUIRE -> Op.REQUIRE;
            case REQUIRE_ONCE -> Op.REQUIRE_ONCE;
        };
        // The included code may use $this.
        if (function().owner != null) {
            function().modifiers |= Modifiers.USES_THIS;
        }
        return op.result;
    }

    private Operand yieldValue(Construct.Yield yielded) {
        context.functions.checkGenerator();
        Operand key = yielded.key() == null ? Operand.UNUSED : value(yielded.key());
        Expression source = yielded.value();
        if (source == null) {
            return emitVar(Opcode.YIELD, Operand.UNUSED, key).result;
        }
        boolean byReference = function().has(Modifiers.BY_REFERENCE) && Shapes.isVariableOrCall(source);
        Op op = emitVar(Opcode.YIELD, byReference ? context.fetches.reference(source) : value(source), key);
        if (byReference && Shapes.isCall(source)) {
            op.flags = Op.RETURNS_FUNCTION;
        }
        return op.result;
    }

    private Operand yieldFrom(Construct.YieldFrom delegation) {
        context.functions.checkGenerator();
        if (function().has(Modifiers.BY_REFERENCE)) {
            throw error("Cannot use \"yield from\" inside a by-reference generator");
        }
        return emitTmp(Opcode.YIELD_FROM, value(delegation.operand())).result;
    }
}
