package org.jumbophp.runtime.declaration;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A property as its class declares it. A readonly one carries its implied PROTECTED_SET.
 *
 * @param defaultValue null when none is written; an untyped property then starts as null
 */
public record PropertyDeclaration(
        String name,
        int modifiers,
        @Nullable TypeDeclaration type,
        @Nullable Initializer defaultValue,
        @Nullable FunctionDeclaration getHook,
        @Nullable FunctionDeclaration setHook,
        List<AttributeDeclaration> attributes,
        @Nullable String docComment,
        int line) {

    public boolean has(int modifier) {
        return (modifiers & modifier) != 0;
    }
}
