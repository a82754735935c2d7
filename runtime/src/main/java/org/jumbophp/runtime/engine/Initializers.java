package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.object.PhpClass;

/** Evaluates constant expressions. */
public final class Initializers {
    private Initializers() {}

    /** The value, with a count for the caller. */
    public static @Nullable Object evaluate(Initializer initializer, @Nullable PhpClass scope) {
        FunctionDeclaration function = initializer.function();
        if (function == null) {
            return initializer.literal();
        }
        Code code = ((CodeSource) function.origin().owner()).codeOf(function);
        return code.call0(Frame.top(), new ScriptScope(null, null, scope, scope, null));
    }
}
