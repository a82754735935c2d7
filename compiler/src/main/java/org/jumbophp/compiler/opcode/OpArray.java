package org.jumbophp.compiler.opcode;

import java.util.List;
import org.jumbophp.runtime.declaration.FunctionDeclaration;

/**
 * The code of one function, or of a file's top level.
 *
 * @param variables the names of the CVs, parameters first
 * @param temporaries how many TMP and VAR numbers are in use
 * @param tryRegions outermost first, as in Zend
 */
public record OpArray(
        FunctionDeclaration declaration,
        List<Op> ops,
        List<String> variables,
        int temporaries,
        List<TryRegion> tryRegions) {

    /** Op indexes as in Zend: 0 stands for a missing catch or finally, and finallyEnd is the FAST_RET. */
    public record TryRegion(int tryOp, int catchOp, int finallyOp, int finallyEnd) {}
}
