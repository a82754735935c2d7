package org.jumbophp.runtime.declaration;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One attribute, such as {@code #[Route('/', name: 'home')]}.
 *
 * @param validationError the error that {@code #[DelayedTargetValidation]} put off until it is instantiated
 */
public record AttributeDeclaration(
        String name,
        List<Argument> arguments,
        int line,
        @Nullable String validationError) {

    /** A positional or named argument. */
    public record Argument(@Nullable String name, Initializer value) {}
}
