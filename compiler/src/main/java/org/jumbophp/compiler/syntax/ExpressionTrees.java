package org.jumbophp.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.Assignment;
import org.jumbophp.compiler.syntax.ast.BinaryOperator;
import org.jumbophp.compiler.syntax.ast.Call;
import org.jumbophp.compiler.syntax.ast.Construct;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Name;
import org.jumbophp.compiler.syntax.ast.Operation;
import org.jumbophp.compiler.syntax.ast.Value;

/** Builds expressions for the grammar. */
final class ExpressionTrees {
    private ExpressionTrees() {}

    static Name name(Token token) {
        String text = token.text();
        return switch (token.kind) {
            case NAME_FULLY_QUALIFIED -> new Name(token.line, Name.Kind.FULLY_QUALIFIED, text.substring(1));
            case NAME_RELATIVE -> new Name(token.line, Name.Kind.RELATIVE, text.substring(text.indexOf('\\') + 1));
            default -> new Name(token.line, Name.Kind.PLAIN, text);
        };
    }

    static Name keywordName(Token keyword) {
        return new Name(keyword.line, Name.Kind.PLAIN, keyword.kind.text);
    }

    static Expression text(Token token) {
        return new Value.Literal(token.line, token.text());
    }

    static Expression number(Token token) {
        return new Value.Literal(token.line, NumberLiterals.parse(token.text()));
    }

    static Expression variable(Token token) {
        return new Access.Variable(token.line, new Value.Literal(token.line, token.variableName()));
    }

    static Expression parenthesized(TokenStream tokens, Expression inner) {
        if (inner instanceof Operation.Binary binary && comparisonLevel(binary.operator()) != 0) {
            tokens.parenthesized.add(inner);
        }
        return inner.inParentheses();
    }

    static Expression binary(BinaryOperator operator, Expression left, Expression right) {
        return new Operation.Binary(left.line(), operator, left, right);
    }

    static Expression comparison(
            TokenStream tokens, Token token, BinaryOperator operator, Expression left, Expression right) {
        if (left instanceof Operation.Binary earlier
                && comparisonLevel(earlier.operator()) == comparisonLevel(operator)
                && !tokens.parenthesized.contains(left)) {
            throw tokens.error(SyntaxErrors.describe(token, token.kind, List.of()), token.line);
        }
        return binary(operator, left, right);
    }

    private static int comparisonLevel(BinaryOperator operator) {
        return switch (operator) {
            case IDENTICAL, NOT_IDENTICAL, EQUAL, NOT_EQUAL, SPACESHIP -> 1;
            case SMALLER, SMALLER_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> 2;
            default -> 0;
        };
    }

    static Expression unary(Operation.UnaryOperator operator, Expression operand) {
        return new Operation.Unary(operand.line(), operator, operand);
    }

    static Expression cast(Operation.CastType type, Expression operand) {
        return new Operation.Cast(operand.line(), type, operand);
    }

    static Expression include(Construct.IncludeKind kind, Expression operand) {
        return new Construct.Include(operand.line(), kind, operand);
    }

    static Expression compound(BinaryOperator operator, Expression target, Expression value) {
        return new Assignment.Compound(target.line(), operator, target, value);
    }

    static Expression destructure(Token opener, List<Value.@Nullable Element> elements, Expression value) {
        Expression pattern = array(opener, elements);
        return new Assignment.Plain(pattern.line(), pattern, value);
    }

    static Expression array(Token opener, List<Value.@Nullable Element> elements) {
        if (elements.get(elements.size() - 1) == null) {
            elements.remove(elements.size() - 1);
        }
        Value.ArraySyntax syntax =
                switch (opener.kind) {
                    case LIST -> Value.ArraySyntax.LIST;
                    case ARRAY -> Value.ArraySyntax.LONG;
                    default -> Value.ArraySyntax.SHORT;
                };
        boolean hasFirst = !elements.isEmpty() && elements.get(0) != null;
        return new Value.ArrayLiteral(hasFirst ? elements.get(0).value().line() : opener.line, syntax, elements);
    }

    static Expression classConstant(Expression owner, Token name) {
        return name.text().equalsIgnoreCase("class")
                ? new Value.ClassName(owner.line(), owner)
                : new Value.ClassConstant(owner.line(), owner, text(name));
    }

    static Call.Argument positional(Expression value) {
        return new Call.Argument(null, value, false);
    }

    static Expression keywordCall(Token keyword, String function, Call.Arguments arguments) {
        Name callee = new Name(keyword.line, Name.Kind.FULLY_QUALIFIED, function);
        return new Call.Function(keyword.line, callee, arguments, keyword.line);
    }
}
