package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.ArrayList;
import java.util.List;
import org.jumbophp.compiler.analysis.Call;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Temporary;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.builtin.Adapter;
import org.jumbophp.runtime.engine.DirectCall;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;

/** Calls a built-in's Java method with no frame, where its arguments already have the types that it takes. */
final class BuiltinCallEmitter extends CallSiteEmitter {
    BuiltinCallEmitter(MethodContext context) {
        super(context);
    }

    void tryCall(Instruction at, Call call, Label done) {
        for (FramelessCalls.Candidate candidate : FramelessCalls.of(call.builtin.name)) {
            Type[] parameters = Type.getArgumentTypes(candidate.target().descriptor());
            if (code.isReachable()
                    && mayFit(call, parameters, candidate.widens())
                    && (code.counts || !givesCounted(candidate.target()))) {
                Label next = new Label();
                pushFunctionSite(call.open);
                code.pushFrame();
                code.call(Entry.NAME_SITE_IS_REDIRECTED);
                code.jump(IFNE, next);
                call(at, candidate, parameters, next);
                code.jump(done);
                code.mark(next);
            }
        }
    }

    /** A call of {@code min} or {@code max} by name with two arguments has rules of its own. */
    void tryPair(Instruction at, Call call, Label done) {
        boolean byName = call.exact == null
                && (call.open.opcode == Opcode.INIT_NS_FCALL_BY_NAME
                        || (call.open.opcode == Opcode.INIT_FCALL
                                && !text(call.open.op2).contains("\\")));
        String name = byName ? Names.lower(Names.unqualified(text(call.open.op2))) : "";
        boolean isPair = !call.usesList && call.arguments.size() == 2 && (name.equals("min") || name.equals("max"));
        if (!isPair || !code.isReachable()) {
            return;
        }
        Label redirected = new Label();
        code.storeLine();
        pushCode(call);
        code.instanceOf(Adapter.class);
        code.jump(IFEQ, redirected);
        for (Temporary argument : call.arguments) {
            values.pushBoxed(operands.raw(argument));
        }
        code.pushBoolean(name.equals("min"));
        code.call(Entry.NUMBERS_EXTREME_OF_PAIR);
        operands.setBorrowedResult(at);
        for (Temporary argument : call.arguments) {
            operands.consume(argument.operand());
        }
        code.jump(done);
        code.mark(redirected);
    }

    private static int typeOf(Type parameter, boolean widens) {
        return switch (parameter.getSort()) {
            case Type.LONG -> Types.LONG;
            case Type.DOUBLE -> widens ? Types.NUMBER : Types.DOUBLE;
            case Type.BOOLEAN -> Types.BOOL;
            default ->
                parameter.getClassName().equals(PhpString.class.getName())
                        ? Types.STRING
                        : parameter.getClassName().equals(PhpArray.class.getName()) ? Types.ARRAY : Types.ANY;
        };
    }

    private static boolean givesCounted(DirectCall target) {
        return Types.may(typeOf(Type.getReturnType(target.descriptor()), false), Types.COUNTED);
    }

    private static Representation representationOf(Type type) {
        Representation primitive = Representation.primitiveFor(typeOf(type, false));
        return primitive != null ? primitive : Representation.OBJECT;
    }

    private static boolean mayFit(Call call, Type[] parameters, boolean widens) {
        boolean fits = parameters.length == call.arguments.size();
        for (int i = 0; fits && i < parameters.length; i++) {
            fits = Types.may(call.arguments.get(i).type, typeOf(parameters[i], widens));
        }
        return fits;
    }

    private void call(Instruction at, FramelessCalls.Candidate candidate, Type[] parameters, Label otherwise) {
        List<Value> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.length; i++) {
            int wanted = typeOf(parameters[i], candidate.widens());
            Value given = operands.raw(at.call.arguments.get(i));
            arguments.add(wanted == Types.ANY ? given : values.guard(given, wanted, otherwise));
        }
        DirectCall target = candidate.target();
        if (candidate.test() != null) {
            push(arguments, parameters);
            code.visitor.visitMethodInsn(
                    INVOKESTATIC,
                    target.owner(),
                    candidate.test(),
                    Type.getMethodDescriptor(Type.BOOLEAN_TYPE, parameters),
                    false);
            code.jump(IFEQ, otherwise);
        }
        push(arguments, parameters);
        code.visitor.visitMethodInsn(INVOKESTATIC, target.owner(), target.name(), target.descriptor(), false);
        Type result = Type.getReturnType(target.descriptor());
        if (givesCounted(target)) {
            code.call(Entry.COUNTS_RETAIN);
        }
        operands.setResult(at, representationOf(result));
        for (int i = 0; i < parameters.length; i++) {
            if (arguments.get(i).mayBeCounted()) {
                operands.consume(at.call.arguments.get(i).operand());
            }
        }
    }

    private void push(List<Value> arguments, Type[] parameters) {
        for (int i = 0; i < parameters.length; i++) {
            values.push(arguments.get(i), representationOf(parameters[i]));
            if (parameters[i].getSort() == Type.OBJECT && typeOf(parameters[i], false) != Types.ANY) {
                code.visitor.visitTypeInsn(CHECKCAST, parameters[i].getInternalName());
            }
        }
    }
}
