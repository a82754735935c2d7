package org.jumbophp.compiler.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expressions that have a keyword or syntax of their own. */
public sealed interface Construct extends Expression {
    /** {@code isset($a)}. With more operands it is a chain of {@code &&}. */
    record Isset(int line, Expression operand) implements Construct {}

    /** {@code empty($a)}. */
    record Empty(int line, Expression operand) implements Construct {}

    /** {@code include} and its kin. */
    record Include(int line, IncludeKind kind, Expression operand) implements Construct {}

    /** The keywords that load code. */
    enum IncludeKind {
        EVAL,
        INCLUDE,
        INCLUDE_ONCE,
        REQUIRE,
        REQUIRE_ONCE
    }

    /** {@code print $a}. */
    record Print(int line, Expression operand) implements Construct {}

    /** A command in backticks: a string literal or an interpolation. */
    record ShellCommand(int line, Expression command) implements Construct {}

    /** {@code throw $a}. */
    record Throw(int line, Expression operand) implements Construct {}

    /** {@code yield}, {@code yield $v} or {@code yield $k => $v}. Its first child is the value. */
    record Yield(
            int line, @Nullable Expression key, @Nullable Expression value) implements Construct {}

    /** {@code yield from $a}. */
    record YieldFrom(int line, Expression operand) implements Construct {}

    /** {@code match ($a) {}}. */
    record Match(int line, Expression subject, List<Arm> arms) implements Construct {}

    /** One arm of a match. The default arm has no conditions. */
    record Arm(int line, List<Expression> conditions, Expression result) {}

    /** An anonymous function. The body of an arrow function is one {@code return} statement. */
    record Closure(Routine routine, List<Capture> captures, boolean arrow, boolean parenthesized) implements Construct {
        @Override
        public int line() {
            return routine.line();
        }

        @Override
        public Expression inParentheses() {
            return new Closure(routine, captures, arrow, true);
        }
    }

    /** A variable in a closure's {@code use}. */
    record Capture(int line, String name, boolean byReference) {}
}
