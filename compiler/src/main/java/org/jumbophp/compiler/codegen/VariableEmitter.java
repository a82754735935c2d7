package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.SWAP;

import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Opcodes;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.ResultTypes;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;
import org.objectweb.asm.Label;

/** Assignments, references, and variables that are static, captured, global or reached by name. */
final class VariableEmitter extends Emitter {
    private final ArithmeticEmitter arithmetic;

    VariableEmitter(MethodContext context, ArithmeticEmitter arithmetic) {
        super(context);
        this.arithmetic = arithmetic;
    }

    private void pushPlace(Operand link) {
        operands.slot(link).load(code);
        code.cast(Place.class);
    }

    void assign(Instruction at) {
        Value value = read2(at);
        if (!at.op1.isCv()) {
            code.storeLine();
            pushPlace(at.op1);
            values.pushBoxed(value);
            code.call(Entry.PLACE_ASSIGN);
            operands.setBorrowedResult(at);
            operands.consume(at.op2);
            return;
        }
        boolean plain = !Types.may(at.type1, Types.REFERENCE);
        if (plain) {
            operands.copyToResult(at, value);
        }
        assign(at.op1, at.type1, at.op2, value);
        if (!plain && !at.result.isUnused()) {
            operands.copyToResult(at, operands.readQuietly(at.op1, Types.ANY_OR_REFERENCE));
        }
    }

    /** Assigns the value that was read from an operand. */
    void assign(Operand variable, int oldType, Operand source, Value value) {
        Slot slot = operands.slot(variable);
        Label done = new Label();
        if (Types.may(oldType, Types.REFERENCE)) {
            Label plain = new Label();
            slot.load(code);
            code.call(Entry.VARIABLES_IS_BOUND);
            code.jump(IFEQ, plain);
            code.storeLine();
            slot.load(code);
            values.pushPair(value);
            acquire(source, value);
            code.call(Entry.VARIABLES_ASSIGN_THROUGH);
            code.jump(done);
            code.mark(plain);
        }
        boolean releases = Types.may(oldType, Types.COUNTED);
        if (releases) {
            slot.load(code);
        }
        values.copy(value, slot);
        acquire(source, value);
        operands.variableChanged(variable, value.type());
        if (releases) {
            values.release(Values.Release.FULL, oldType);
        }
        code.mark(done);
    }

    /** An unused source stands for a value that already comes with a count. */
    private void acquire(Operand source, Value value) {
        if (!source.isUnused()) {
            operands.acquire(source, value);
        }
    }

    /** Replaces what a variable holds, reference or not, with the object on the stack, which comes with a count. */
    void rebind(Operand variable, int oldType) {
        boolean releases = Types.may(oldType, Types.COUNTED);
        if (releases) {
            operands.slot(variable).load(code);
            code.op(SWAP);
        }
        operands.setVariable(variable);
        if (releases) {
            values.release(Values.Release.FULL, oldType);
        }
    }

    void update(Instruction at) {
        Value operand = read2(at);
        Opcode operator = at.operator();
        Label done = new Label();
        if (tryInPlace(at, operator, operand, done)) {
            Value place = lend(at);
            pushPlace(place);
            code.pushEnum(ArithmeticEmitter.operatorOf(operator));
            values.pushBoxed(operand);
            code.call(Entry.PLACE_UPDATE);
            giveBack(at, place);
        }
        code.mark(done);
        operands.consume(at.op2);
    }

    /** Computes straight into a variable that holds a number, or a string for {@code .=}. Returns whether other cases remain. */
    private boolean tryInPlace(Instruction at, Opcode operator, Value operand, Label done) {
        if (!at.op1.isCv() || !(body.isWorthSpeeding(at) || at.cannotOverflow)) {
            return true;
        }
        Value raw = operands.raw(at.op1, at.type1);
        Label other = new Label();
        if (raw.may(Types.REFERENCE) && body.local(at.op1).isBound && code.favorsSpeed) {
            Label unbound = new Label();
            values.pushTag(raw);
            code.instanceOf(Reference.class);
            code.jump(IFEQ, unbound);
            values.pushTag(raw);
            code.cast(Reference.class);
            code.op(DUP);
            Slot reference = values.spill(Types.REFERENCE).slot();
            code.get(Entry.REFERENCE_CONSTRAINTS);
            code.jump(IFNONNULL, other);
            computeInPlace(at, operator, Value.of(new Slot.InReference(reference), Types.ANY), operand, other);
            code.jump(done);
            code.mark(unbound);
        }
        computeInPlace(at, operator, raw, operand, other);
        code.jump(done);
        return code.mark(other);
    }

    private void computeInPlace(Instruction at, Opcode operator, Value held, Value operand, Label otherwise) {
        Value old = values.guard(held, ArithmeticEmitter.simpleTypes(operator), otherwise);
        // Converting the operand may run PHP, which could change a variable that other code can reach.
        boolean isShared = held.slot() instanceof Slot.InCell || held.slot() instanceof Slot.InReference;
        Value right = isShared && code.isReachable() ? arithmetic.guardOperand(operator, operand, otherwise) : operand;
        if (!code.isReachable()) {
            return;
        }
        boolean givesOld = Opcodes.isStep(at.opcode) && Opcodes.givesOldValue(at.opcode);
        if (givesOld) {
            operands.copyToResult(at, old);
        }
        arithmetic.compute(at, operator, old, right, held.slot(), false);
        int type = at.cannotOverflow ? Types.LONG : new ResultTypes(body).binary(operator, old.type(), right.type());
        if (!(held.slot() instanceof Slot.InReference)) {
            operands.variableChanged(at.op1, type);
        }
        if (!givesOld) {
            operands.copyToResult(at, Value.of(held.slot(), type));
        }
    }

    void step(Instruction at) {
        int step = Opcodes.stepOf(at.opcode);
        Label done = new Label();
        if (tryInPlace(at, step > 0 ? Opcode.ADD : Opcode.SUB, Value.literal(1L), done)) {
            Value place = lend(at);
            pushPlace(place);
            code.pushInt(step);
            code.pushBoolean(Opcodes.givesOldValue(at.opcode));
            code.call(Entry.PLACE_STEP);
            giveBack(at, place);
        }
        code.mark(done);
    }

    /** A Place for op1: its cell, its fetched link, or a stand-in for its JVM local. */
    private Value lend(Instruction at) {
        Value raw = operands.raw(at.op1, at.type1);
        operands.checkDefined(at.op1, raw);
        code.storeLine();
        if (at.op1.isCv()
                && raw.may(Types.UNDEFINED)
                && (raw.slot() instanceof Slot.InCell || !body.regions.isEmpty())) {
            // The variable exists from here on, even if the operator throws.
            values.pushBoxed(raw);
            code.call(Entry.VARIABLES_DEFINED);
            operands.setVariable(at.op1);
            raw = operands.raw(at.op1, at.type1 | Types.NULL);
        }
        if (!at.op1.isCv()) {
            return raw;
        } else if (raw.slot() instanceof Slot.InCell cell) {
            return Value.of(cell.holder, Types.INTERNAL);
        }
        values.pushBoxed(raw);
        code.call(Entry.ELEMENT_WRITES_LEND);
        return values.spill(Types.INTERNAL);
    }

    private void pushPlace(Value place) {
        values.pushBoxed(place);
        code.cast(Place.class);
    }

    /** With the operation's result on the stack. */
    private void giveBack(Instruction at, Value place) {
        if (at.op1.isCv() && !(operands.slot(at.op1) instanceof Slot.InCell)) {
            pushPlace(place);
            code.call(Entry.PLACE_RAW);
            operands.setVariable(at.op1);
        }
        operands.setResult(at, Representation.OBJECT);
        if (!at.op1.isCv()) {
            endChain();
        }
    }

    /** Makes a variable a reference, or gives what a temporary holds: a reference, or a call's plain result. */
    Value referenceSource(Operand operand, int type) {
        if (!operand.isCv()) {
            return operands.raw(operand, type);
        }
        operands.pushReferenceTo(operand, type);
        return values.spill(Types.REFERENCE);
    }

    void assignReference(Instruction at) {
        Value source = referenceSource(at.op2, at.type2);
        code.storeLine();
        if (at.op1.isCv() && !at.has(Op.RETURNS_FUNCTION)) {
            values.pushBoxed(source);
            code.call(Entry.COUNTS_RETAIN);
            rebind(at.op1, Types.UNKNOWN);
        } else if (at.op1.isCv()) {
            values.pushBoxed(operands.raw(at.op1, at.type1));
            values.pushBoxed(source);
            code.call(Entry.VARIABLES_BIND_RESULT);
            operands.setVariable(at.op1);
            code.call(Entry.DESTRUCTORS_THROW_PENDING);
        } else {
            pushPlace(at.op1);
            values.pushBoxed(source);
            code.call(Entry.PLACE_BIND_RESULT);
        }
        setResultToValueOf(at, source);
        operands.consume(at.op2);
        endChain();
    }

    void setResultToValueOf(Instruction at, Value reference) {
        if (!at.result.isUnused()) {
            values.pushBoxed(reference);
            if (!Types.may(body.temporary(at.result).type, Types.REFERENCE)) {
                code.call(Entry.REFERENCE_UNWRAP);
            }
            operands.setBorrowedResult(at);
        }
    }

    void makeReference(Instruction at) {
        if (at.op1.isTemporary() && body.temporary(at.op1).producer.has(Opcode.Effect.CLOSES_CALL)) {
            // Whatever uses a call's result complains if that is not a reference.
            operands.takeRaw(at.op1, at.type1);
        } else {
            operands.takeReference(at.op1, at.type1);
        }
        operands.setResult(at, Representation.OBJECT);
    }

    void unset(Instruction at) {
        code.pushUndefined();
        rebind(at.op1, at.type1);
    }

    void bindGlobal(Instruction at) {
        pool.pushSite(code, "global:", text(at.op2), null);
        code.pushFrame();
        code.call(Entry.NAME_SITE_GLOBAL);
        rebind(at.op1, Types.UNKNOWN);
    }

    void bindStatic(Instruction at) {
        if (!at.has(Op.BY_REFERENCE) && at.opcode == Opcode.BIND_STATIC) {
            code.pushSelf();
            code.pushInt(at.extended);
            code.call(Entry.VARIABLES_CAPTURED);
            if (code.counts) {
                values.retainTop(Types.ANY);
            }
            rebind(at.op1, at.type1);
            return;
        }
        Label missing = new Label();
        if (at.target != null) {
            code.pushFrame();
            code.pushInt(at.extended);
            code.call(Entry.VARIABLES_HAS_STATIC);
            code.jump(IFEQ, missing);
        }
        Value first = at.target != null ? Value.literal(Reference.UNDEFINED) : read2(at);
        code.pushFrame();
        code.pushInt(at.extended);
        values.pushBoxed(first);
        if (at.target == null) {
            operands.acquire(at.op2, first);
        }
        code.call(Entry.VARIABLES_BIND_STATIC);
        rebind(at.op1, at.type1);
        if (at.target != null) {
            code.jump(context.labelOf(at.target));
            code.mark(missing);
        }
    }

    void capture(Instruction at) {
        Value value = at.has(Op.BY_REFERENCE | Op.IMPLICIT) ? operands.raw(at.op2, at.type2) : read2(at);
        operands.slot(at.op1).load(code);
        code.pushInt(at.extended);
        if (at.has(Op.BY_REFERENCE)) {
            operands.takeReference(at.op2, at.type2);
        } else {
            values.pushBoxed(value);
            code.call(Entry.VARIABLES_CAPTURE_VALUE);
        }
        code.call(Entry.VARIABLES_CAPTURE);
    }

    /** {@code $$name}, and a global or superglobal by its name. */
    void byName(Instruction at) {
        Value name = read1(at);
        code.storeLine();
        code.pushFrame();
        values.pushBoxed(name);
        code.pushBoolean(at.has(Op.GLOBAL));
        if (at.opcode == Opcode.UNSET_VAR) {
            code.call(Entry.SYMBOLS_UNSET);
        } else if (Opcodes.fetchesPlace(at.opcode)) {
            code.pushEnum(Opcodes.writeMode(at.opcode));
            code.call(Entry.SYMBOLS_PLACE);
            setLink(at);
        } else {
            code.pushBoolean(at.opcode == Opcode.FETCH_IS);
            code.call(Entry.SYMBOLS_READ);
            operands.setResult(at, Representation.OBJECT);
        }
        if (!at.has(Op.GLOBAL_LOCK)) {
            operands.consume(at.op1);
        }
    }
}
