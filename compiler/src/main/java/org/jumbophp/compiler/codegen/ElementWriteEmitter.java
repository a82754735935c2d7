package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;

import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Opcodes;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Temporary;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.object.WriteMode;
import org.jumbophp.runtime.ops.PlaceUse;
import org.objectweb.asm.Label;

/** Writing to, through and unsetting array elements. */
final class ElementWriteEmitter extends Emitter {
    private final ArithmeticEmitter arithmetic;
    private final ElementReadEmitter reads;

    ElementWriteEmitter(MethodContext context, ArithmeticEmitter arithmetic, ElementReadEmitter reads) {
        super(context);
        this.arithmetic = arithmetic;
        this.reads = reads;
    }

    /** What the shortcuts work on, or null when the container is of a kind that they never handle. */
    private @Nullable Value shortcutContainer(Instruction at) {
        boolean isLink = at.op1.isTemporary() && at.type1 == Types.INTERNAL;
        if (!body.isWorthSpeeding(at) || !(isLink || (at.op1.isCv() && Types.may(at.type1, Types.ARRAY)))) {
            return null;
        }
        if (isLink || !Types.may(at.type1, Types.REFERENCE)) {
            return operands.raw(at.op1, at.type1);
        }
        operands.slot(at.op1).load(code);
        code.call(Entry.VARIABLES_TAG_BEHIND);
        return values.spill(Types.ANY);
    }

    /** The container for the full operations; see ElementWrites. */
    private Value container(Instruction at) {
        code.storeLine();
        WriteMode mode = Opcodes.writeMode(at.opcode);
        if (at.op1.isUnused()) {
            return operands.readObject(at.op1, 0, false);
        } else if (!at.op1.isCv()) {
            return temporaryContainer(at);
        }
        Value raw = operands.raw(at.op1, at.type1);
        if (mode != WriteMode.WRITE) {
            operands.checkDefined(at.op1, raw);
        }
        if (raw.slot() instanceof Slot.InCell cell) {
            return Value.of(cell.holder, Types.INTERNAL);
        }
        values.pushBoxed(raw);
        code.pushEnum(mode);
        code.call(Entry.ELEMENT_WRITES_PREPARE);
        operands.setVariable(at.op1);
        return operands.raw(at.op1, body.local(at.op1).type);
    }

    private Value temporaryContainer(Instruction at) {
        if (at.type1 == Types.INTERNAL) {
            return operands.raw(at.op1, at.type1);
        }
        operands.takeRaw(at.op1, at.type1);
        if (at.opcode == Opcode.FETCH_LIST_W) {
            code.pushText("Attempting to set reference to non referenceable value");
            code.call(Entry.PLACES_DEMAND_REFERENCE);
            operands.slot(at.op1).store(code);
            return operands.raw(at.op1, Types.REFERENCE);
        }
        code.call(Entry.VARIABLE_TEMPORARY);
        return values.spill(Types.INTERNAL);
    }

    private void finishWrite(Instruction at) {
        operands.consume(at.data);
        operands.consume(at.op2);
        if (at.op1.isTemporary()) {
            endChain();
        }
    }

    void assign(Instruction at) {
        Value key = read2(at);
        Value value = readData(at);
        store(at, key, value);
        finishWrite(at);
    }

    private void store(Instruction at, Value key, Value value) {
        Label general = new Label();
        Label done = new Label();
        Value array = key.may(Types.LONG) || at.op2.isUnused() ? shortcutContainer(at) : null;
        if (array != null) {
            tryStore(at, array, key, value, general);
            operands.copyToResult(at, value);
            code.jump(done);
        }
        code.mark(general);
        Value container = container(at);
        boolean mayWriteString = at.op1.isCv() && container.may(Types.STRING) && Types.may(at.type1, Types.STRING);
        if (mayWriteString) {
            values.pushBoxed(container);
            code.call(Entry.ELEMENT_WRITES_LEND_IF_STRING);
            container = values.spill(Types.INTERNAL);
        }
        values.pushBoxed(container);
        values.pushBoxed(key);
        values.pushBoxed(value);
        code.call(Entry.ELEMENT_WRITES_ASSIGN);
        operands.setBorrowedResult(at);
        if (mayWriteString) {
            values.pushBoxed(container);
            code.call(Entry.ELEMENT_WRITES_TAKE_BACK);
            operands.setVariable(at.op1);
        }
        code.mark(done);
    }

    private void tryStore(Instruction at, Value array, Value key, Value value, Label general) {
        Value index = at.op2.isUnused() ? null : values.guard(key, Types.LONG, general);
        values.pushTag(array);
        if (index != null) {
            values.pushLong(index);
        }
        if (index == null || value.may(Types.NUMBER)) {
            values.pushPair(value);
            code.call(index == null ? Entry.ARRAY_SHORTCUTS_APPEND : Entry.ARRAY_SHORTCUTS_STORE);
        } else {
            values.pushBoxed(value);
            code.call(Entry.ARRAY_SHORTCUTS_STORE_VALUE);
        }
        code.jump(IFEQ, general);
    }

    void update(Instruction at) {
        Value key = read2(at);
        Value operand = readData(at);
        Label general = new Label();
        Label done = new Label();
        boolean numeric = at.operator() != Opcode.CONCAT && key.may(Types.LONG) && operand.may(Types.NUMBER);
        Value array = numeric && at.loopDepth > 0 ? shortcutContainer(at) : null;
        if (array != null) {
            Slot old = values.scratch(Representation.PAIR);
            Value number = values.guard(operand, Types.NUMBER, general);
            reads.readUnboxed(array, key, Entry.ARRAY_SHORTCUTS_HAS_WRITABLE_UNBOXED, old, general);
            Value updated = arithmetic.computeAside(at, at.operator(), Value.of(old, Types.NUMBER), number);
            values.pushTag(array);
            values.pushLong(key.narrowed(Types.LONG));
            values.pushPair(updated);
            code.call(Entry.ELEMENT_WRITES_REPLACE_UNBOXED);
            operands.copyToResult(at, updated);
            code.jump(done);
        }
        code.mark(general);
        values.pushBoxed(container(at));
        values.pushBoxed(key);
        code.pushEnum(ArithmeticEmitter.operatorOf(at.operator()));
        values.pushBoxed(operand);
        code.call(Entry.ELEMENT_WRITES_UPDATE);
        operands.setResult(at, Representation.OBJECT);
        if (!at.op1.isTemporary()) {
            endChain();
        }
        code.mark(done);
        finishWrite(at);
    }

    void fetchPlace(Instruction at) {
        if (at.op1.isConstant() || at.op1.kind() == Operand.Kind.TMP) {
            throwError("Cannot use temporary expression in write context");
            return;
        }
        Value key = read2(at);
        Temporary link = body.temporary(at.result);
        PlaceUse use = Opcodes.useOf(link);
        Label general = new Label();
        Label done = new Label();
        Value array = use == PlaceUse.ARRAY && !at.op2.isUnused() ? shortcutContainer(at) : null;
        if (array != null) {
            values.pushTag(array);
            reads.pushPeek(array, key);
            code.op(DUP);
            operands.slot(at.result).store(code);
            code.call(Entry.ARRAY_SHORTCUTS_IS_WRITABLE_NESTED);
            code.jump(IFNE, done);
        }
        code.mark(general);
        Value container = container(at);
        if (use == PlaceUse.ASSIGNMENT && link.consumer.opcode == Opcode.ASSIGN_REF) {
            values.pushBoxed(container);
            values.pushBoxed(key);
            code.call(Entry.ELEMENT_WRITES_PLACE_TO_BIND);
        } else {
            values.pushBoxed(container);
            values.pushBoxed(key);
            code.pushEnum(Opcodes.writeMode(at.opcode));
            code.pushEnum(use);
            code.call(Entry.ELEMENT_WRITES_PLACE);
        }
        setLink(at);
        code.mark(done);
        operands.consume(at.op2);
    }

    void unset(Instruction at) {
        Value container = container(at);
        Value key = read2(at);
        values.pushBoxed(container);
        values.pushBoxed(key);
        code.call(Entry.ELEMENT_WRITES_UNSET);
        finishWrite(at);
    }
}
