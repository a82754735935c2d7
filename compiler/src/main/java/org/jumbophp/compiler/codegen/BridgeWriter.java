package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import java.util.ArrayList;
import java.util.List;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Signature;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.engine.Code;
import org.objectweb.asm.Label;

/** Writes the {@code call} method that unboxes arguments for a specialised body, and boxes its result. */
final class BridgeWriter {
    private static final int CALLER_LOCAL = 1;
    private static final int FIRST_ARGUMENT_LOCAL = 3;

    private BridgeWriter() {}

    static void write(ConstantPool pool, Signature signature) {
        List<Representation> parameters = signature.parameters();
        Bytecode code =
                pool.method(ACC_PUBLIC, "call" + parameters.size(), CallEmitter.genericDescriptor(parameters.size()));
        Values values = new Values(code, pool);
        Label convert = new Label();
        List<Value> arguments = new ArrayList<>();
        for (Representation parameter : parameters) {
            Slot slot = new Slot.InLocal(Representation.OBJECT, FIRST_ARGUMENT_LOCAL + arguments.size());
            arguments.add(values.guardFor(Value.of(slot, Types.UNKNOWN), parameter, convert));
        }
        pushReceiverAndContext(code);
        for (int i = 0; i < parameters.size(); i++) {
            values.push(arguments.get(i), parameters.get(i));
        }
        code.frameLocal = CALLER_LOCAL;
        CallEmitter.callBody(code, pool.className, signature);
        if (signature.result() == Representation.PAIR) {
            code.local(ALOAD, CALLER_LOCAL);
            code.get(Entry.FRAME_RESULT_BITS);
            code.call(Entry.TAGGED_BOX);
        }
        values.box(signature.result());
        code.op(ARETURN);
        if (code.mark(convert)) {
            pushReceiverAndContext(code);
            code.pushInt(arguments.size());
            code.visitor.visitTypeInsn(ANEWARRAY, "java/lang/Object");
            for (int i = 0; i < arguments.size(); i++) {
                code.op(DUP);
                code.pushInt(i);
                arguments.get(i).slot().load(code);
                code.op(AASTORE);
            }
            code.call(Entry.PARAMETERS_CONVERT_AND_CALL);
            code.op(ARETURN);
        }
        code.end();
    }

    /** Writes the methods for calls that leave optional arguments out. Code's own would share one profile for all functions. */
    static void writePadding(ConstantPool pool, FunctionDeclaration function) {
        int arity = Code.arityOf(function);
        for (int passed = function.requiredCount(); passed < arity; passed++) {
            Bytecode code = pool.method(ACC_PUBLIC, "call" + passed, CallEmitter.genericDescriptor(passed));
            for (int local = 0; local < FIRST_ARGUMENT_LOCAL + arity; local++) {
                if (local < FIRST_ARGUMENT_LOCAL + passed) {
                    code.local(ALOAD, local);
                } else {
                    code.pushUndefined();
                }
            }
            code.visitor.visitMethodInsn(
                    INVOKEVIRTUAL, pool.className, "call" + arity, CallEmitter.genericDescriptor(arity), false);
            code.op(ARETURN);
            code.end();
        }
    }

    private static void pushReceiverAndContext(Bytecode code) {
        for (int local = 0; local < FIRST_ARGUMENT_LOCAL; local++) {
            code.local(ALOAD, local);
        }
    }
}
