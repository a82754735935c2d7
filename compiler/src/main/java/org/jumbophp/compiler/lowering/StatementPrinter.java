package org.jumbophp.compiler.lowering;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.syntax.ast.Attribute;
import org.jumbophp.compiler.syntax.ast.Call;
import org.jumbophp.compiler.syntax.ast.Construct;
import org.jumbophp.compiler.syntax.ast.Control;
import org.jumbophp.compiler.syntax.ast.Declaration;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Member;
import org.jumbophp.compiler.syntax.ast.Routine;
import org.jumbophp.compiler.syntax.ast.Statement;
import org.jumbophp.compiler.syntax.ast.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Names;

/** Prints the statements and declarations inside an expression, for {@link SourcePrinter}. */
final class StatementPrinter {
    private static final List<Map.Entry<Integer, String>> KEYWORDS = List.of(
            Map.entry(Modifiers.PUBLIC, "public "),
            Map.entry(Modifiers.PROTECTED, "protected "),
            Map.entry(Modifiers.PRIVATE, "private "),
            Map.entry(Modifiers.PUBLIC_SET, "public(set) "),
            Map.entry(Modifiers.PROTECTED_SET, "protected(set) "),
            Map.entry(Modifiers.PRIVATE_SET, "private(set) "),
            Map.entry(Modifiers.STATIC, "static "),
            Map.entry(Modifiers.ABSTRACT, "abstract "),
            Map.entry(Modifiers.FINAL, "final "),
            Map.entry(Modifiers.READONLY, "readonly "));

    private final SourcePrinter printer;
    private final StringBuilder out;
    private int depth;

    StatementPrinter(SourcePrinter printer) {
        this.printer = printer;
        out = printer.out;
    }

    private void indent() {
        out.append("    ".repeat(depth));
    }

    private <T> void braces(List<T> items, Consumer<T> line) {
        out.append(" {\n");
        depth++;
        items.forEach(line);
        depth--;
        indent();
        out.append('}');
    }

    private void block(Statement body) {
        braces(List.of(body), this::line);
    }

    private void line(Statement statement) {
        if (statement instanceof Statement.Block block) {
            block.statements().forEach(this::line);
            return;
        }
        indent();
        if (statement instanceof Control control) {
            control(control);
        } else if (statement instanceof Declaration declaration) {
            declaration(declaration);
        } else if (statement instanceof Statement.Evaluate evaluate) {
            printer.enclosed("", evaluate.expression(), ";");
        } else if (statement instanceof Statement.Echo echo) {
            printer.enclosed("echo ", echo.value(), ";");
        } else if (statement instanceof Statement.Unset unset) {
            printer.enclosed("unset(", unset.target(), ");");
        } else if (statement instanceof Statement.Global global) {
            printer.enclosed("global ", global.variable(), ";");
        } else if (statement instanceof Statement.Static variable) {
            out.append("static $").append(variable.name());
            optional(" = ", variable.initialValue());
            out.append(';');
        }
        out.append('\n');
    }

    private void optional(String before, @Nullable Expression value) {
        if (value != null) {
            printer.enclosed(before, value, "");
        }
    }

    private void control(Control statement) {
        if (statement instanceof Control.If choice) {
            choice(choice);
        } else if (statement instanceof Control.While loop) {
            printer.enclosed("while (", loop.condition(), ")");
            block(loop.body());
        } else if (statement instanceof Control.DoWhile loop) {
            out.append("do");
            block(loop.body());
            printer.enclosed(" while (", loop.condition(), ");");
        } else if (statement instanceof Control.For loop) {
            forLoop(loop);
        } else if (statement instanceof Control.Foreach loop) {
            printer.enclosed("foreach (", loop.subject(), " as ");
            if (loop.key() != null) {
                printer.enclosed("", loop.key().place(), " => ");
            }
            printer.enclosed(loop.value().byReference() ? "&" : "", loop.value().place(), ")");
            block(loop.body());
        } else if (statement instanceof Control.Switch choice) {
            printer.enclosed("switch (", choice.subject(), ")");
            braces(choice.cases(), this::switchCase);
        } else if (statement instanceof Control.Try attempt) {
            attempt(attempt);
        } else if (statement instanceof Control.Label label) {
            out.append(label.name()).append(':');
        } else if (statement instanceof Control.Goto jump) {
            out.append("goto ").append(jump.label()).append(';');
        } else if (statement instanceof Control.Break exit) {
            out.append(exit.continues() ? "continue" : "break");
            optional(" ", exit.depth());
            out.append(';');
        } else if (statement instanceof Control.Return exit) {
            out.append("return");
            optional(" ", exit.value());
            out.append(';');
        }
    }

    private void choice(Control.If choice) {
        String keyword = "if (";
        for (Control.Branch branch : choice.branches()) {
            if (branch.condition() != null) {
                printer.enclosed(keyword, branch.condition(), ")");
                block(branch.body());
            } else if (branch.body() instanceof Control.If nested) {
                out.append(" else ");
                choice(nested);
            } else {
                out.append(" else");
                block(branch.body());
            }
            keyword = " elseif (";
        }
    }

    private void forLoop(Control.For loop) {
        out.append("for (");
        printer.list(loop.setup(), ", ", printer::expression);
        out.append(loop.conditions().isEmpty() ? ";" : "; ");
        printer.list(loop.conditions(), ", ", printer::expression);
        out.append(loop.steps().isEmpty() ? ";" : "; ");
        printer.list(loop.steps(), ", ", printer::expression);
        out.append(')');
        block(loop.body());
    }

    private void switchCase(Control.Case option) {
        indent();
        out.append(option.condition() == null ? "default" : "case");
        optional(" ", option.condition());
        out.append(":\n");
        depth++;
        option.body().forEach(this::line);
        depth--;
    }

    private void attempt(Control.Try attempt) {
        out.append("try");
        block(attempt.body());
        for (Control.Catch clause : attempt.catches()) {
            out.append(" catch (");
            printer.list(clause.classes(), " | ", printer::name);
            out.append(clause.variable() == null ? ")" : " $" + clause.variable() + ")");
            block(clause.body());
        }
        if (attempt.finallyBody() != null) {
            out.append(" finally");
            block(attempt.finallyBody());
        }
    }

    void match(Construct.Match match) {
        printer.enclosed("match (", match.subject(), ")");
        braces(match.arms(), arm -> {
            indent();
            printer.list(arm.conditions(), ", ", printer::expression);
            printer.enclosed(arm.conditions().isEmpty() ? "default => " : " => ", arm.result(), ",\n");
        });
    }

    private void declaration(Declaration declaration) {
        if (declaration instanceof Declaration.Function function) {
            function(function.routine(), function.routine().modifiers());
        } else if (declaration instanceof Declaration.ClassLike type) {
            attributes(type.attributes(), true);
            modifiers(type.modifiers());
            out.append(Names.lower(type.kind().name())).append(' ').append(type.name());
            returnType(type.backingType());
            classBody(type);
            out.append('\n');
        } else if (declaration instanceof Declaration.Declare declare) {
            out.append("declare(");
            printer.list(declare.directives(), ", ", this::definition);
            out.append(declare.body() == null ? ");" : ")");
            if (declare.body() != null) {
                block(declare.body());
            }
        }
    }

    private void definition(Declaration.Definition definition) {
        printer.enclosed(definition.name() + " = ", definition.value(), "");
    }

    private void modifiers(int modifiers) {
        for (Map.Entry<Integer, String> keyword : KEYWORDS) {
            out.append((modifiers & keyword.getKey()) != 0 ? keyword.getValue() : "");
        }
    }

    private void attributes(List<Attribute.Group> groups, boolean onOwnLines) {
        for (Attribute.Group group : groups) {
            out.append("#[");
            printer.list(group.attributes(), ", ", attribute -> {
                printer.name(attribute.name());
                if (attribute.arguments() != null) {
                    printer.arguments(attribute.arguments());
                }
            });
            out.append(onOwnLines ? "]\n" : "] ");
            if (onOwnLines) {
                indent();
            }
        }
    }

    private void type(Type type) {
        if (type instanceof Type.Named named) {
            printer.name(named.name());
        } else if (type instanceof Type.OrNull nullable) {
            out.append('?');
            type(nullable.type());
        } else if (type instanceof Type.Union union) {
            printer.list(union.members(), "|", this::type);
        } else if (type instanceof Type.Intersection intersection) {
            printer.list(intersection.members(), "&", this::type);
        }
    }

    private void leadingType(@Nullable Type type) {
        if (type != null) {
            type(type);
            out.append(' ');
        }
    }

    private void returnType(@Nullable Type type) {
        if (type != null) {
            out.append(": ");
            type(type);
        }
    }

    private void signature(Routine routine) {
        out.append((routine.modifiers() & Modifiers.BY_REFERENCE) != 0 ? "&" : "");
        out.append(routine.name()).append('(');
        printer.list(routine.parameters(), ", ", this::parameter);
        out.append(')');
    }

    private void parameter(Routine.Parameter parameter) {
        attributes(parameter.attributes(), false);
        modifiers(parameter.modifiers());
        leadingType(parameter.type());
        out.append((parameter.modifiers() & Modifiers.BY_REFERENCE) != 0 ? "&" : "");
        out.append((parameter.modifiers() & Modifiers.VARIADIC) != 0 ? "...$" : "$");
        out.append(parameter.name());
        optional(" = ", parameter.defaultValue());
        if (parameter.hooks() != null) {
            braces(parameter.hooks(), this::hook);
        }
    }

    private void body(@Nullable List<Statement> body) {
        if (body == null) {
            out.append(';');
        } else {
            braces(body, this::line);
        }
        out.append('\n');
    }

    private void function(Routine routine, int modifiers) {
        attributes(routine.attributes(), true);
        modifiers(modifiers);
        out.append("function ");
        signature(routine);
        returnType(routine.returnType());
        body(routine.body());
    }

    void closure(Construct.Closure closure) {
        Routine routine = closure.routine();
        attributes(routine.attributes(), false);
        modifiers(routine.modifiers());
        out.append(closure.arrow() ? "fn" : "function ");
        signature(routine);
        if (!closure.captures().isEmpty()) {
            out.append(" use(");
            printer.list(closure.captures(), ", ", use -> out.append((use.byReference() ? "&$" : "$") + use.name()));
            out.append(')');
        }
        returnType(routine.returnType());
        List<Statement> body = Objects.requireNonNull(routine.body());
        if (closure.arrow()) {
            optional(" => ", ((Control.Return) body.get(0)).value());
        } else {
            braces(body, this::line);
        }
    }

    void anonymousClass(Call.NewAnonymous creation) {
        attributes(creation.declaration().attributes(), false);
        modifiers(creation.declaration().modifiers());
        out.append("class");
        if (!creation.arguments().equals(Call.Arguments.NONE)) {
            printer.arguments(creation.arguments());
        }
        classBody(creation.declaration());
    }

    private void classBody(Declaration.ClassLike type) {
        if (type.parent() != null) {
            out.append(" extends ");
            printer.name(type.parent());
        }
        out.append(type.interfaces().isEmpty() ? "" : " implements ");
        printer.list(type.interfaces(), ", ", printer::name);
        braces(type.members(), this::member);
    }

    private void member(Member member) {
        indent();
        if (member instanceof Member.Method method) {
            function(
                    method.routine(),
                    ClassLowering.withDefaultVisibility(method.routine().modifiers()));
        } else if (member instanceof Member.Properties group) {
            attributes(group.attributes(), true);
            modifiers(ClassLowering.withDefaultVisibility(group.modifiers()));
            leadingType(group.type());
            printer.list(group.properties(), ", ", this::property);
            out.append(group.properties().get(0).hooks() == null ? ";" : "");
        } else if (member instanceof Member.Constants group) {
            attributes(group.attributes(), true);
            modifiers(ClassLowering.withDefaultVisibility(group.modifiers()));
            out.append("const ");
            leadingType(group.type());
            printer.list(group.definitions(), ", ", this::definition);
            out.append(';');
        } else if (member instanceof Member.EnumCase enumCase) {
            attributes(enumCase.attributes(), true);
            out.append("case ").append(enumCase.name());
            optional(" = ", enumCase.value());
            out.append(';');
        } else if (member instanceof Member.TraitUse use) {
            out.append("use ");
            printer.list(use.traits(), ", ", printer::name);
            if (use.rules().isEmpty()) {
                out.append(';');
            } else {
                braces(use.rules(), this::traitRule);
            }
        }
        out.append('\n');
    }

    private void property(Member.Property property) {
        out.append('$').append(property.name());
        optional(" = ", property.defaultValue());
        if (property.hooks() != null) {
            braces(property.hooks(), this::hook);
        }
    }

    private void hook(Member.Hook hook) {
        indent();
        modifiers(hook.routine().modifiers());
        out.append(hook.routine().name());
        optional(" => ", hook.shortBody());
        body(hook.routine().body());
    }

    private void traitRule(Member.TraitRule rule) {
        indent();
        if (rule.trait() != null) {
            out.append(rule.trait().text()).append("::");
        }
        out.append(rule.method()).append(rule.excluded().isEmpty() ? " as " : " insteadof ");
        printer.list(rule.excluded(), ", ", printer::name);
        modifiers(rule.modifiers());
        if (rule.alias() != null) {
            out.append(rule.alias());
        } else if (rule.modifiers() != 0) {
            out.setLength(out.length() - 1);
        }
        out.append(";\n");
    }
}
