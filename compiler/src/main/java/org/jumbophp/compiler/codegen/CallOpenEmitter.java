package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.POP;

import java.util.List;
import org.jumbophp.compiler.analysis.Call;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.JvmNames;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.PhpString;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;

/** The INIT ops and NEW: finds the code to call, and what it gets as {@code self}. */
final class CallOpenEmitter extends CallSiteEmitter {
    CallOpenEmitter(MethodContext context) {
        super(context);
    }

    void open(Instruction at) {
        Call call = at.call;
        if ((call.exact == null && call.builtin == null) || call.hasReceiver()) {
            resolve(at, call);
        }
        if (call.usesList) {
            pushCode(call);
            pushSelf(call);
            code.call(Entry.ARGUMENT_LIST_OPEN);
            operands.slot(call.arguments.get(0).operand()).store(code);
        }
    }

    private void storeCode(Call call) {
        operands.slot(call.code.operand()).store(code);
    }

    private void storeSelf(Call call) {
        operands.slot(call.self.operand()).store(code);
    }

    private void resolve(Instruction at, Call call) {
        switch (at.opcode) {
            case NEW -> instantiate(at, call);
            case INIT_METHOD_CALL -> method(at, call);
            case INIT_STATIC_METHOD_CALL -> staticMethod(at, call);
            case INIT_DYNAMIC_CALL, INIT_USER_CALL -> callable(at, call);
            case INIT_PARENT_PROPERTY_HOOK_CALL -> {
                code.storeLine();
                code.pushFrame();
                code.pushText(text(at.op1));
                code.pushBoolean(at.op2.number() != 0);
                code.call(Entry.CALLS_PARENT_HOOK);
                storeCode(call);
                code.pushSelf();
                storeSelf(call);
            }
            default -> {
                code.storeLine();
                pushFunctionSite(at);
                code.pushFrame();
                code.call(Entry.NAME_SITE_FUNCTION);
                storeCode(call);
            }
        }
    }

    private void pushSelector(Call call, String kind, Value name) {
        Instruction close = call.close;
        boolean takesAsItIs = close.opcode == Opcode.CALLABLE_CONVERT
                || (!close.result.isUnused() && Types.may(body.temporary(close.result).type, Types.REFERENCE));
        int flags = takesAsItIs ? 0 : close.result.isUnused() ? Selector.DISCARDS_RESULT : Selector.WANTS_VALUE;
        if (name.literal() instanceof PhpString literal) {
            pool.pushMemberSelector(code, kind, literal.toString(), flags);
        } else {
            values.pushBoxed(name);
            pool.pushMemberSelector(code, "computed " + kind, "", flags);
            code.call(Entry.CALLS_METHOD_NAME);
        }
    }

    /** Skips the lookup for an object of exactly the class that declares a guessed method. */
    private void tryGuesses(Instruction at, Value receiver, Label found) {
        for (FunctionDeclaration guess : at.call.guesses) {
            if (guess.has(Modifiers.PRIVATE) && body.unit.classAt(guess.classIndex()) != body.fixedClass()) {
                return;
            }
        }
        for (FunctionDeclaration guess : body.isWorthSpeeding(at) ? at.call.guesses : List.<FunctionDeclaration>of()) {
            ClassDeclaration owner = body.unit.classAt(guess.classIndex());
            boolean visible = owner == body.fixedClass() || (guess.has(Modifiers.PUBLIC) && !isHiddenByOwn(at, guess));
            if (visible
                    && !guess.has(Modifiers.STATIC)
                    && !owner.has(Modifiers.ABSTRACT)
                    && body.unit.canName(owner, body)) {
                Label next = new Label();
                values.pushTag(receiver);
                code.visitor.visitLdcInsn(Type.getObjectType(internalName(JvmNames.layoutClass(owner))));
                code.call(Entry.CALLS_HAS_LAYOUT);
                code.jump(IFEQ, next);
                pushInstance(guess);
                storeCode(at.call);
                code.jump(found);
                code.mark(next);
            }
        }
    }

    private boolean isHiddenByOwn(Instruction at, FunctionDeclaration guess) {
        for (FunctionDeclaration other : at.call.guesses) {
            if (other != guess && other.has(Modifiers.PRIVATE)) {
                return true;
            }
        }
        return false;
    }

    private void method(Instruction at, Call call) {
        Value receiver = operands.readObject(at.op1, at.type1, false);
        Value name = read2(at);
        if (call.exact != null) {
            requireObject(call, receiver, name);
            keepReceiver(at, receiver);
            return;
        }
        Label found = new Label();
        tryGuesses(at, receiver, found);
        if (code.favorsSpeed && name.isLiteral() && call.guesses.isEmpty()) {
            values.pushTag(receiver);
            pushSelector(call, "method", name);
            code.call(Entry.METHODS_FIND_FIRST);
            code.op(DUP);
            storeCode(call);
            code.jump(IFNONNULL, found);
        }
        code.storeLine();
        values.pushBoxed(receiver);
        pushSelector(call, "method", name);
        code.pushFrame();
        code.call(Entry.METHODS_FIND);
        storeCode(call);
        code.mark(found);
        Label done = new Label();
        if (code.favorsSpeed) {
            Label isStatic = new Label();
            pushCode(call);
            code.get(Entry.CODE_IS_STATIC);
            code.jump(IFNE, isStatic);
            keepReceiver(at, receiver);
            operands.consume(at.op2);
            code.jump(done);
            code.mark(isStatic);
        }
        pushCode(call);
        values.pushTag(receiver);
        code.call(Entry.CODE_SELF_FOR);
        if (call.self.isOwned()) {
            code.call(Entry.COUNTS_RETAIN);
        }
        storeSelf(call);
        operands.consumeAll(at);
        code.mark(done);
    }

    /** The lookup has the error for null. */
    private void requireObject(Call call, Value receiver, Value name) {
        if (!receiver.only(Types.OBJECT)) {
            Label present = new Label();
            values.pushTag(receiver);
            code.jump(IFNONNULL, present);
            code.storeLine();
            code.op(ACONST_NULL);
            pushSelector(call, "method", name);
            code.pushFrame();
            code.call(Entry.METHODS_FIND);
            code.op(POP);
            code.mark(present);
        }
    }

    private void keepReceiver(Instruction at, Value receiver) {
        values.copy(receiver, operands.slot(at.call.self.operand()));
        if (at.call.self.isOwned()) {
            operands.acquire(at.op1, new Value(receiver.slot(), receiver.literal(), Types.OBJECT));
        } else {
            operands.consume(at.op1);
        }
    }

    private void staticMethod(Instruction at, Call call) {
        pushClass(at.op1);
        Value phpClass = values.spill(Types.INTERNAL);
        Value name = read2(at);
        code.storeLine();
        values.pushBoxed(phpClass);
        if (!at.op2.isUnused()) {
            pushSelector(call, "static", name);
        }
        code.pushFrame();
        code.call(at.op2.isUnused() ? Entry.METHODS_FIND_EXPLICIT_CONSTRUCTOR : Entry.METHODS_FIND_STATIC);
        code.op(DUP);
        storeCode(call);
        if (at.op1.isUnused() && body.isInstanceMethod()) {
            code.pushSelf();
            code.call(Entry.CODE_SELF_FOR);
        } else {
            values.pushBoxed(phpClass);
            code.pushBoolean(at.op1.isUnused() && at.op1.number() != Operand.CLASS_STATIC);
            code.pushFrame();
            code.call(Entry.METHODS_STATIC_SELF);
        }
        storeSelf(call);
        operands.consume(at.op2);
    }

    private void callable(Instruction at, Call call) {
        Value callable = read2(at);
        code.storeLine();
        values.pushBoxed(callable);
        if (at.opcode == Opcode.INIT_USER_CALL) {
            code.pushText(text(at.op1));
            code.call(Entry.CALLS_USER_CALLBACK);
        } else {
            pool.pushMemberSelector(code, "computed method", "", 0);
            code.pushFrame();
            code.call(Entry.CALLS_DYNAMIC);
        }
        code.op(DUP);
        code.call(Entry.CALLEE_CODE);
        storeCode(call);
        code.call(Entry.CALLEE_SELF);
        code.call(Entry.COUNTS_RETAIN);
        storeSelf(call);
        operands.consume(at.op2);
    }

    private void instantiate(Instruction at, Call call) {
        code.storeLine();
        if (at.op1.isConstant()) {
            pool.pushSite(code, "new:", text(at.op1), null);
        } else if (isFixedClass(at.op1)) {
            pool.pushScopedSite(code, "new", keyword(at.op1));
        } else {
            pushClass(at.op1);
        }
        code.pushFrame();
        code.call(isFixedClass(at.op1) ? Entry.NAME_SITE_TEMPLATE : Entry.CALLS_TEMPLATE_OF);
        // The factory is called from here, so that the JIT profiles and inlines it for this site alone.
        Value template = values.spill(Types.INTERNAL);
        values.pushBoxed(template);
        values.pushBoxed(template);
        code.call(Entry.OBJECT_TEMPLATE_FACTORY);
        values.pushBoxed(template);

        code.call(Entry.OBJECT_TEMPLATE_PHP_CLASS);
        values.pushBoxed(template);
        code.call(Entry.OBJECT_TEMPLATE_PLAIN_DEFAULTS);
        code.call(Entry.OBJECT_FACTORY_CREATE);
        code.call(Entry.OBJECT_TEMPLATE_FINISH);
        code.op(DUP);
        operands.slot(at.result).store(code);
        Value object = values.spill(Types.OBJECT);
        values.copy(object, operands.slot(call.self.operand()));
        if (call.exact != null) {
            return;
        }
        Label found = new Label();
        tryGuesses(at, object, found);
        values.pushBoxed(object);
        pool.pushMemberSelector(code, "new", "new", 0);
        code.pushFrame();
        code.call(Entry.METHODS_FIND_CONSTRUCTOR);
        storeCode(call);
        code.mark(found);
    }
}
