package org.jumbophp.compiler.syntax.ast;

import org.jspecify.annotations.Nullable;

/** Operators applied to values. */
public sealed interface Operation extends Expression {
    /** An infix operator. */
    record Binary(int line, BinaryOperator operator, Expression left, Expression right) implements Operation {}

    /** A prefix operator. */
    record Unary(int line, UnaryOperator operator, Expression operand) implements Operation {}

    /** {@code +}, {@code -}, {@code !}, {@code ~} and {@code @}. */
    enum UnaryOperator {
        PLUS,
        MINUS,
        NOT,
        BITWISE_NOT,
        SILENCE
    }

    /** A cast. {@code (void)} appears only as a statement or in the head of a {@code for}. */
    record Cast(int line, CastType type, Expression operand) implements Operation {}

    /** What a cast converts to. */
    enum CastType {
        INT,
        FLOAT,
        STRING,
        ARRAY,
        OBJECT,
        BOOL,
        UNSET,
        VOID
    }

    /** {@code a ? b : c}, or {@code a ?: c}. */
    record Conditional(
            int line, Expression condition, @Nullable Expression whenTrue, Expression whenFalse, boolean parenthesized)
            implements Operation {
        @Override
        public Expression inParentheses() {
            return new Conditional(line, condition, whenTrue, whenFalse, true);
        }
    }

    /** {@code $a instanceof B}. */
    record InstanceOf(int line, Expression operand, Expression owner) implements Operation {}
}
