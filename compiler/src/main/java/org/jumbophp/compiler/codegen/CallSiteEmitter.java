package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.GETSTATIC;

import org.jumbophp.compiler.analysis.Call;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.JvmNames;
import org.jumbophp.runtime.engine.Names;

/** What the three steps of a call share: how to push its code and its {@code self}. */
abstract class CallSiteEmitter extends Emitter {
    static final String INSTANCE = "INSTANCE";

    CallSiteEmitter(MethodContext context) {
        super(context);
    }

    final String classOf(FunctionDeclaration function) {
        return internalName(JvmNames.functionClass(body.unit.declaration, function));
    }

    final void pushInstance(FunctionDeclaration function) {
        code.visitor.visitFieldInsn(GETSTATIC, classOf(function), INSTANCE, "L" + classOf(function) + ";");
    }

    final void pushFunctionSite(Instruction open) {
        String name = text(open.op2);
        pool.pushSite(
                code, "function:", name, open.opcode == Opcode.INIT_NS_FCALL_BY_NAME ? Names.unqualified(name) : null);
    }

    /** A call whose target is sure to exist stores nothing when it opens. */
    final void pushCode(Call call) {
        if (call.exact != null) {
            pushInstance(call.exact);
        } else if (call.builtin != null) {
            pushFunctionSite(call.open);
            code.pushFrame();
            code.call(Entry.NAME_SITE_FUNCTION);
        } else {
            values.pushBoxed(operands.raw(call.code));
            code.cast(Code.class);
        }
    }

    final void pushSelf(Call call) {
        Opcode opened = call.open.opcode;
        if (opened == Opcode.INIT_FCALL
                || opened == Opcode.INIT_FCALL_BY_NAME
                || opened == Opcode.INIT_NS_FCALL_BY_NAME) {
            code.op(ACONST_NULL);
        } else if (call.exact == null || call.hasReceiver()) {
            values.pushBoxed(operands.raw(call.self));
        } else if (call.exact.has(Modifiers.STATIC)) {
            pushCalledClass();
        } else {
            code.pushSelf();
        }
    }
}
