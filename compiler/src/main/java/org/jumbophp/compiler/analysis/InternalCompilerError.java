package org.jumbophp.compiler.analysis;

import org.jumbophp.runtime.declaration.FunctionDeclaration;

/** A fault in Jumbo itself. It names the PHP file and line, and the pass. */
public final class InternalCompilerError extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    public InternalCompilerError(FunctionDeclaration function, int line, String pass, Throwable cause) {
        super(
                "Internal compiler error in " + pass + " at "
                        + function.origin().name() + ":" + line + ": " + cause,
                cause);
    }
}
