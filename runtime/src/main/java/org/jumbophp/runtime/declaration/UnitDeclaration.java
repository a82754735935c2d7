package org.jumbophp.runtime.declaration;

import java.util.List;

/**
 * Everything that one file or {@code eval} string declares.
 *
 * @param functions by index: the script, then every function, method, closure, hook and initializer
 * @param diagnostics what compiling it reported, raised again each time it is included
 * @param haltOffset where the data after {@code __halt_compiler();} starts, or -1
 */
public record UnitDeclaration(
        Origin origin,
        List<FunctionDeclaration> functions,
        List<ClassDeclaration> classes,
        List<Diagnostic> diagnostics,
        long haltOffset) {}
