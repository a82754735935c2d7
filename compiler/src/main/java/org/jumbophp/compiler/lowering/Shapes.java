package org.jumbophp.compiler.lowering;

import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.BinaryOperator;
import org.jumbophp.compiler.syntax.ast.Call;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Node;
import org.jumbophp.compiler.syntax.ast.Operation;
import org.jumbophp.compiler.syntax.ast.Value;
import org.jumbophp.runtime.value.PhpString;

/** Questions about the form of an expression. */
final class Shapes {
    private static final Set<String> SUPERGLOBALS =
            Set.of("GLOBALS", "_GET", "_POST", "_COOKIE", "_SERVER", "_ENV", "_REQUEST", "_FILES", "_SESSION");

    private Shapes() {}

    static boolean isSuperglobal(String name) {
        return SUPERGLOBALS.contains(name);
    }

    /** The text of a string literal or identifier. */
    static @Nullable String text(@Nullable Expression expression) {
        return expression instanceof Value.Literal literal && literal.value() instanceof String text ? text : null;
    }

    /** The operand of a literal, or of an expression that has been folded. */
    static @Nullable Operand constant(@Nullable Expression expression) {
        if (expression instanceof Value.Literal literal) {
            return Operand.constant(literal.value() instanceof String text ? PhpString.of(text) : literal.value());
        }
        if (expression instanceof Value.Lowered lowered && ((Operand) lowered.operand()).isConstant()) {
            return (Operand) lowered.operand();
        }
        return null;
    }

    /** The name of a variable that is not computed. */
    static @Nullable String variableName(Node node) {
        return node instanceof Access.Variable variable ? text(variable.name()) : null;
    }

    static boolean isThis(Expression expression) {
        return "this".equals(variableName(expression));
    }

    static boolean isGlobals(Expression expression) {
        return "GLOBALS".equals(variableName(expression));
    }

    /** {@code $GLOBALS[...]}, which is a variable rather than an element. */
    static boolean isGlobalVariable(Expression expression) {
        return expression instanceof Access.Dimension dimension && isGlobals(dimension.base());
    }

    static boolean isPipe(Expression expression) {
        return expression instanceof Operation.Binary binary && binary.operator() == BinaryOperator.PIPE;
    }

    static boolean isCall(Expression expression) {
        return expression instanceof Call.Function
                || expression instanceof Call.Method
                || expression instanceof Call.StaticMethod
                || isPipe(expression);
    }

    static boolean isVariableOrCall(Expression expression) {
        return expression instanceof Access || isCall(expression);
    }

    /** The previous link in a chain of fetches and method calls, or null when the expression is not a link. */
    static @Nullable Expression chainBase(Expression expression) {
        if (expression instanceof Access.Dimension dimension) {
            return dimension.base();
        } else if (expression instanceof Access.Property property) {
            return property.object();
        } else if (expression instanceof Access.StaticProperty property) {
            return property.owner();
        } else if (expression instanceof Call.Method call) {
            return call.object();
        }
        return expression instanceof Call.StaticMethod call ? call.owner() : null;
    }

    static boolean isNullsafeChain(Expression expression) {
        for (Expression link = expression; link != null; link = chainBase(link)) {
            if ((link instanceof Access.Property property && property.nullsafe())
                    || (link instanceof Call.Method call && call.nullsafe())) {
                return true;
            }
        }
        return false;
    }

    static boolean isWritable(Expression expression) {
        Expression root = expression;
        while (root instanceof Access.Dimension || (root instanceof Access.Property property && !property.nullsafe())) {
            root = Objects.requireNonNull(chainBase(root));
        }
        return isVariableOrCall(root) && !isNullsafeChain(root);
    }

    /** Whether a destructuring pattern takes a reference at any depth. */
    static boolean takesReferences(Expression pattern) {
        if (pattern instanceof Value.ArrayLiteral array) {
            for (Value.Element element : array.elements()) {
                if (element != null && (element.byReference() || takesReferences(element.value()))) {
                    return true;
                }
            }
        }
        return false;
    }
}
