package org.jumbophp.compiler.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Literals and constants. */
public sealed interface Value extends Expression {
    /** A Long, Double or String. The identifier that names a variable, property, method or class constant is one. */
    record Literal(int line, Object value) implements Value {}

    /** Never parsed: lowering puts it in place of an expression that it has folded or emitted, with its operand. */
    record Lowered(int line, Object operand) implements Value {}

    /** A double-quoted string or heredoc that holds variables. */
    record Interpolation(int line, List<Expression> parts) implements Value {}

    /** An array literal or a destructuring pattern. A skipped element is null, and a trailing comma adds none. */
    record ArrayLiteral(int line, ArraySyntax syntax, List<@Nullable Element> elements) implements Value {}

    /** {@code key => value}, {@code &value} or {@code ...value}. Its first child is the value. */
    record Element(@Nullable Expression key, Expression value, boolean byReference, boolean spread) {}

    /** {@code list()}, {@code array()} or {@code []}. */
    enum ArraySyntax {
        LIST,
        LONG,
        SHORT
    }

    /** A global constant, which may be {@code true}, {@code false} or {@code null}. */
    record Constant(int line, Name name) implements Value {}

    /** {@code A::B}, or {@code A::{expression}}. */
    record ClassConstant(int line, Expression owner, Expression name) implements Value {}

    /** {@code A::class}. */
    record ClassName(int line, Expression owner) implements Value {}

    /** {@code __LINE__} and its kin. */
    record MagicConstant(int line, Magic kind) implements Value {}

    /** The magic constants, without their underscores. */
    enum Magic {
        LINE,
        FILE,
        DIR,
        CLASS,
        TRAIT,
        METHOD,
        FUNCTION,
        PROPERTY,
        NAMESPACE
    }
}
