package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.L2I;

import java.util.TreeMap;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.engine.ResumableCode;
import org.jumbophp.runtime.ops.Statements;
import org.jumbophp.runtime.value.PhpArray;
import org.objectweb.asm.Label;

/** Jumps, switches and {@code foreach}. */
final class ControlEmitter extends Emitter {
    private final VariableEmitter variables;

    ControlEmitter(MethodContext context, VariableEmitter variables) {
        super(context);
        this.variables = variables;
    }

    private Label target(Instruction at) {
        return context.labelOf(at.target);
    }

    void jumpOnTruth(Instruction at) {
        Value value = read1(at);
        boolean jumpsIfTrue = at.opcode == Opcode.JMPNZ || at.opcode == Opcode.JMPNZ_EX;
        Label next = new Label();
        if (at.result.isUnused() && values.isProbablyBool(value) && !operands.hasKeeper(at.op1)) {
            values.jumpIfIs(value, jumpsIfTrue, target(at));
            values.jumpIfIs(value, !jumpsIfTrue, next);
        }
        values.pushTruth(value);
        operands.consume(at.op1);
        if (!at.result.isUnused()) {
            code.op(DUP);
            operands.setResult(at, Representation.BOOLEAN);
        }
        code.jump(jumpsIfTrue ? IFNE : IFEQ, target(at));
        code.mark(next);
    }

    /** {@code ?:} and {@code ??}. */
    void keepIfSet(Instruction at) {
        Label unset = new Label();
        Value value = at.opcode == Opcode.COALESCE ? operands.readQuietly(at.op1, at.type1) : read1(at);
        if (at.opcode == Opcode.COALESCE) {
            values.pushTag(value);
            code.jump(IFNULL, unset);
        } else {
            values.pushTruth(value);
            code.jump(IFEQ, unset);
        }
        operands.move(at.op1, value.only(Types.NULL) ? value : value.narrowed(~Types.NULL), at.result);
        code.jump(target(at));
        code.mark(unset);
        operands.consume(at.op1);
    }

    void jumpIfNull(Instruction at) {
        Label present = new Label();
        values.pushTag(operands.readQuietly(at.op1, at.type1));
        code.jump(IFNONNULL, present);
        if (!at.has(Op.IS_EMPTY | Op.IS_ISSET | Op.IMPLICIT)) {
            operands.checkDefined(at.op1, operands.raw(at.op1, at.type1));
        }
        operands.consume(at.op1);
        operands.copyToResult(at, Value.literal(at.has(Op.IS_EMPTY | Op.IS_ISSET) ? at.has(Op.IS_EMPTY) : null));
        code.jump(target(at));
        code.mark(present);
    }

    void skipAssertion(Instruction at) {
        Label enabled = new Label();
        code.pushFrame();
        code.call(Entry.STATEMENTS_ASSERTIONS_ENABLED);
        code.jump(IFNE, enabled);
        operands.copyToResult(at, Value.literal(true));
        code.jump(target(at));
        code.mark(enabled);
    }

    /** SWITCH_LONG, SWITCH_STRING and MATCH. A switch leaves a value of another type to the comparisons that follow. */
    void jumpTable(Instruction at) {
        boolean isMatch = at.opcode == Opcode.MATCH;
        Value subject = isMatch ? read1(at) : operands.readQuietly(at.op1, at.type1);
        Label otherType = isMatch ? target(at) : new Label();
        int keyTypes =
                isMatch ? Types.LONG | Types.STRING : at.opcode == Opcode.SWITCH_LONG ? Types.LONG : Types.STRING;
        Value key = values.guard(subject, keyTypes, otherType);
        if (code.isReachable()) {
            dispatch(at, key, (PhpArray) at.op2.value());
        }
        if (!isMatch) {
            code.mark(otherType);
        }
    }

    private void dispatch(Instruction at, Value key, PhpArray table) {
        boolean viaActivation = context.heap != null && at.cases.size() > HeapPlan.MAX_INLINE_CASES;
        PhpArray indexes = new PhpArray();
        TreeMap<Integer, Label> byKey = new TreeMap<>();
        TreeMap<Integer, Label> byIndex = new TreeMap<>();
        for (int position = table.first(); position >= 0; position = table.next(position)) {
            Instruction target = at.cases.get(indexes.size());
            indexes.put(table.keyAt(position), (long) target.index);
            if (!viaActivation) {
                byIndex.put(target.index, context.labelOf(target));
            }
            if (!viaActivation
                    && table.keyAt(position) instanceof Long number
                    && Statements.switchKey(number) != Integer.MIN_VALUE) {
                byKey.put(number.intValue(), context.labelOf(target));
            }
        }
        if (byKey.size() == table.size()) {
            values.pushLong(values.guard(key, Types.LONG, target(at)));
            code.call(Entry.STATEMENTS_SWITCH_KEY);
            code.lookup(byKey, target(at));
            return;
        }
        pool.pushLiteral(code, indexes);
        values.pushBoxed(key);
        code.call(Entry.STATEMENTS_JUMP_TARGET);
        if (viaActivation) {
            Slot index = values.scratch(Representation.BOOLEAN);
            index.store(code);
            index.load(code);
            code.jump(IFLT, target(at));
            index.load(code);
            context.leavePiece(ResumableCode.CONTINUE);
        } else {
            code.lookup(byIndex, target(at));
        }
    }

    void startLoop(Instruction at) {
        Slot state = operands.slot(at.result);
        if (at.opcode == Opcode.FE_RESET_RW) {
            operands.checkDefined(at.op1, operands.raw(at.op1, at.type1));
            code.storeLine();
            if (at.op1.isCv()) {
                values.pushBoxed(operands.raw(at.op1, at.type1));
                code.call(Entry.LOOPS_REFERENCE_IF_ITERABLE);
                operands.setVariable(at.op1);
            }
            code.pushFrame();
            operands.takeRaw(at.op1, at.op1.isCv() ? body.local(at.op1).type : at.type1);
            code.call(Entry.REFERENCE_MAKE);
            code.call(Entry.LOOPS_START_BY_REFERENCE);
            state.store(code);
        } else {
            Value subject = read1(at);
            Label other = new Label();
            Label started = new Label();
            if (subject.only(Types.ARRAY) || (code.favorsSpeed && operands.isOwned(at.op1))) {
                operands.move(at.op1, values.guard(subject, Types.ARRAY, other), at.result);
                code.jump(started);
            }
            if (code.mark(other)) {
                code.storeLine();
                values.pushBoxed(subject);
                code.pushFrame();
                code.call(Entry.LOOPS_START);
                state.store(code);
                operands.consume(at.op1);
            }
            code.mark(started);
            code.pushLong(-1);
            state.storeBits(code);
        }
        state.load(code);
        code.jump(IFNULL, target(at));
    }

    void nextByValue(Instruction at) {
        Slot state = operands.slot(at.op1);
        Slot element = values.scratch(
                operands.slot(at.op2).representation == Representation.PAIR
                        ? Representation.PAIR
                        : Representation.OBJECT);
        Label iterator = new Label();
        Label fetched = new Label();
        values.guard(operands.raw(at.op1, at.type1), Types.ARRAY, iterator);
        state.load(code);
        state.loadBits(code);
        code.call(Entry.LOOPS_NEXT);
        code.op(DUP2);
        state.storeBits(code);
        code.op(L2I);
        code.jump(IFLT, target(at));
        fetchFromArray(state, element, Entry.LOOPS_VALUE_AT, Entry.LOOPS_TAG_AT, Entry.LOOPS_BITS_AT);
        if (!at.result.isUnused()) {
            fetchFromArray(
                    state,
                    operands.slot(at.result),
                    Entry.LOOPS_KEY_AT,
                    Entry.LOOPS_KEY_TAG_AT,
                    Entry.LOOPS_KEY_BITS_AT);
        }
        code.jump(fetched);
        if (code.mark(iterator)) {
            fetchFromIterator(at, state, element, Entry.LOOPS_CURRENT);
        }
        code.mark(fetched);
        values.retain(Value.of(element, Types.ANY));
        if (at.op2.isCv()) {
            variables.assign(at.op2, at.type2, Operand.UNUSED, Value.of(element, Types.ANY));
        } else {
            values.copy(Value.of(element, Types.ANY), operands.slot(at.op2));
        }
    }

    private void fetchFromArray(Slot state, Slot destination, Entry boxed, Entry tag, Entry bits) {
        boolean paired = destination.representation == Representation.PAIR;
        state.load(code);
        state.loadBits(code);
        code.call(paired ? tag : boxed);
        destination.store(code);
        if (paired) {
            state.load(code);
            state.loadBits(code);
            destination.load(code);
            code.call(bits);
            destination.storeBits(code);
        }
    }

    /** Leaves the element borrowed from the iterator. */
    private void fetchFromIterator(Instruction at, Slot state, Slot element, Entry current) {
        code.storeLine();
        state.load(code);
        code.pushFrame();
        code.call(Entry.LOOPS_ADVANCE);
        code.jump(IFEQ, target(at));
        state.load(code);
        code.call(current);
        values.store(Representation.OBJECT, element);
        if (!at.result.isUnused()) {
            state.load(code);
            code.call(Entry.LOOPS_KEY);
            operands.setResult(at, Representation.OBJECT);
        }
    }

    void nextByReference(Instruction at) {
        Slot element = values.scratch(Representation.OBJECT);
        fetchFromIterator(at, operands.slot(at.op1), element, Entry.LOOPS_CURRENT_RAW);
        element.load(code);
        code.call(Entry.COUNTS_RETAIN);
        code.call(Entry.REFERENCE_MAKE);
        if (at.op2.isCv()) {
            variables.rebind(at.op2, at.type2);
        } else {
            operands.slot(at.op2).store(code);
        }
    }
}
