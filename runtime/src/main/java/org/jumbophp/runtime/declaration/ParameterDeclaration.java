package org.jumbophp.runtime.declaration;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A parameter.
 *
 * @param defaultValue null for a parameter that is required, is variadic, or is a built-in's with no stated default
 */
public record ParameterDeclaration(
        String name,
        int modifiers,
        @Nullable TypeDeclaration type,
        @Nullable Initializer defaultValue,
        List<AttributeDeclaration> attributes) {

    public boolean has(int modifier) {
        return (modifiers & modifier) != 0;
    }
}
