package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.L2I;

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

    /** An operand for the full operations, which warn of an undefined variable themselves, from its quiet reading. */
    private Value deferred(Operand operand, int type, Value quiet) {
        return operand.isCv() && Types.may(type, Types.UNDEFINED)
                ? operands.readWith(Entry.UNDEFINED_OPERAND_UNLESS_DEFINED, operand, type)
                : quiet;
    }

    /** No shortcut takes a null key, but one would store a null value. */
    private void requireDefinedData(Instruction at, Label general) {
        if (at.data.isCv() && Types.may(at.dataType, Types.UNDEFINED)) {
            values.pushTag(operands.raw(at.data, at.dataType));
            code.pushUndefined();
            code.jump(IF_ACMPEQ, general);
        }
    }

    void assign(Instruction at) {
        store(at, operands.readQuietly(at.op2, at.type2), operands.readQuietly(at.data, at.dataType));
        finishWrite(at);
    }

    private void store(Instruction at, Value key, Value value) {
        Label general = new Label();
        Label done = new Label();
        Value array = shortcutContainer(at);
        if (array != null) {
            requireDefinedData(at, general);
            Label stored = new Label();
            Label map = code.favorsSpeed && !at.op2.isUnused() ? new Label() : general;
            if (at.op2.isUnused() || (key.may(Types.LONG) && (at.loopDepth > 0 || !key.may(Types.STRING)))) {
                tryStore(at, array, at.op2.isUnused() ? null : key, value, map);
                code.jump(stored);
            }
            if (map != general && code.mark(map)) {
                if (at.loopDepth > 0 && key.may(Types.LONG) && !key.is(Representation.OBJECT)) {
                    tryNextKey(at, array, key, value, stored);
                }
                if (!key.may(Types.STRING)) {
                    context.leaveTightLoop(at);
                }
                pushContainerAndKey(array, key);
                values.pushBoxed(value);
                code.call(key.isName() ? Entry.ARRAY_SHORTCUTS_STORE_AT : Entry.ARRAY_SHORTCUTS_STORE);
                code.jump(IFEQ, general);
            } else {
                code.jump(general);
            }
            if (code.mark(stored)) {
                operands.copyToResult(at, value);
                code.jump(done);
            }
        }
        code.mark(general);
        if (code.favorsSpeed && at.op1.isCv() && at.type1 == Types.STRING && key.may(Types.LONG)) {
            tryByte(at, key, value, done);
        }
        context.leaveTightLoop(at);
        Value offset = deferred(at.op2, at.type2, key);
        Value data = deferred(at.data, at.dataType, value);
        Value container = container(at);
        boolean mayWriteString = at.op1.isCv() && container.may(Types.STRING) && Types.may(at.type1, Types.STRING);
        if (mayWriteString) {
            values.pushBoxed(container);
            code.call(Entry.ELEMENT_WRITES_LEND_IF_STRING);
            container = values.spill(Types.INTERNAL);
        }
        values.pushBoxed(container);
        values.pushBoxed(offset);
        values.pushBoxed(data);
        code.call(Entry.ELEMENT_WRITES_ASSIGN);
        operands.setBorrowedResult(at);
        if (mayWriteString) {
            values.pushBoxed(container);
            code.call(Entry.ELEMENT_WRITES_TAKE_BACK);
            operands.setVariable(at.op1);
        }
        code.mark(done);
    }

    /** Lists are often filled by index. */
    private void tryNextKey(Instruction at, Value array, Value key, Value value, Label stored) {
        Label other = new Label();
        pushTarget(array, values.guard(key, Types.LONG, other));
        code.call(Entry.ARRAY_SHORTCUTS_IS_NEXT_POSITION);
        code.jump(IFEQ, other);
        tryStore(at, array, null, value, other);
        code.jump(stored);
        code.mark(other);
    }

    /** A null key stands for the next. */
    private void tryStore(Instruction at, Value array, @Nullable Value key, Value value, Label general) {
        Value index = key == null ? null : values.guard(key, Types.LONG, general);
        Label stored = new Label();
        if (value.may(Types.NUMBER) && (!value.is(Representation.OBJECT) || at.loopDepth > 0)) {
            pushTarget(array, index);
            values.pushPair(value);
            code.call(index == null ? Entry.ARRAY_SHORTCUTS_APPEND_UNBOXED : Entry.ARRAY_SHORTCUTS_STORE_UNBOXED);
            code.jump(IFNE, stored);
        } else if (value.only(Types.BOOL) && index != null && at.loopDepth > 0) {
            pushTarget(array, index);
            values.pushBoxed(value);
            code.call(Entry.ARRAY_SHORTCUTS_STORE_FLAG);
            code.jump(IFNE, stored);
        }
        pushTarget(array, index);
        values.pushBoxed(value);
        code.call(index == null ? Entry.ARRAY_SHORTCUTS_APPEND_TO_LIST : Entry.ARRAY_SHORTCUTS_STORE_IN_LIST);
        code.jump(IFEQ, general);
        values.retain(value);
        code.mark(stored);
    }

    private void pushContainerAndKey(Value array, Value key) {
        values.pushTag(array);
        if (!pool.pushKeySite(code, key)) {
            values.pushPair(key);
        }
    }

    private void pushWritablePosition(Value array, Value key) {
        pushContainerAndKey(array, key);
        code.call(key.isName() ? Entry.ARRAY_SHORTCUTS_WRITABLE_POSITION_AT : Entry.ARRAY_SHORTCUTS_WRITABLE_POSITION);
    }

    /** Replaces one byte of a variable's string. */
    private void tryByte(Instruction at, Value key, Value value, Label done) {
        Label general = new Label();
        requireDefinedData(at, general);
        Value index = values.guard(key, Types.LONG, general);
        values.pushString(operands.raw(at.op1, at.type1));
        values.pushLong(index);
        values.pushTag(value);
        code.call(Entry.ARRAY_SHORTCUTS_WITH_BYTE);
        code.op(DUP);
        Value changed = values.spill(Types.STRING);
        code.jump(IFNULL, general);
        values.pushBoxed(changed);
        operands.setVariable(at.op1);
        operands.copyToResult(at, value);
        code.jump(done);
        code.mark(general);
    }

    private void pushTarget(Value array, @Nullable Value index) {
        values.pushTag(array);
        if (index != null) {
            values.pushLong(index);
        }
    }

    /** A compound assignment to a number or a string that is already there. */
    private void tryUpdate(Instruction at, Value array, Value key, Value operand, Label general) {
        Opcode operator = at.operator();
        int wanted = arithmetic.quietTypes(operator);
        Value right = operator == Opcode.CONCAT
                ? arithmetic.guardOperand(operator, operand, general)
                : values.guard(operand, wanted, general);
        if (!code.isReachable()) {
            return;
        }
        Slot old = values.scratch(Representation.PAIR);
        Slot position = values.scratch(Representation.BOOLEAN);
        boolean mayBeUnboxed = operator != Opcode.CONCAT && key.may(Types.LONG);
        Label boxed = new Label();
        Label loaded = new Label();
        if (mayBeUnboxed) {
            reads.readUnboxed(array, key, Entry.ARRAY_SHORTCUTS_WRITABLE_UNBOXED_TAG, old, boxed);
            values.pushLong(key.narrowed(Types.LONG));
            code.op(L2I);
            position.store(code);
            code.jump(loaded);
        }
        code.mark(boxed);
        pushWritablePosition(array, key);
        code.op(DUP);
        position.store(code);
        code.jump(IFLT, general);
        values.pushTag(array);
        position.load(code);
        code.call(Entry.ARRAY_SHORTCUTS_BOXED_AT);
        values.store(Representation.OBJECT, old);
        code.mark(loaded);
        Value updated =
                arithmetic.computeAside(at, operator, values.guard(Value.of(old, Types.ANY), wanted, general), right);
        Label stored = new Label();
        if (mayBeUnboxed) {
            values.pushTag(array);
            position.load(code);
            code.op(I2L);
            values.pushPair(updated);
            code.call(Entry.ARRAY_SHORTCUTS_STORE_UNBOXED);
            code.jump(IFNE, stored);
        }
        values.pushTag(array);
        position.load(code);
        values.pushPair(updated);
        code.call(Entry.ARRAY_SHORTCUTS_REPLACE_AT);
        code.mark(stored);
        operands.copyToResult(at, updated);
    }

    /** Does the whole of {@code $array[$key]++} as a statement, and jumps past its second instruction. */
    private void tryStep(Instruction at, Instruction step, Value key) {
        boolean fuses = step.index == at.index + 1
                && step.result.isUnused()
                && !at.op2.isUnused()
                && context.piece.contains(step.index + 1);
        Value array = fuses ? shortcutContainer(at) : null;
        if (array == null) {
            return;
        }
        Label boxed = new Label();
        Label stepped = new Label();
        Label general = new Label();
        if (key.may(Types.LONG)) {
            pushTarget(array, values.guard(key, Types.LONG, boxed));
            code.pushInt(Opcodes.stepOf(step.opcode));
            code.call(Entry.ARRAY_SHORTCUTS_STEP_UNBOXED);
            code.jump(IFNE, stepped);
        }
        code.mark(boxed);
        pushWritablePosition(array, key);
        values.pushTag(array);
        code.pushInt(Opcodes.stepOf(step.opcode));
        code.call(Entry.ARRAY_SHORTCUTS_STEP_BOXED);
        code.jump(IFEQ, general);
        code.mark(stepped);
        finishWrite(at);
        code.jump(context.labelOf(body.after(step)));
        code.mark(general);
    }

    void update(Instruction at) {
        Value key = operands.readQuietly(at.op2, at.type2);
        Value operand = operands.readQuietly(at.data, at.dataType);
        Label general = new Label();
        Label done = new Label();
        Value array =
                code.favorsSpeed && at.operator() != Opcode.POW && !at.op2.isUnused() ? shortcutContainer(at) : null;
        if (array != null) {
            requireDefinedData(at, general);
            tryUpdate(at, array, key, operand, general);
            code.jump(done);
        }
        code.mark(general);
        context.leaveTightLoop(at);
        key = deferred(at.op2, at.type2, key);
        operand = deferred(at.data, at.dataType, operand);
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
        Value key = operands.readQuietly(at.op2, at.type2);
        Temporary link = body.temporary(at.result);
        PlaceUse use = Opcodes.useOf(link);
        Label general = new Label();
        Label done = new Label();
        if (use == PlaceUse.INCREMENT) {
            tryStep(at, link.consumer, key);
        }
        Value array = use == PlaceUse.ARRAY && !at.op2.isUnused() ? shortcutContainer(at) : null;
        if (array != null) {
            Value element = reads.peek(array, key, false, general);
            values.pushTag(array);
            values.pushBoxed(element);
            code.op(DUP);
            operands.slot(at.result).store(code);
            code.call(Entry.ARRAY_SHORTCUTS_IS_WRITABLE_NESTED);
            code.jump(IFNE, done);
        }
        code.mark(general);
        context.leaveTightLoop(at);
        key = deferred(at.op2, at.type2, key);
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
