package org.jumbophp.compiler.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. An empty statement is an empty block, and inline HTML is an echo. */
public sealed interface Statement extends Node
        permits Control,
                Declaration,
                Statement.Block,
                Statement.Evaluate,
                Statement.Echo,
                Statement.Unset,
                Statement.Global,
                Statement.Static {

    /** Braces, and the several statements that {@code echo}, {@code unset}, {@code global} or {@code static} make. */
    record Block(int line, List<Statement> statements) implements Statement {}

    /** An expression and a semicolon. */
    record Evaluate(Expression expression) implements Statement {
        @Override
        public int line() {
            return expression.line();
        }
    }

    /** One operand of {@code echo}. */
    record Echo(int line, Expression value) implements Statement {}

    /** One operand of {@code unset}. */
    record Unset(int line, Expression target) implements Statement {}

    /** One operand of {@code global}. */
    record Global(int line, Access.Variable variable) implements Statement {}

    /** One static variable. */
    record Static(int line, String name, @Nullable Expression initialValue) implements Statement {}
}
