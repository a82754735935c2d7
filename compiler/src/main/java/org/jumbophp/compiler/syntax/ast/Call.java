package org.jumbophp.compiler.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls and object creation. */
public sealed interface Call extends Expression {
    Arguments arguments();

    /**
     * A call of a {@link Name} or of any expression. As in Zend, {@code exit}, {@code die} and {@code clone} are calls
     * of the fully qualified functions {@code exit} and {@code clone}.
     *
     * @param argumentsLine the line of the opening parenthesis
     */
    record Function(int line, Expression callee, Arguments arguments, int argumentsLine) implements Call {}

    /** {@code $a->b()} or {@code $a?->b()}. */
    record Method(int line, Expression object, Expression name, Arguments arguments, boolean nullsafe)
            implements Call {}

    /** {@code A::b()}. */
    record StaticMethod(int line, Expression owner, Expression name, Arguments arguments) implements Call {}

    /** {@code new A()}. */
    record New(int line, Expression owner, Arguments arguments) implements Call {}

    /** {@code new class() {}}. */
    record NewAnonymous(int line, Declaration.ClassLike declaration, Arguments arguments) implements Call {}

    /** An argument list, or the {@code (...)} that makes a closure. */
    record Arguments(List<Argument> list, boolean makesClosure) {
        public static final Arguments NONE = new Arguments(List.of(), false);
        public static final Arguments CLOSURE = new Arguments(List.of(), true);

        public static Arguments of(Expression value) {
            return new Arguments(List.of(new Argument(null, value, false)), false);
        }
    }

    /** {@code value}, {@code name: value} or {@code ...value}. */
    record Argument(@Nullable String name, Expression value, boolean spread) {}
}
