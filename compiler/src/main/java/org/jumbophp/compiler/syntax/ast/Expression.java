package org.jumbophp.compiler.syntax.ast;

/** Anything that has a value, and the names that stand in the same places. */
public sealed interface Expression extends Node permits Name, Value, Access, Call, Assignment, Operation, Construct {
    /** This expression written inside parentheses, which matters to only a few kinds. */
    default Expression inParentheses() {
        return this;
    }
}
