package org.jumbophp.compiler.syntax.ast;

/**
 * The name of a class, function or constant. Where a class is expected, {@code static} is a plain name too.
 *
 * @param text without a leading backslash or {@code namespace\}
 */
public record Name(int line, Kind kind, String text) implements Expression {
    /** How the name starts. */
    public enum Kind {
        /** {@code A} or {@code A\B}. */
        PLAIN,
        /** {@code \A}. */
        FULLY_QUALIFIED,
        /** {@code namespace\A}. */
        RELATIVE
    }
}
