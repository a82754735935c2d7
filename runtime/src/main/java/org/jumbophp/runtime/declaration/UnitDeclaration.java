package org.jumbophp.runtime.declaration;

import java.util.List;

/**
 * Everything that one file or {@code eval} string declares.
 *
 * @param functions by index: the script, then every function, method, closure, hook and initializer
 * @param constants those of its {@code const} statements: the very objects that the DECLARE_CONST ops hold
 * @param diagnostics what compiling it reported, raised again each time it is included
 * @param haltOffset where the data after {@code __halt_compiler();} starts, or -1
 */
public record UnitDeclaration(
        Origin origin,
        List<FunctionDeclaration> functions,
        List<ClassDeclaration> classes,
        List<ConstantDeclaration> constants,
        List<Diagnostic> diagnostics,
        long haltOffset) {
    public boolean hasAnonymousClass() {
        for (ClassDeclaration declared : classes) {
            if (declared.has(Modifiers.ANONYMOUS)) {
                return true;
            }
        }
        return false;
    }
}
