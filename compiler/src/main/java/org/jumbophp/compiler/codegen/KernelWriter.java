package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import java.util.ArrayList;
import java.util.List;
import org.jumbophp.compiler.analysis.Body;
import org.jumbophp.compiler.analysis.Kernels;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.ops.FailedGuess;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;

/** Writes a function's kernel (see Kernels) with the usual emitters, and the start of the general code that tries it. */
final class KernelWriter extends Emitter {
    static final int DEPTH_LOCAL = 1;

    private static final String NAME = "kernel";

    /** Set for good by the first failed guess, so that no call runs twice more than once. */
    private static final String GAVE_UP = "gaveUp";

    private KernelWriter(MethodContext context) {
        super(context);
    }

    private static String descriptor(FunctionDeclaration function) {
        StringBuilder descriptor = new StringBuilder("(" + Type.getDescriptor(Frame.class) + "I");
        for (ParameterDeclaration parameter : function.parameters()) {
            descriptor.append(Kernels.representationOf(parameter.type()).descriptor);
        }
        return descriptor + ")" + Kernels.representationOf(function.returnType()).descriptor;
    }

    /** With a frame and the depth on the stack. Leaves the result there. */
    static void call(MethodContext context, String className, FunctionDeclaration function, List<Value> arguments) {
        for (int i = 0; i < arguments.size(); i++) {
            context.values.push(
                    arguments.get(i),
                    Kernels.representationOf(function.parameters().get(i).type()));
        }
        context.code.visitor.visitMethodInsn(INVOKESTATIC, className, NAME, descriptor(function), false);
    }

    /** Leaves the kernel's result in the result slot, or jumps. */
    static void attempt(MethodContext context, List<Value> parameters, Label otherwise) {
        Bytecode code = context.code;
        String className = context.pool.className;
        FunctionDeclaration function = context.body.declaration;
        List<Value> arguments = new ArrayList<>();
        for (Value parameter : parameters) {
            arguments.add(context.values.guard(
                    parameter,
                    Kernels.assumedType(
                            function.parameters().get(arguments.size()).type()),
                    otherwise));
        }
        code.visitor.visitFieldInsn(GETSTATIC, className, GAVE_UP, "Z");
        code.jump(IFNE, otherwise);
        Label start = new Label();
        Label failed = new Label();
        Label succeeded = new Label();
        code.visitor.visitLabel(start);
        code.local(ALOAD, BodyWriter.CALLER_LOCAL);
        code.pushInt(0);
        call(context, className, function, arguments);
        code.jump(succeeded);
        code.markHandler(failed);
        code.visitor.visitTryCatchBlock(start, failed, failed, Type.getInternalName(FailedGuess.class));
        code.op(POP);
        code.pushBoolean(true);
        code.visitor.visitFieldInsn(PUTSTATIC, className, GAVE_UP, "Z");
        code.jump(otherwise);
        code.mark(succeeded);
        context.values.store(Kernels.representationOf(function.returnType()), context.resultSlot);
    }

    static void write(Body kernel, ConstantPool pool) {
        pool.declareFlag(GAVE_UP);
        Bytecode code = pool.method(ACC_PUBLIC | ACC_STATIC, NAME, descriptor(kernel.declaration));
        code.isFrameless = true;
        List<Value> parameters = new ArrayList<>();
        int local = DEPTH_LOCAL + 1;
        for (ParameterDeclaration parameter : kernel.declaration.parameters()) {
            Representation representation = Kernels.representationOf(parameter.type());
            parameters.add(Value.of(new Slot.InLocal(representation, local), Kernels.assumedType(parameter.type())));
            local += representation.width();
        }
        new KernelWriter(new MethodContext(kernel, code, pool, new Piece(0, kernel.instructions.size()), null, local))
                .write(parameters);
    }

    private void write(List<Value> parameters) {
        for (int i = 0; i < body.locals.size(); i++) {
            if (i < parameters.size()) {
                context.storage.adopt(i, parameters.get(i).slot());
            } else {
                ((Slot.InLocal) context.storage.variable(i)).initialize(code, false);
            }
        }
        context.initializeLocals();
        context.resultSlot.initialize(code, false);
        InstructionEmitter instructions = new InstructionEmitter(context);
        instructions.writePiece();
        if (code.mark(context.exit)) {
            context.resultSlot.load(code);
            code.returnAs(context.resultSlot.representation);
        }
        code.markHandler(instructions.exceptions.uncaught);
        code.op(ATHROW);
        code.end();
    }
}
