package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;

/**
 * What a script or an initializer runs in. An included file takes all of it from the code that includes it.
 *
 * @param keyword how backtraces name the inclusion, or null for the entry script and for initializers
 */
public record ScriptScope(
        @Nullable SymbolTable symbols,
        @Nullable PhpObject thisObject,
        @Nullable PhpClass scope,
        @Nullable PhpClass calledClass,
        @Nullable String keyword)
        implements BoundScope {}
