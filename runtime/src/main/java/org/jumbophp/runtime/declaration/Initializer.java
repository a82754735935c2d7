package org.jumbophp.runtime.declaration;

import org.jspecify.annotations.Nullable;

/**
 * A constant expression: a default, a constant's value or an attribute's argument.
 *
 * @param literal its value, when it has no function
 * @param function computes it, with no arguments, in the scope of the declaring class
 * @param source the expression as Reflection prints it, or null for a literal that prints as its value
 * @param constantName the constant's name, when the whole expression is one constant or class constant
 */
public record Initializer(
        @Nullable Object literal,
        @Nullable FunctionDeclaration function,
        @Nullable String source,
        @Nullable String constantName) {

    public static Initializer of(@Nullable Object literal) {
        return new Initializer(literal, null, null, null);
    }

    public boolean isLiteral() {
        return function == null;
    }
}
