package org.jumbophp.runtime.engine;

import org.jumbophp.runtime.declaration.FunctionDeclaration;

/** Supplies the code of declarations. It is the owner of their Origin: a Unit, or part of an extension. */
public interface CodeSource {
    /** The one shared instance of a declaration's code. */
    Code codeOf(FunctionDeclaration declaration);
}
