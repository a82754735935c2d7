package org.jumbophp.runtime.declaration;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A global constant, class constant or enum case.
 *
 * @param value null only for the case of an enum that is not backed
 */
public record ConstantDeclaration(
        String name,
        int modifiers,
        boolean enumCase,
        @Nullable TypeDeclaration type,
        @Nullable Initializer value,
        List<AttributeDeclaration> attributes,
        @Nullable String docComment,
        int line) {

    public boolean has(int modifier) {
        return (modifiers & modifier) != 0;
    }
}
