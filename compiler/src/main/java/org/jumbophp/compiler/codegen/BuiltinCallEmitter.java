package org.jumbophp.compiler.codegen;

import org.jumbophp.compiler.analysis.Call;
import org.jumbophp.compiler.analysis.Instruction;
import org.objectweb.asm.Label;

/** Calls a built-in's Java method with no frame, where its arguments already have the types that it takes. */
final class BuiltinCallEmitter extends CallSiteEmitter {
    BuiltinCallEmitter(MethodContext context) {
        super(context);
    }

    void tryCall(Instruction at, Call call, Label done) {}
}
