package org.jumbophp.compiler.lowering;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.Assignment;
import org.jumbophp.compiler.syntax.ast.BinaryOperator;
import org.jumbophp.compiler.syntax.ast.Call;
import org.jumbophp.compiler.syntax.ast.Construct;
import org.jumbophp.compiler.syntax.ast.Declaration;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Name;
import org.jumbophp.compiler.syntax.ast.Operation;
import org.jumbophp.compiler.syntax.ast.Value;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Prints an expression in PHP's canonical form, for the message of {@code assert} and for Reflection. */
final class SourcePrinter {
    private static final int PRINT = 60;
    private static final int YIELD = 70;
    private static final int PAIR = 80;
    private static final int ASSIGN = 90;
    private static final int CONDITIONAL = 100;
    private static final int UNARY = 240;
    private static final int POSTFIX = 260;
    private static final int PRECISION = 14;

    /** An infix operator, with the priorities that it asks of its two sides. */
    private record Infix(String symbol, int priority, int left, int right) {
        static Infix leftToRight(String symbol, int priority) {
            return new Infix(symbol, priority, priority, priority + 1);
        }

        static Infix rightToLeft(String symbol, int priority) {
            return new Infix(symbol, priority, priority + 1, priority);
        }

        static Infix alone(String symbol, int priority) {
            return new Infix(symbol, priority, priority + 1, priority + 1);
        }
    }

    final StringBuilder out = new StringBuilder();
    private final StatementPrinter statements = new StatementPrinter(this);
    /** When present, names are printed as they resolve. */
    private final @Nullable NameScope names;

    private SourcePrinter(@Nullable NameScope names) {
        this.names = names;
    }

    static String print(Call.Argument argument) {
        SourcePrinter printer = new SourcePrinter(null);
        printer.argument(argument);
        return printer.out.toString();
    }

    static String print(Expression constantExpression, NameScope names) {
        SourcePrinter printer = new SourcePrinter(names);
        printer.expression(constantExpression);
        return printer.out.toString();
    }

    private static Infix infix(BinaryOperator operator) {
        return switch (operator) {
            case XOR -> Infix.leftToRight("xor", 40);
            case COALESCE -> Infix.rightToLeft("??", 110);
            case OR -> Infix.leftToRight("||", 120);
            case AND -> Infix.leftToRight("&&", 130);
            case BITWISE_OR -> Infix.leftToRight("|", 140);
            case BITWISE_XOR -> Infix.leftToRight("^", 150);
            case BITWISE_AND -> Infix.leftToRight("&", 160);
            case IDENTICAL -> Infix.alone("===", 170);
            case NOT_IDENTICAL -> Infix.alone("!==", 170);
            case EQUAL -> Infix.alone("==", 170);
            case NOT_EQUAL -> Infix.alone("!=", 170);
            case SMALLER -> Infix.alone("<", 180);
            case SMALLER_OR_EQUAL -> Infix.alone("<=", 180);
            case GREATER -> Infix.alone(">", 180);
            case GREATER_OR_EQUAL -> Infix.alone(">=", 180);
            case SPACESHIP -> Infix.alone("<=>", 180);
            case PIPE -> Infix.leftToRight("|>", 183);
            case CONCAT -> Infix.leftToRight(".", 185);
            case SHIFT_LEFT -> Infix.leftToRight("<<", 190);
            case SHIFT_RIGHT -> Infix.leftToRight(">>", 190);
            case ADD -> Infix.leftToRight("+", 200);
            case SUBTRACT -> Infix.leftToRight("-", 200);
            case MULTIPLY -> Infix.leftToRight("*", 210);
            case DIVIDE -> Infix.leftToRight("/", 210);
            case MODULO -> Infix.leftToRight("%", 210);
            case POWER -> Infix.rightToLeft("**", 250);
        };
    }

    <T> void list(List<T> items, String separator, Consumer<T> printer) {
        for (int i = 0; i < items.size(); i++) {
            out.append(i > 0 ? separator : "");
            printer.accept(items.get(i));
        }
    }

    void expression(Expression expression) {
        expression(expression, 0);
    }

    void enclosed(String before, Expression expression, String after) {
        out.append(before);
        expression(expression);
        out.append(after);
    }

    /** Prints an expression, in parentheses when it binds less tightly than its place needs. */
    private void expression(Expression expression, int needed) {
        if (expression instanceof Name name) {
            className(name);
        } else if (expression instanceof Value value) {
            value(value);
        } else if (expression instanceof Access access) {
            access(access);
        } else if (expression instanceof Call call) {
            call(call);
        } else if (expression instanceof Assignment assignment) {
            assignment(assignment, needed);
        } else if (expression instanceof Operation operation) {
            operation(operation, needed);
        } else {
            construct((Construct) expression, needed);
        }
    }

    void name(Name name) {
        out.append(
                switch (name.kind()) {
                    case PLAIN -> "";
                    case FULLY_QUALIFIED -> "\\";
                    case RELATIVE -> "namespace\\";
                });
        out.append(name.text());
    }

    private void className(Name name) {
        if (names == null || NameScope.fetchKind(name) != 0) {
            name(name);
        } else {
            out.append('\\').append(names.className(name));
        }
    }

    private void value(Value value) {
        Operand constant = Shapes.constant(value);
        if (constant != null) {
            literal(constant.value());
        } else if (value instanceof Value.Interpolation string) {
            quoted('"', string.parts());
        } else if (value instanceof Value.ArrayLiteral array) {
            out.append('[');
            list(array.elements(), ", ", this::element);
            out.append(']');
        } else if (value instanceof Value.Constant named && names != null) {
            out.append(
                    names.resolve(named.name(), Declaration.ImportKind.CONSTANT).name());
        } else if (value instanceof Value.Constant named) {
            name(named.name());
        } else if (value instanceof Value.ClassConstant member) {
            enclosed("", member.owner(), "::");
            String name = Shapes.text(member.name());
            if (name != null) {
                out.append(name);
            } else {
                enclosed("{", member.name(), "}");
            }
        } else if (value instanceof Value.ClassName name) {
            enclosed("", name.owner(), "::class");
        } else if (value instanceof Value.MagicConstant magic) {
            out.append("__").append(magic.kind().name()).append("__");
        }
    }

    private void literal(@Nullable Object value) {
        if (value instanceof PhpString string) {
            out.append('\'')
                    .append(string.toString().replace("\\", "\\\\").replace("'", "\\'"))
                    .append('\'');
        } else if (value instanceof Double real) {
            String text = DoubleText.format(real, PRECISION);
            out.append(text).append(Double.isFinite(real) && text.indexOf('.') < 0 ? ".0" : "");
        } else if (value instanceof PhpArray array) {
            out.append('[');
            boolean isList = array.isList();
            for (int at = array.first(); at >= 0; at = array.next(at)) {
                out.append(at == array.first() ? "" : ", ");
                if (!isList) {
                    literal(array.keyAt(at));
                    out.append(" => ");
                }
                literal(array.valueAt(at));
            }
            out.append(']');
        } else {
            out.append(value);
        }
    }

    private void element(Value.@Nullable Element element) {
        if (element == null) {
            return;
        }
        if (element.key() != null) {
            expression(element.key(), PAIR);
            out.append(" => ");
        }
        out.append(element.spread() ? "..." : element.byReference() ? "&" : "");
        expression(element.value(), element.spread() ? 0 : PAIR);
    }

    private void quoted(char quote, List<Expression> parts) {
        out.append(quote);
        for (int i = 0; i < parts.size(); i++) {
            Expression part = parts.get(i);
            String text = Shapes.text(part);
            String next = i + 1 < parts.size() ? Shapes.text(parts.get(i + 1)) : null;
            boolean runsOn = next != null && !next.isEmpty() && (next.charAt(0) == '[' || isNameByte(next.charAt(0)));
            if (text != null) {
                escape(text, quote);
            } else if (Shapes.variableName(part) != null && !runsOn) {
                expression(part);
            } else {
                enclosed("{", part, "}");
            }
        }
        out.append(quote);
    }

    private void escape(String text, char quote) {
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            int named = "\n\r\t\f\u000b\u001b".indexOf(next);
            if (named >= 0) {
                out.append('\\').append("nrtfve".charAt(named));
            } else if (next < ' ') {
                out.append("\\0").append(next / 8).append(next % 8);
            } else {
                out.append(next == quote || next == '$' || next == '\\' ? "\\" : "")
                        .append(next);
            }
        }
    }

    private static boolean isNameByte(int value) {
        return value == '_' || value >= 0x7f || Character.isLetterOrDigit(value);
    }

    /** The name of a variable, property or method. */
    private void member(Expression name) {
        String text = Shapes.text(name);
        if (text == null && name instanceof Access.Variable) {
            expression(name);
        } else if (text == null) {
            enclosed("{", name, "}");
        } else {
            boolean plain = !text.isEmpty()
                    && !Character.isDigit(text.charAt(0))
                    && text.chars().allMatch(SourcePrinter::isNameByte);
            out.append(plain ? text : "{" + text + "}");
        }
    }

    private void access(Access access) {
        if (access instanceof Access.Variable variable) {
            out.append('$');
            member(variable.name());
        } else if (access instanceof Access.Dimension dimension) {
            expression(dimension.base(), POSTFIX);
            if (dimension.offset() == null) {
                out.append("[]");
            } else {
                enclosed("[", dimension.offset(), "]");
            }
        } else if (access instanceof Access.Property property) {
            enclosed("", property.object(), property.nullsafe() ? "?->" : "->");
            member(property.name());
        } else if (access instanceof Access.StaticProperty property) {
            enclosed("", property.owner(), "::$");
            member(property.name());
        }
    }

    private void call(Call call) {
        if (call instanceof Call.NewAnonymous creation) {
            out.append("new ");
            statements.anonymousClass(creation);
            return;
        } else if (call instanceof Call.New creation) {
            enclosed("new ", creation.owner(), "");
        } else if (call instanceof Call.Method method) {
            enclosed("", method.object(), method.nullsafe() ? "?->" : "->");
            member(method.name());
        } else if (call instanceof Call.StaticMethod method) {
            enclosed("", method.owner(), "::");
            member(method.name());
        } else if (call instanceof Call.Function function) {
            callee(function.callee());
        }
        arguments(call.arguments());
    }

    private void callee(Expression callee) {
        if (!(callee instanceof Name name)) {
            boolean wraps = callee instanceof Construct.Closure closure && !isWrapped(closure);
            enclosed(wraps ? "(" : "", callee, wraps ? ")" : "");
        } else if (names == null) {
            name(name);
        } else {
            NameScope.Resolved resolved = names.resolve(name, Declaration.ImportKind.FUNCTION);
            out.append(resolved.fallsBack() ? "" : "\\").append(resolved.name());
        }
    }

    private static boolean isWrapped(Construct.Closure closure) {
        return closure.arrow() && closure.parenthesized();
    }

    void arguments(Call.Arguments arguments) {
        out.append(arguments.makesClosure() ? "(..." : "(");
        list(arguments.list(), ", ", this::argument);
        out.append(')');
    }

    private void argument(Call.Argument argument) {
        enclosed(
                argument.name() != null ? argument.name() + ": " : argument.spread() ? "..." : "",
                argument.value(),
                "");
    }

    private void binary(Infix operator, Expression left, Expression right, int needed) {
        out.append(needed > operator.priority() ? "(" : "");
        expression(left, operator.left());
        out.append(' ').append(operator.symbol()).append(' ');
        expression(right, operator.right());
        out.append(needed > operator.priority() ? ")" : "");
    }

    private void prefix(String symbol, int priority, Expression operand, int needed) {
        out.append(needed > priority ? "(" : "").append(symbol);
        expression(operand, priority + 1);
        out.append(needed > priority ? ")" : "");
    }

    private void assignment(Assignment assignment, int needed) {
        Expression target = assignment.target();
        if (assignment instanceof Assignment.Plain plain) {
            binary(Infix.rightToLeft("=", ASSIGN), target, plain.value(), needed);
        } else if (assignment instanceof Assignment.ByReference reference) {
            binary(Infix.rightToLeft("=&", ASSIGN), target, reference.source(), needed);
        } else if (assignment instanceof Assignment.Compound compound) {
            binary(
                    Infix.rightToLeft(infix(compound.operator()).symbol() + "=", ASSIGN),
                    target,
                    compound.value(),
                    needed);
        } else if (assignment instanceof Assignment.Step step) {
            String symbol = step.increment() ? "++" : "--";
            out.append(needed > UNARY ? "(" : "");
            enclosed(step.prefix() ? symbol : "", target, step.prefix() ? "" : symbol);
            out.append(needed > UNARY ? ")" : "");
        }
    }

    private void operation(Operation operation, int needed) {
        if (operation instanceof Operation.Binary binary) {
            binary(infix(binary.operator()), binary.left(), binary.right(), needed);
        } else if (operation instanceof Operation.Unary unary) {
            String symbol =
                    switch (unary.operator()) {
                        case PLUS -> "+";
                        case MINUS -> "-";
                        case NOT -> "!";
                        case BITWISE_NOT -> "~";
                        case SILENCE -> "@";
                    };
            prefix(symbol, UNARY, unary.operand(), needed);
        } else if (operation instanceof Operation.Cast cast) {
            prefix("(" + Names.lower(cast.type().name()) + ")", UNARY, cast.operand(), needed);
        } else if (operation instanceof Operation.InstanceOf test) {
            expression(test.operand());
            enclosed(" instanceof ", test.owner(), "");
        } else if (operation instanceof Operation.Conditional conditional) {
            out.append(needed > CONDITIONAL ? "(" : "");
            expression(conditional.condition(), CONDITIONAL);
            out.append(conditional.whenTrue() == null ? " ?: " : " ? ");
            if (conditional.whenTrue() != null) {
                expression(conditional.whenTrue(), CONDITIONAL + 1);
                out.append(" : ");
            }
            expression(conditional.whenFalse(), CONDITIONAL + 1);
            out.append(needed > CONDITIONAL ? ")" : "");
        }
    }

    private void construct(Construct construct, int needed) {
        if (construct instanceof Construct.Isset isset) {
            enclosed("isset(", isset.operand(), ")");
        } else if (construct instanceof Construct.Empty empty) {
            enclosed("empty(", empty.operand(), ")");
        } else if (construct instanceof Construct.Include include) {
            enclosed(Names.lower(include.kind().name()) + "(", include.operand(), ")");
        } else if (construct instanceof Construct.Print print) {
            prefix("print ", PRINT, print.operand(), needed);
        } else if (construct instanceof Construct.ShellCommand shell) {
            Expression command = shell.command();
            quoted('`', command instanceof Value.Interpolation string ? string.parts() : List.of(command));
        } else if (construct instanceof Construct.Throw thrown) {
            enclosed(needed >= YIELD ? "(throw " : "throw ", thrown.operand(), needed >= YIELD ? ")" : "");
        } else if (construct instanceof Construct.Yield yielded) {
            yielded(yielded, needed);
        } else if (construct instanceof Construct.YieldFrom delegation) {
            prefix("yield from ", PAIR + 5, delegation.operand(), needed);
        } else if (construct instanceof Construct.Match match) {
            statements.match(match);
        } else if (construct instanceof Construct.Closure closure && names != null) {
            out.append("Closure(").append(closure.line()).append(')');
        } else if (construct instanceof Construct.Closure closure) {
            out.append(isWrapped(closure) ? "(" : "");
            statements.closure(closure);
            out.append(isWrapped(closure) ? ")" : "");
        }
    }

    private void yielded(Construct.Yield yielded, int needed) {
        out.append(needed > YIELD ? "(yield " : "yield ");
        if (yielded.key() != null) {
            expression(yielded.key(), YIELD);
            out.append(" => ");
        }
        if (yielded.value() != null) {
            expression(yielded.value(), YIELD);
        }
        out.append(needed > YIELD ? ")" : "");
    }
}
