package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;

import org.jumbophp.compiler.analysis.Call;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.engine.ArgumentList;
import org.objectweb.asm.Label;

/** The SEND ops. Each leaves an argument, with a count, in its temporary or in the call's ArgumentList. */
final class ArgumentEmitter extends CallSiteEmitter {
    ArgumentEmitter(MethodContext context) {
        super(context);
    }

    private void pushPosition(Instruction at) {
        if (at.op2.isConstant()) {
            code.storeLine();
            pushCode(at.call);
            pool.pushLiteral(code, at.op2.value());
            code.call(Entry.ARGUMENT_LIST_POSITION_OF);
        } else {
            code.pushInt(at.op2.number() - 1);
        }
    }

    void jumpIfByReference(Instruction at, Label target) {
        Label byValue = new Label();
        skipUnlessReferencesAreTaken(at, byValue);
        pushCode(at.call);
        pushPosition(at);
        code.call(Entry.CODE_TAKES_REFERENCE);
        code.jump(IFNE, target);
        code.mark(byValue);
    }

    private void skipUnlessReferencesAreTaken(Instruction at, Label target) {
        if (code.favorsSpeed && !at.op2.isConstant()) {
            pushCode(at.call);
            code.get(Entry.CODE_TAKES_REFERENCES);
            code.jump(IFEQ, target);
        }
    }

    private void pushList(Call call) {
        values.pushBoxed(operands.raw(call.arguments.get(0)));
        code.cast(ArgumentList.class);
    }

    void send(Instruction at) {
        switch (at.opcode) {
            case SEND_REF -> sendReference(at);
            case SEND_VAR_EX -> {
                Label byReference = new Label();
                Label done = new Label();
                jumpIfByReference(at, byReference);
                sendValue(at);
                code.jump(done);
                code.mark(byReference);
                sendReference(at);
                code.mark(done);
            }
            case SEND_VAL_EX -> {
                Label plain = new Label();
                code.storeLine();
                skipUnlessReferencesAreTaken(at, plain);
                pushCode(at.call);
                pushSelf(at.call);
                pushPosition(at);
                code.call(Entry.CALLS_CHECK_TAKES_VALUE);
                code.mark(plain);
                sendValue(at);
            }
            case SEND_VAR_NO_REF, SEND_VAR_NO_REF_EX ->
                sendConverted(at, operands.raw(at.op1, at.type1), Entry.CALLS_PASS_RESULT);
            case SEND_USER -> sendConverted(at, read1(at), Entry.CALLS_PASS_FOR_USER);
            case SEND_UNPACK, SEND_ARRAY -> unpack(at);
            default -> sendValue(at);
        }
    }

    private void sendValue(Instruction at) {
        Value value = read1(at);
        if (at.call.usesList) {
            addToList(at, value);
            operands.consume(at.op1);
        } else {
            operands.move(at.op1, value, at.result);
        }
    }

    private void sendReference(Instruction at) {
        operands.takeReference(at.op1, at.type1);
        sendOwned(at);
    }

    private void sendConverted(Instruction at, Value value, Entry conversion) {
        code.storeLine();
        values.pushBoxed(value);
        pushCode(at.call);
        pushSelf(at.call);
        pushPosition(at);
        code.call(conversion);
        if (conversion == Entry.CALLS_PASS_RESULT) {
            operands.clear(at.op1);
        }
        sendOwned(at);
        operands.consume(at.op1);
    }

    /** Sends the object on the stack, which comes with a count. */
    private void sendOwned(Instruction at) {
        if (at.call.usesList) {
            code.call(Entry.COUNTS_DISOWN);
            addToList(at, values.spill(Types.ANY_OR_REFERENCE));
        } else {
            operands.setResult(at, Representation.OBJECT);
        }
    }

    private void addToList(Instruction at, Value value) {
        code.storeLine();
        pushList(at.call);
        if (at.op2.isConstant()) {
            pool.pushLiteral(code, at.op2.value());
        }
        values.pushBoxed(value);
        code.call(at.op2.isConstant() ? Entry.ARGUMENT_LIST_ADD_NAMED : Entry.ARGUMENT_LIST_ADD);
    }

    private void unpack(Instruction at) {
        if (at.opcode == Opcode.SEND_UNPACK && at.op1.isCv() && Types.may(at.type1, Types.ARRAY)) {
            values.pushBoxed(operands.raw(at.op1, at.type1));
            pushList(at.call);
            code.call(Entry.CALLS_SEPARATE_FOR_UNPACKING);
            operands.setVariable(at.op1);
        }
        Value value = read1(at);
        code.storeLine();
        pushList(at.call);
        values.pushBoxed(value);
        code.call(at.opcode == Opcode.SEND_UNPACK ? Entry.ARGUMENT_LIST_UNPACK : Entry.ARGUMENT_LIST_ADD_USER_ARRAY);
        operands.consumeAll(at);
    }
}
