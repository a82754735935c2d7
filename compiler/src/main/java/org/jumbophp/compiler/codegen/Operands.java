package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import org.jumbophp.compiler.analysis.Body;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Temporary;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.value.Reference;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;

/**
 * Reads and writes an instruction's operands, and keeps their counts right.
 *
 * <p>An emitter reads each operand, does its work, stores its result, and only then consumes its temporaries. So if
 * anything throws on the way, every count is in a slot that the handler drops.
 */
final class Operands {
    private final Body body;
    private final Bytecode code;
    private final Values values;
    private final Storage storage;
    private final boolean resumable;

    Operands(Body body, Bytecode code, Values values, Storage storage, boolean resumable) {
        this.body = body;
        this.code = code;
        this.values = values;
        this.storage = storage;
        this.resumable = resumable;
    }

    Slot slot(Operand operand) {
        return operand.isCv() ? storage.variable(operand.number()) : storage.temporary(body.temporary(operand));
    }

    /** What the operand holds, which may be a Reference. An unused operand is Reference.UNDEFINED. */
    Value raw(Operand operand, int type) {
        if (operand.isUnused() || operand.isConstant()) {
            return Value.literal(operand.isUnused() ? Reference.UNDEFINED : operand.value());
        }
        return Value.of(slot(operand), type);
    }

    Value raw(Temporary temporary) {
        return raw(temporary.operand(), temporary.type);
    }

    /** The borrowed value, after a warning if it is an undefined variable. */
    Value read(Operand operand, int type) {
        return read(operand, type, operand.isCv() && Types.may(type, Types.UNDEFINED));
    }

    Value readQuietly(Operand operand, int type) {
        return read(operand, type, false);
    }

    private Value read(Operand operand, int type, boolean warns) {
        Value raw = raw(operand, type);
        if (raw.isLiteral() || !raw.may(Types.REFERENCE | Types.UNDEFINED)) {
            return raw;
        }
        if (raw.is(Representation.OBJECT)) {
            Label plain = new Label();
            values.pushBoxed(raw);
            if (code.favorsSpeed) {
                code.op(DUP);
                code.instanceOf(Reference.class);
                code.jump(IFEQ, plain);
            }
            if (warns) {
                code.pushText(body.local(operand).name);
                code.pushFrameAndLine();
            }
            code.call(warns ? Entry.VARIABLES_READ_ANY : Entry.REFERENCE_UNWRAP);
            code.mark(plain);
            return values.spill(Types.read(type));
        }
        return dereference(raw, warns ? operand : Operand.UNUSED);
    }

    /** The borrowed value of a PAIR that may be a Reference. */
    Value dereference(Value raw) {
        return dereference(raw, Operand.UNUSED);
    }

    private Value dereference(Value raw, Operand warnedOf) {
        Slot copy = values.scratch(Representation.PAIR);
        Label plain = new Label();
        raw.slot().loadBits(code);
        copy.storeBits(code);
        raw.slot().load(code);
        copy.store(code);
        copy.load(code);
        code.instanceOf(Reference.class);
        code.jump(IFEQ, plain);
        checkDefined(warnedOf, Value.of(copy, raw.type()));
        copy.load(code);
        code.cast(Reference.class);
        code.op(DUP);
        code.get(Entry.REFERENCE_BITS);
        copy.storeBits(code);
        code.get(Entry.REFERENCE_VALUE);
        copy.store(code);
        code.mark(plain);
        return Value.of(copy, Types.read(raw.type()));
    }

    /** Like {@link #read}, except that a variable which may be undefined is read by a runtime method, given its name. */
    Value readWith(Entry reader, Operand operand, int type) {
        if (!operand.isCv() || !Types.may(type, Types.UNDEFINED)) {
            return read(operand, type);
        }
        code.storeLine();
        values.pushBoxed(raw(operand, type));
        code.pushText(body.local(operand).name);
        code.call(reader);
        return values.spill(Types.ANY);
    }

    void checkDefined(Operand operand, Value raw) {
        if (operand.isCv() && raw.may(Types.UNDEFINED)) {
            code.storeLine();
            values.pushTag(raw);
            code.pushText(body.local(operand).name);
            code.call(Entry.VARIABLES_CHECK_DEFINED);
        }
    }

    boolean isOwned(Operand operand) {
        return code.counts && operand.isTemporary() && body.temporary(operand).isOwned();
    }

    /** Marks a temporary's storage as holding no count. */
    void clear(Operand operand) {
        if (isOwned(operand)) {
            code.op(ACONST_NULL);
            slot(operand).store(code);
        }
    }

    /** Releases a temporary that has been used. */
    void consume(Operand operand) {
        if (isOwned(operand)) {
            slot(operand).load(code);
            clear(operand);
            values.release(Values.Release.TEMPORARY, body.temporary(operand).type);
        }
        consumeKeeper(operand);
    }

    boolean hasKeeper(Operand operand) {
        return code.counts && operand.isTemporary() && body.temporary(operand).keeper != null;
    }

    void consumeKeeper(Operand operand) {
        if (hasKeeper(operand)) {
            consume(body.temporary(operand).keeper.operand());
        }
    }

    /** Releases all the operands of an instruction that does not keep them. */
    void consumeAll(Instruction at) {
        consume(at.data);
        consume(at.op2);
        if (!at.has(Opcode.Effect.KEEPS_OP1)) {
            consume(at.op1);
        }
    }

    /**
     * Gets a count on the value that was read from an operand: the temporary's own, or a new one. The value must be on the
     * stack or stored already, since the temporary may be cleared.
     */
    void acquire(Operand operand, Value value) {
        if (isOwned(operand) && value.slot() == slot(operand)) {
            clear(operand);
        } else {
            values.retain(value);
            consume(operand);
        }
    }

    /** Pushes an operand's value, boxed, with a count. */
    void take(Operand operand, int type) {
        Value value = read(operand, type);
        values.pushBoxed(value);
        acquire(operand, value);
    }

    /** Copies an operand's value to a temporary, with a count. */
    void move(Operand operand, Value value, Operand destination) {
        values.copy(value, slot(destination));
        acquire(operand, value);
    }

    /** Turns a variable into a reference, or takes the one in a temporary, and pushes it with a count. */
    void takeReference(Operand operand, int type) {
        if (operand.isCv()) {
            pushReferenceTo(operand, type);
            code.call(Entry.COUNTS_RETAIN);
        } else {
            takeRaw(operand, type);
            code.call(Entry.REFERENCE_MAKE);
        }
    }

    void pushReferenceTo(Operand variable, int type) {
        values.pushBoxed(raw(variable, type));
        code.call(Entry.REFERENCE_MAKE);
        code.op(DUP);
        slot(variable).store(code);
        variableChanged(variable, Types.ANY_OR_REFERENCE);
    }

    void takeRaw(Operand operand, int type) {
        Value raw = raw(operand, type);
        values.pushBoxed(raw);
        acquire(operand, raw);
    }

    /** Stores the value on the stack, which comes with a count, as the result. */
    void setResult(Instruction at, Representation onStack) {
        if (!at.result.isUnused()) {
            values.store(onStack, slot(at.result));
        } else if (onStack.isPrimitive()) {
            code.op(onStack.width() == 2 ? POP2 : POP);
        } else {
            values.release(Values.Release.TEMPORARY, Types.COUNTED);
        }
    }

    /** The same for an object on the stack that comes with no count. */
    void setBorrowedResult(Instruction at) {
        if (at.result.isUnused()) {
            code.op(POP);
            return;
        }
        if (isOwned(at.result)) {
            values.retainTop(body.temporary(at.result).type);
        }
        values.store(Representation.OBJECT, slot(at.result));
    }

    void copyToResult(Instruction at, Value borrowed) {
        if (!at.result.isUnused()) {
            values.copy(borrowed, slot(at.result));
            if (isOwned(at.result)) {
                values.retain(borrowed);
            }
        }
    }

    /** Replaces what a variable holds with the object on the stack, with no counting. */
    void setVariable(Operand variable) {
        values.store(Representation.OBJECT, slot(variable));
        variableChanged(variable, body.local(variable).type);
    }

    /** Keeps the frame's copy of a parameter current, for backtraces and {@code func_get_args}. */
    void variableChanged(Operand variable, int type) {
        FunctionDeclaration function = body.declaration;
        int index = variable.number();
        if (resumable
                || body.isKernel
                || !code.counts
                || index >= function.parameters().size() - (function.isVariadic() ? 1 : 0)) {
            return;
        }
        Value value = raw(variable, type);
        if (index < function.requiredCount()
                && Code.arityOf(function) != Code.TAKES_ARRAY
                && !value.may(Types.UNDEFINED)) {
            storeArgument(index, value);
        } else {
            code.pushFrame();
            code.pushInt(index);
            values.pushBoxed(value);
            code.call(Entry.FRAME_UPDATE_ARGUMENT);
        }
    }

    void storeArgument(int index, Value value) {
        String frame = Type.getInternalName(Frame.class);
        code.pushFrame();
        if (value.is(Representation.OBJECT)) {
            values.pushBoxed(value);
        } else {
            values.pushTag(value);
        }
        code.visitor.visitFieldInsn(PUTFIELD, frame, "argument" + index, "Ljava/lang/Object;");
        if (value.may(Types.NUMBER) && !value.is(Representation.OBJECT)) {
            code.pushFrame();
            values.pushBits(value);
            code.visitor.visitFieldInsn(PUTFIELD, frame, "bits" + index, "J");
        }
    }

    /** The value of {@code $this}, or of any other operand. */
    Value readObject(Operand operand, int type, boolean quietly) {
        if (operand.isUnused()) {
            if (body.isInstanceMethod()) {
                return Value.of(new Slot.InLocal(Representation.OBJECT, code.selfLocal), Types.OBJECT);
            }
            code.storeLine();
            code.pushFrame();
            code.call(Entry.VARIABLES_REQUIRE_THIS);
            return values.spill(Types.OBJECT);
        }
        return quietly ? readQuietly(operand, type) : read(operand, type);
    }
}
