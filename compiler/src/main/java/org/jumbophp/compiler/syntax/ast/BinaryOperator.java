package org.jumbophp.compiler.syntax.ast;

/** The infix operators. {@code and} and {@code or} are the same as {@code &&} and {@code ||}. */
public enum BinaryOperator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    MODULO,
    POWER,
    CONCAT,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    BITWISE_AND,
    BITWISE_OR,
    BITWISE_XOR,
    AND,
    OR,
    XOR,
    IDENTICAL,
    NOT_IDENTICAL,
    EQUAL,
    NOT_EQUAL,
    SMALLER,
    SMALLER_OR_EQUAL,
    GREATER,
    GREATER_OR_EQUAL,
    SPACESHIP,
    COALESCE,
    PIPE
}
