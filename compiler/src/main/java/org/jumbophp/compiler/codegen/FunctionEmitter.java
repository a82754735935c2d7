package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.POP;

import org.jumbophp.compiler.analysis.Body;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.ResumableCode;
import org.objectweb.asm.Label;

/** Parameters, results, and the suspension points of generators. */
final class FunctionEmitter extends Emitter {
    FunctionEmitter(MethodContext context) {
        super(context);
    }

    void receive(Instruction at) {
        int position = at.result.number();
        ParameterDeclaration parameter = body.declaration.parameters().get(position);
        Value argument = operands.raw(at.result, at.dataType);
        Label done = new Label();
        if (at.opcode == Opcode.RECV_INIT && argument.may(Types.UNDEFINED)) {
            Label passed = new Label();
            values.pushTag(argument);
            code.pushUndefined();
            code.jump(IF_ACMPNE, passed);
            useDefault(at, parameter, done);
            code.mark(passed);
        }
        TypeDeclaration type = parameter.type();
        if (type != null && !type.is(Types.ANY) && !argument.only(type.mask() & Types.ANY)) {
            Label mismatch = new Label();
            if (body.unit.optimizes) {
                guardType(
                        parameter.has(Modifiers.BY_REFERENCE)
                                ? operands.readQuietly(at.result, at.dataType)
                                : argument.narrowed(Types.ANY),
                        type,
                        mismatch);
                code.jump(done);
            }
            code.mark(mismatch);
            code.storeLine();
            code.pushFrame();
            code.pushInt(position);
            values.pushBoxed(argument);
            code.call(Entry.PARAMETERS_VERIFY);
            operands.setVariable(at.result);
        }
        code.mark(done);
    }

    /** The frame goes on showing the argument as not passed. */
    private void useDefault(Instruction at, ParameterDeclaration parameter, Label done) {
        Initializer initializer = parameter.defaultValue();
        if (initializer.isLiteral()) {
            Value literal = Value.literal(initializer.literal());
            values.copy(literal, operands.slot(at.result));
            if (parameter.type() == null || parameter.type().allows(literal.type())) {
                code.jump(done);
            }
        } else {
            code.storeLine();
            code.pushFrame();
            code.pushInt(at.result.number());
            code.call(Entry.PARAMETERS_DEFAULT_VALUE);
            values.store(Representation.OBJECT, operands.slot(at.result));
        }
    }

    void receiveRest(Instruction at) {
        code.storeLine();
        code.pushFrame();
        code.pushInt(at.result.number());
        code.call(Entry.PARAMETERS_COLLECT);
        operands.setVariable(at.result);
    }

    void verifyResult(Instruction at) {
        if (at.op1.isUnused()) {
            code.storeLine();
            code.pushFrame();
            code.pushUndefined();
            code.call(Entry.PARAMETERS_VERIFY_RESULT);
            code.op(POP);
            return;
        }
        Label mismatch = new Label();
        Label done = new Label();
        boolean byReference = body.declaration.has(Modifiers.BY_REFERENCE);
        if (byReference && at.op1.isCv()) {
            operands.pushReferenceTo(at.op1, at.type1);
            code.op(POP);
        }
        Value value = byReference ? operands.raw(at.op1, at.op1.isCv() ? Types.REFERENCE : at.type1) : read1(at);
        if (!byReference && body.unit.optimizes) {
            Value verified = guardType(at.op1, value, body.declaration.returnType(), mismatch);
            if (code.isReachable()) {
                operands.move(at.op1, verified, at.result);
                code.jump(done);
            }
        }
        if (code.mark(mismatch)) {
            code.storeLine();
            code.pushFrame();
            values.pushBoxed(value);
            code.call(Entry.PARAMETERS_VERIFY_RESULT);
            finish(at, Representation.OBJECT);
        }
        code.mark(done);
    }

    void verifyNever() {
        code.storeLine();
        code.pushFrame();
        code.call(Entry.PARAMETERS_NEVER_RETURNED);
        code.op(ATHROW);
    }

    /** A result that the caller does not use is released before the variables are, or in its place among them. */
    private void dropIfUnused(Instruction at, Value value) {
        boolean inLeaf = context.laterStores != null;
        if (at.opcode != Opcode.RETURN
                || !value.mayBeCounted()
                || value.isLiteral()
                || context.resultSlot.representation.isPrimitive()
                || body.declaration.has(Modifiers.SCRIPT | Modifiers.INITIALIZER)
                || (inLeaf && !at.op1.isCv())
                || !dropsAnotherVariable(at)) {
            return;
        }
        Label used = new Label();
        code.pushFrame();
        if (!inLeaf) {
            code.get(Entry.FRAME_PREVIOUS);
        }
        code.call(Entry.FRAME_DISCARDS_RESULT);
        code.jump(IFEQ, used);
        if (inLeaf) {
            code.jump(code.wayOut);
        } else {
            operands.consume(at.op1);
            values.copy(Value.literal(null), context.resultSlot);
            code.jump(context.exit);
        }
        code.mark(used);
    }

    private boolean dropsAnotherVariable(Instruction at) {
        for (int i = at.op1.isCv() ? at.op1.number() + 1 : 0; i < body.locals.size(); i++) {
            if (Types.may(body.locals.get(i).typeAtReturn, Types.COUNTED)) {
                return true;
            }
        }
        return false;
    }

    void returnValue(Instruction at) {
        Value value = read1(at);
        dropIfUnused(at, value);
        if (!context.resultSlot.representation.isPrimitive() || value.may(Types.of(body.declaration.returnType()))) {
            values.copy(value, context.resultSlot);
        }

        if (context.laterStores != null) {
            context.laterStores.write(value);
        }
        boolean movesVariable =
                code.counts && at.op1.isCv() && value.slot() == operands.slot(at.op1) && !body.hasSymbolTable;
        if (movesVariable && value.mayBeCounted()) {
            code.op(ACONST_NULL);
            value.slot().store(code);
        } else {
            operands.acquire(at.op1, value);
        }
        code.jump(context.exit);
    }

    void returnReference(Instruction at) {
        pushReference(at, "Only variable references should be returned by reference");
        context.resultSlot.store(code);
        code.jump(context.exit);
    }

    /** Pushes a reference to op1, with a count, after a notice if op1 is only a value. */
    private void pushReference(Instruction at, String notice) {
        boolean isValue = at.op1.isConstant()
                || at.op1.kind() == Operand.Kind.TMP
                || at.has(Op.RETURNS_VALUE | Op.RETURNS_FUNCTION);
        if (isValue) {
            code.storeLine();
            values.pushBoxed(operands.raw(at.op1, at.type1));
            code.pushText(notice);
            code.call(Entry.PLACES_NOTICE_UNLESS_REFERENCE);
        }
        operands.takeReference(at.op1, at.type1);
    }

    void createGenerator(Instruction at) {

        code.storeLine();
        code.pushFrame();
        context.pushActivation();
        code.pushBoolean(hasFinally());
        code.call(Entry.GENERATOR_CREATE);
        suspend(at);
    }

    private boolean hasFinally() {
        for (Body.Region region : body.regions) {
            if (region.finallyStart() != null) {
                return true;
            }
        }
        return false;
    }

    private void pushGenerator() {
        context.pushActivation();
        code.get(Entry.ACTIVATION_GENERATOR);
    }

    /** A negative position stands for the middle of an instruction. */
    private void suspend(Instruction at) {
        code.pushInt(~at.index);
        context.leavePiece(ResumableCode.SUSPENDED);
        code.markEntry(context.resumePoints.get(~at.index));
    }

    void yieldValue(Instruction at, ExceptionEmitter exceptions) {
        if (at.opcode == Opcode.YIELD && hasFinally()) {
            code.storeLine();
            pushGenerator();
            code.call(Entry.GENERATOR_REQUIRE_OPEN);
        }
        boolean byReference =
                at.opcode == Opcode.YIELD && !at.op1.isUnused() && body.declaration.has(Modifiers.BY_REFERENCE);
        Value value = at.op1.isUnused() ? Value.literal(null) : byReference ? null : read1(at);
        if (byReference) {
            pushReference(at, "Only variable references should be yielded by reference");
            code.call(Entry.COUNTS_DISOWN);
            value = values.spill(Types.REFERENCE);
        }
        Value key = read2(at);
        code.storeLine();
        pushGenerator();
        values.pushBoxed(value);
        if (at.opcode == Opcode.YIELD) {
            values.pushBoxed(key);
        }
        code.call(at.opcode == Opcode.YIELD ? Entry.GENERATOR_YIELD_PAIR : Entry.GENERATOR_YIELD_FROM);
        operands.consumeAll(at);
        suspend(at);
        code.storeLine();
        if (hasFinally()) {
            Label open = new Label();
            pushGenerator();
            code.call(Entry.GENERATOR_IS_CLOSING);
            code.jump(IFEQ, open);
            Label handler = exceptions.skipToFinally(at);
            pushGenerator();
            code.pushBoolean(handler != null);
            code.call(Entry.GENERATOR_CLOSE);
            code.jump(exceptions.inside(handler != null ? handler : exceptions.uncaught));
            code.mark(open);
        }
        pushGenerator();
        code.call(Entry.GENERATOR_RECEIVE);
        operands.setResult(at, Representation.OBJECT);
    }
}
