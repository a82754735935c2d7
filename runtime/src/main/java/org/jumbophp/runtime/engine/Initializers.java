package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;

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

    public static void checkPropertyOwner(@Nullable Object value) {
        if (value instanceof PhpObject object && !object.phpClass.isEnum()) {
            throw Errors.error("Fetching properties on non-enums in constant expressions is not allowed");
        }
    }

    public static void checkIndexed(@Nullable Object value) {
        if (value instanceof PhpObject) {
            throw Errors.error("Cannot use [] on objects in constant expression");
        }
    }

    public static void checkUnpacked(@Nullable Object value) {
        if (!(value instanceof PhpArray)) {
            throw Errors.error("Only arrays can be unpacked in constant expression");
        }
    }
}
