package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import java.util.List;
import org.jumbophp.compiler.analysis.Signature;
import org.jumbophp.compiler.analysis.Types;
import org.objectweb.asm.Label;

/** Writes a leaf's copy (see Leaves) with the usual emitters, as the method that calls enter. */
final class LeafWriter extends Emitter {
    /** The method that has the general code. */
    static final String GENERAL = "general";

    private final List<Value> parameters;

    LeafWriter(MethodContext context, List<Value> parameters) {
        super(context);
        this.parameters = parameters;
        code.frameLocal = BodyWriter.CALLER_LOCAL;
        code.wayOut = new Label();
        code.counts = false;
    }

    void write() {
        code.startLine(body.declaration.startLine());
        for (int i = 0; i < body.locals.size(); i++) {
            if (i < body.declaration.requiredCount()
                    && !body.locals.get(i).isWritten
                    && parameters.get(i).is(body.locals.get(i).representation)) {
                context.storage.adopt(i, parameters.get(i).slot());
                continue;
            }
            Slot.InLocal slot = (Slot.InLocal) context.storage.variable(i);
            slot.initialize(code, Types.may(body.locals.get(i).type, Types.UNDEFINED));
            if (i < parameters.size()) {
                values.copy(parameters.get(i), slot);
            }
        }
        context.initializeLocals();
        context.resultSlot.initialize(code, false);
        context.laterStores = new LaterStores(context, parameters);
        new InstructionEmitter(context).writePiece();
        if (code.mark(context.exit)) {
            writeReturn();
        }
        if (code.mark(code.wayOut)) {
            callGeneral();
        }
        code.end();
    }

    private void writeReturn() {
        code.counts = true;
        code.favorsSpeed = true;

        boolean dropped = false;
        for (int i = 0; i < parameters.size(); i++) {
            int type = Types.of(body.declaration.parameters().get(i).type());
            if (Types.may(type, Types.COUNTED)) {
                parameters.get(i).slot().load(code);
                values.release(Values.Release.DROP, type);
                dropped = true;
            }
        }
        BodyWriter.returnResult(context, dropped || context.laterStores.size() > 0);
    }

    private void callGeneral() {
        Signature signature = body.unit.signature(body.declaration);
        code.local(ALOAD, 0);
        code.pushFrame();
        code.pushSelf();
        for (Value parameter : parameters) {
            values.push(parameter, parameter.slot().representation);
        }
        code.visitor.visitMethodInsn(
                INVOKEVIRTUAL, pool.className, GENERAL, CallEmitter.bodyDescriptor(signature), false);
        code.returnAs(signature.result());
    }
}
