package org.jumbophp.runtime.declaration;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The signature of a function, method, closure, property hook, initializer or script.
 *
 * @param index its position among its unit's functions, where the script is 0
 * @param classIndex the position among the unit's classes of the class whose body holds it (closures and initializers
 *     included), or -1
 * @param name as backtraces show it, without a class: {@code A\f}, {@code {closure:f():3}}, {@code $name::get}
 * @param modifiers {@link Modifiers}; BY_REFERENCE means that it returns a reference
 * @param staticVariables its {@code static} variables and the variables that a closure captures, in Zend's order
 */
public record FunctionDeclaration(
        Origin origin,
        int index,
        int classIndex,
        String name,
        int modifiers,
        List<ParameterDeclaration> parameters,
        int requiredCount,
        @Nullable TypeDeclaration returnType,
        List<StaticVariable> staticVariables,
        List<AttributeDeclaration> attributes,
        @Nullable String docComment,
        int startLine,
        int endLine) {

    /** A static or captured variable. Its initial value is a literal, and null when ops compute it. */
    public record StaticVariable(String name, @Nullable Object initialValue, boolean captured) {}

    public boolean has(int modifier) {
        return (modifiers & modifier) != 0;
    }

    /** The parameter that takes the argument at a position, from 0. */
    public @Nullable ParameterDeclaration parameterFor(int position) {
        if (position < parameters.size()) {
            return parameters.get(position);
        }
        return isVariadic() ? parameters.get(parameters.size() - 1) : null;
    }

    public boolean isVariadic() {
        return !parameters.isEmpty() && parameters.get(parameters.size() - 1).has(Modifiers.VARIADIC);
    }
}
