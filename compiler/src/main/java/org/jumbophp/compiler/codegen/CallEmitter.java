package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.analysis.Call;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Kernels;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Signature;
import org.jumbophp.compiler.analysis.Temporary;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.value.Reference;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;

/** The DO ops: a direct call with primitives where the callee is known or guessed, and a virtual one on Code otherwise. */
final class CallEmitter extends CallSiteEmitter {
    private final BuiltinCallEmitter builtins;

    CallEmitter(MethodContext context) {
        super(context);
        builtins = new BuiltinCallEmitter(context);
    }

    static String genericDescriptor(int arity) {
        return "(" + Type.getDescriptor(Frame.class) + "Ljava/lang/Object;".repeat(arity + 1) + ")Ljava/lang/Object;";
    }

    static String bodyDescriptor(Signature signature) {
        StringBuilder descriptor = new StringBuilder("(" + Type.getDescriptor(Frame.class) + "Ljava/lang/Object;");
        for (Representation parameter : signature.parameters()) {
            descriptor.append(parameter.descriptor);
        }
        Representation result = signature.result();
        return descriptor + ")" + (result.isPrimitive() ? result : Representation.OBJECT).descriptor;
    }

    /** With the receiver and arguments on the stack. */
    static void callBody(Bytecode code, String className, Signature signature) {
        code.visitor.visitMethodInsn(INVOKEVIRTUAL, className, FunctionCompiler.BODY, bodyDescriptor(signature), false);
        if (signature.returnsExceptions()) {
            Label returned = new Label();
            code.pushFrame();
            code.get(Entry.FRAME_THROWN);
            code.jump(IFNULL, returned);
            code.pushFrame();
            code.call(Entry.EXCEPTIONS_TAKE);
            code.op(ATHROW);
            code.mark(returned);
        }
    }

    void close(Instruction at) {
        Call call = at.call;
        Label done = new Label();
        if (at.opcode == Opcode.CALLABLE_CONVERT) {
            pushCode(call);
            pushSelf(call);
            code.call(Entry.CALLS_TO_CLOSURE);
            operands.setResult(at, Representation.OBJECT);
        } else if (body.isKernel && call.exact != null) {
            callKernel(at, call);
        } else {
            checkDiscard(at, call);
            if (!call.usesList && body.isWorthSpeeding(at)) {
                tryDirectCalls(at, call, done);
            }
            builtins.tryPair(at, call, done);
            if (code.isReachable()) {
                callGenerically(at, call);
            }
        }
        code.mark(done);
        if (call.open.opcode == Opcode.NEW && !call.createsNoDestructible) {
            pushSelf(call);
            code.call(Entry.OBJECT_TEMPLATE_CONSTRUCTED);
        }
        if (call.usesList) {
            operands.consume(call.arguments.get(0).operand());
        }
        operands.consume(call.self.operand());
    }

    private void callKernel(Instruction at, Call call) {
        List<Value> arguments = new ArrayList<>();
        for (Temporary argument : call.arguments) {
            arguments.add(operands.raw(argument));
        }
        code.pushFrame();
        code.local(ILOAD, KernelWriter.DEPTH_LOCAL);
        code.call(Entry.FAILED_GUESS_DEEPER);
        KernelWriter.call(context, classOf(call.exact), call.exact, arguments);
        operands.setResult(at, Kernels.representationOf(call.exact.returnType()));
    }

    private void checkDiscard(Instruction at, Call call) {
        FunctionDeclaration known = call.builtin != null ? call.builtin.declaration : call.exact;
        if (at.result.isUnused()
                && call.open.opcode != Opcode.NEW
                && !call.usesSelector()
                && (known == null || known.has(Modifiers.NO_DISCARD))) {
            code.storeLine();
            pushCode(call);
            pushSelf(call);
            code.call(Entry.CALLS_CHECK_DISCARDABLE);
        }
    }

    private void tryDirectCalls(Instruction at, Call call, Label done) {
        if (call.builtin != null) {
            builtins.tryCall(at, call, done);
        }
        for (FunctionDeclaration callee : call.exact != null ? List.of(call.exact) : call.guesses) {
            Signature signature = body.unit.signature(callee);
            int passed = call.arguments.size();
            if (!signature.isGeneric()
                    && passed >= callee.requiredCount()
                    && passed <= signature.parameters().size()) {
                Label next = new Label();
                callDirectly(at, callee, signature, next);
                code.jump(done);
                code.mark(next);
            }
        }
    }

    private void callDirectly(Instruction at, FunctionDeclaration callee, Signature signature, Label otherwise) {
        Call call = at.call;
        if (call.exact == null) {
            values.pushBoxed(operands.raw(call.code));
            code.visitor.visitTypeInsn(INSTANCEOF, classOf(callee));
            code.jump(IFEQ, otherwise);
        }
        List<Value> arguments = new ArrayList<>();
        for (int i = 0; i < signature.parameters().size(); i++) {
            Value argument = i < call.arguments.size()
                    ? operands.raw(call.arguments.get(i))
                    : Value.literal(Reference.UNDEFINED);
            arguments.add(values.guardFor(argument, signature.parameters().get(i), otherwise));
        }
        if (!code.isReachable()) {
            return;
        }
        storeLine(at, callee);
        if (call.exact == null) {
            values.pushBoxed(operands.raw(call.code));
            code.visitor.visitTypeInsn(CHECKCAST, classOf(callee));
        } else {
            pushInstance(callee);
        }
        code.pushFrame();
        pushSelf(call);
        for (int i = 0; i < arguments.size(); i++) {
            values.push(arguments.get(i), signature.parameters().get(i));
            if (i < call.arguments.size() && arguments.get(i).mayBeCounted()) {
                operands.clear(call.arguments.get(i).operand());
            }
        }
        callBody(code, classOf(callee), signature);
        setResult(at, signature.result(), callee.has(Modifiers.BY_REFERENCE));
    }

    private void storeLine(Instruction at, @Nullable FunctionDeclaration callee) {
        boolean mayGiveCounted = at.call.builtin == null
                && at.call.open.opcode != Opcode.NEW
                && (callee == null || Types.may(Types.of(callee.returnType()), Types.COUNTED));
        if (at.result.isUnused() && mayGiveCounted) {
            code.storeDiscardingLine();
        } else {
            code.storeLine();
        }
    }

    private void callGenerically(Instruction at, Call call) {
        storeLine(at, call.exact);
        if (call.usesList) {
            values.pushBoxed(operands.raw(call.arguments.get(0)));
            code.pushFrame();
            code.call(Entry.CALLS_CALL_WITH_LIST);
        } else if (call.arguments.size() > Code.MAX_ARITY) {
            callWithArray(call);
        } else {
            pushCode(call);
            code.pushFrame();
            pushSelf(call);
            for (Temporary argument : call.arguments) {
                values.pushBoxed(operands.raw(argument));
                operands.clear(argument.operand());
            }
            int arity = call.arguments.size();
            code.visitor.visitMethodInsn(
                    INVOKEVIRTUAL, Type.getInternalName(Code.class), "call" + arity, genericDescriptor(arity), false);
        }
        FunctionDeclaration known =
                call.builtin != null && !call.mayBeShadowed() ? call.builtin.declaration : call.exact;
        setResult(at, Representation.OBJECT, known == null ? !call.usesSelector() : known.has(Modifiers.BY_REFERENCE));
    }

    private void callWithArray(Call call) {
        pushCode(call);
        code.pushFrame();
        pushSelf(call);
        code.pushInt(call.arguments.size());
        code.visitor.visitTypeInsn(ANEWARRAY, Type.getInternalName(Object.class));
        for (int i = 0; i < call.arguments.size(); i++) {
            code.op(DUP);
            code.pushInt(i);
            values.pushBoxed(operands.raw(call.arguments.get(i)));
            code.op(AASTORE);
            operands.clear(call.arguments.get(i).operand());
        }
        code.call(Entry.CALLS_CALL_WITH_ARRAY);
    }

    private void setResult(Instruction at, Representation onStack, boolean mayBeReference) {
        if (mayBeReference && !at.result.isUnused() && !Types.may(body.temporary(at.result).type, Types.REFERENCE)) {
            code.call(Entry.REFERENCE_CONSUME);
        }
        operands.setResult(at, onStack);
    }
}
