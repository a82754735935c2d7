package org.jumbophp.compiler.syntax.ast;

/** Expressions that write to a place. */
public sealed interface Assignment extends Expression {
    Expression target();

    /** {@code $a = 1}. The target may be a destructuring pattern. */
    record Plain(int line, Expression target, Expression value) implements Assignment {}

    /** {@code $a = &$b}. */
    record ByReference(int line, Expression target, Expression source) implements Assignment {}

    /** {@code $a += 1} and its kin, {@code ??=} included. */
    record Compound(int line, BinaryOperator operator, Expression target, Expression value) implements Assignment {}

    /** {@code ++$a}, {@code $a++}, {@code --$a} or {@code $a--}. */
    record Step(int line, Expression target, boolean increment, boolean prefix) implements Assignment {}
}
