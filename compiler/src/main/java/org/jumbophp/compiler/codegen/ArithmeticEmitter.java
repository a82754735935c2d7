package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.DADD;
import static org.objectweb.asm.Opcodes.DCMPL;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.DMUL;
import static org.objectweb.asm.Opcodes.DSUB;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LAND;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LMUL;
import static org.objectweb.asm.Opcodes.LOR;
import static org.objectweb.asm.Opcodes.LREM;
import static org.objectweb.asm.Opcodes.LSHL;
import static org.objectweb.asm.Opcodes.LSHR;
import static org.objectweb.asm.Opcodes.LSUB;
import static org.objectweb.asm.Opcodes.LXOR;

import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.ResultTypes;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.ops.Numbers;
import org.jumbophp.runtime.value.Operator;
import org.jumbophp.runtime.value.PhpString;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;

/** Arithmetic, bitwise operators and concatenation. */
final class ArithmeticEmitter extends Emitter {
    ArithmeticEmitter(MethodContext context) {
        super(context);
    }

    static Operator operatorOf(Opcode opcode) {
        return Operator.valueOf(opcode.name());
    }

    void binary(Instruction at) {
        Value left = read1(at);
        Value right = read2(at);
        compute(at, at.opcode, left, right, operands.slot(at.result), true);
    }

    void not(Instruction at) {
        Value value = read1(at);
        if (value.only(Types.LONG)) {
            compute(at, Opcode.BW_XOR, value, Value.literal(-1L), operands.slot(at.result), false);
            return;
        }
        code.storeLine();
        values.pushBoxed(value);
        code.call(Entry.INTEGER_OPERATORS_NOT);
        operands.setBorrowedResult(at);
        operands.consumeAll(at);
    }

    /** Computes into a scratch slot. Both operands are numbers, or the operator is concatenation. */
    Value computeAside(Instruction at, Opcode operator, Value left, Value right) {
        int type = new ResultTypes(body).binary(operator, left.type(), right.type());
        Representation primitive = Representation.primitiveFor(type);
        Slot slot = values.scratch(
                operator == Opcode.CONCAT
                        ? Representation.OBJECT
                        : primitive != null ? primitive : Representation.PAIR);
        compute(at, operator, left, right, slot, false);
        return Value.of(slot, type);
    }

    /** The types that both operands of a compound assignment must have for {@link #computeAside}. */
    static int simpleTypes(Opcode operator) {
        return operator == Opcode.CONCAT ? Types.STRING : Types.NUMBER;
    }

    /** Of those, the types for which it raises no diagnostic. */
    int quietTypes(Opcode operator) {
        boolean onIntegers = !Types.may(
                new ResultTypes(body).binary(operator, Types.DOUBLE, Types.DOUBLE), Types.DOUBLE | Types.STRING);
        return onIntegers ? Types.LONG : simpleTypes(operator);
    }

    Value guardOperand(Opcode operator, Value operand, Label otherwise) {
        boolean converts = operator == Opcode.CONCAT && operand.only(Types.STRING | Types.LONG);
        return converts ? operand : values.guard(operand, simpleTypes(operator), otherwise);
    }

    /** Jumps for a right operand, a number, that may make the operator throw. */
    void excludeFailure(Opcode operator, Value right, Label otherwise) {
        boolean divides = operator == Opcode.DIV || operator == Opcode.MOD;
        if (divides || operator == Opcode.SL || operator == Opcode.SR) {
            values.pushDouble(right);
            code.op(DCONST_0);
            code.op(DCMPL);
            code.jump(divides ? IFEQ : IFLT, otherwise);
        }
    }

    /** The destination may be the left operand's slot. */
    void compute(Instruction at, Opcode operator, Value left, Value right, Slot destination, boolean consumes) {
        if (operator == Opcode.CONCAT) {
            values.pushString(left);
            values.pushString(right);
            code.call(Entry.PHP_STRING_APPEND);
            values.storeNonNumber(destination);
            return;
        }
        Label general = new Label();
        Label done = new Label();
        int type = new ResultTypes(body).binary(operator, left.type(), right.type());
        if (at.cannotOverflow) {
            values.pushLong(left);
            values.pushLong(right);
            code.op(operator == Opcode.ADD ? LADD : LSUB);
            values.store(Representation.LONG, destination);
            return;
        } else if (type == Types.DOUBLE && left.may(Types.NUMBER) && right.may(Types.NUMBER)) {
            floats(operator, values.guard(left, Types.NUMBER, general), values.guard(right, Types.NUMBER, general));
            values.store(Representation.DOUBLE, destination);
            code.jump(done);
        } else if (body.isWorthSpeeding(at)
                && left.may(Types.LONG)
                && right.may(Types.LONG)
                && hasIntegerForm(operator)) {
            integers(
                    operator,
                    values.guard(left, Types.LONG, general),
                    values.guard(right, Types.LONG, general),
                    general);
            values.store(Representation.LONG, destination);
            code.jump(done);
        }
        boolean floatsLikely = (operator == Opcode.ADD || operator == Opcode.SUB || operator == Opcode.MUL)
                && type != Types.DOUBLE
                && left.may(Types.DOUBLE)
                && right.may(Types.DOUBLE);
        if (floatsLikely && code.favorsSpeed && (at.loopDepth > 0 || code.wayOut != null)) {
            code.mark(general);
            general = new Label();
            floats(operator, values.guard(left, Types.NUMBER, general), values.guard(right, Types.NUMBER, general));
            values.store(Representation.DOUBLE, destination);
            code.jump(done);
        }
        if (code.mark(general)) {
            general(operator, left, right, destination, type);
            if (consumes) {
                // The fast paths leave only numbers behind, which need no release.
                operands.consumeAll(at);
            }
        }
        code.mark(done);
    }

    private static boolean hasIntegerForm(Opcode operator) {
        return operator != Opcode.DIV && operator != Opcode.POW;
    }

    private void floats(Opcode operator, Value left, Value right) {
        boolean safeDivisor = right.literal() instanceof Number divisor && divisor.doubleValue() != 0;
        if (operator == Opcode.POW) {
            code.storeLine();
        } else if (operator == Opcode.DIV && !safeDivisor) {
            Label safe = new Label();
            if (code.wayOut != null) {
                values.pushDouble(right);
                code.op(DCONST_0);
                code.op(DCMPL);
                code.jump(IFNE, safe);
            }
            code.storeLine();
            code.mark(safe);
        }
        values.pushDouble(left);
        values.pushDouble(right);
        switch (operator) {
            case ADD -> code.op(DADD);
            case SUB -> code.op(DSUB);
            case MUL -> code.op(DMUL);
            case POW -> code.call(Entry.ARITHMETIC_POWER_OF_DOUBLES);
            default -> code.call(Entry.ARITHMETIC_DIVIDE_DOUBLES);
        }
    }

    private void integers(Opcode operator, Value left, Value right, Label general) {
        switch (operator) {
            case ADD -> guardOverflow(Entry.ARITHMETIC_ADD_OVERFLOWS, left, right, general);
            case SUB -> guardOverflow(Entry.ARITHMETIC_SUBTRACT_OVERFLOWS, left, right, general);
            case MUL -> guardOverflow(Entry.ARITHMETIC_MULTIPLY_OVERFLOWS, left, right, general);
            case MOD -> {
                if (!(right.literal() instanceof Long divisor && divisor != 0)) {
                    values.pushLong(right);
                    code.op(LCONST_0);
                    code.op(LCMP);
                    code.jump(IFEQ, general);
                }
            }
            case SL, SR -> {
                if (!(right.literal() instanceof Long distance && Numbers.isShiftInRange(distance))) {
                    values.pushLong(right);
                    code.call(Entry.NUMBERS_IS_SHIFT_IN_RANGE);
                    code.jump(IFEQ, general);
                }
            }
            default -> {}
        }
        values.pushLong(left);
        values.pushLong(right);
        if (operator == Opcode.SL || operator == Opcode.SR) {
            code.op(L2I);
        }
        code.op(
                switch (operator) {
                    case ADD -> LADD;
                    case SUB -> LSUB;
                    case MUL -> LMUL;
                    case MOD -> LREM;
                    case SL -> LSHL;
                    case SR -> LSHR;
                    case BW_OR -> LOR;
                    case BW_AND -> LAND;
                    default -> LXOR;
                });
    }

    private void guardOverflow(Entry test, Value left, Value right, Label general) {
        long step = right.literal() instanceof Long literal ? literal : 0;
        if (step > 0 && test != Entry.ARITHMETIC_MULTIPLY_OVERFLOWS) {
            boolean adds = test == Entry.ARITHMETIC_ADD_OVERFLOWS;
            values.pushLong(left);
            code.pushLong(adds ? Long.MAX_VALUE - step : Long.MIN_VALUE + step);
            code.op(LCMP);
            code.jump(adds ? IFGT : IFLT, general);
            return;
        }
        values.pushLong(left);
        values.pushLong(right);
        code.call(test);
        code.jump(IFNE, general);
    }

    private void general(Opcode operator, Value left, Value right, Slot destination, int type) {
        code.storeLine();
        if (type == Types.DOUBLE) {
            values.pushBoxed(left);
            values.pushBoxed(right);
            code.pushEnum(operatorOf(operator));
            code.call(Entry.NUMBERS_APPLY_FOR_FLOAT);
            values.store(Representation.DOUBLE, destination);
            return;
        }
        values.pushPair(left);
        values.pushPair(right);
        code.pushFrame();
        switch (operator) {
            case ADD -> code.call(Entry.NUMBERS_ADD);
            case SUB -> code.call(Entry.NUMBERS_SUBTRACT);
            case MUL -> code.call(Entry.NUMBERS_MULTIPLY);
            case DIV -> code.call(Entry.NUMBERS_DIVIDE);
            default -> {
                code.pushEnum(operatorOf(operator));
                code.call(Entry.NUMBERS_APPLY);
            }
        }
        values.store(Representation.PAIR, destination);
    }

    void concat(Instruction at) {
        Value left = read1(at);
        Value right = read2(at);
        values.pushString(left);
        values.pushString(right);
        code.call(Entry.PHP_STRING_CONCAT_OF_ONE);
        values.storeNonNumber(operands.slot(at.result));
        operands.consumeAll(at);
    }

    /** A ROPE_INIT that was a concatenation has two parts. */
    void rope(Instruction at) {
        Value first = at.opcode == Opcode.ROPE_INIT && !at.op1.isUnused() ? read1(at) : null;
        Value part = read2(at);
        if (at.opcode == Opcode.ROPE_INIT) {
            code.pushInt(at.extended);
            code.visitor.visitTypeInsn(ANEWARRAY, Type.getInternalName(PhpString.class));
        } else {
            operands.slot(at.op1).load(code);
            code.cast(PhpString[].class);
        }
        if (first != null) {
            addPart(0, first);
        }
        addPart(first != null ? 1 : at.opcode == Opcode.ROPE_INIT ? 0 : at.extended, part);
        if (at.opcode == Opcode.ROPE_END) {
            code.call(Entry.PHP_STRING_CONCAT_OF_PARTS);
        }
        operands.slot(at.result).store(code);
        operands.consumeAll(at);
    }

    private void addPart(int position, Value part) {
        code.op(DUP);
        code.pushInt(position);
        values.pushString(part);
        code.op(AASTORE);
    }

    void cast(Instruction at) {
        Value value = read1(at);
        if (value.only(at.extended)) {
            operands.move(at.op1, value, at.result);
            return;
        }
        if (at.extended == Types.LONG && value.only(Types.BOOL)) {
            values.pushTruth(value);
            code.op(I2L);
            finish(at, Representation.LONG);
            return;
        }
        values.beware(value, at.extended == Types.DOUBLE ? Types.OBJECT : Types.DOUBLE | Types.COUNTED);
        switch (at.extended) {
            case Types.LONG, Types.DOUBLE -> {
                values.pushPair(value);
                code.call(at.extended == Types.LONG ? Entry.NUMBERS_TO_LONG : Entry.NUMBERS_TO_DOUBLE);
                finish(at, Representation.primitiveFor(at.extended));
            }
            case Types.STRING -> {
                values.pushString(value);
                finish(at, Representation.OBJECT);
            }
            case Types.ARRAY, Types.OBJECT -> {
                values.pushBoxed(value);
                code.call(at.extended == Types.ARRAY ? Entry.CONVERT_TO_ARRAY : Entry.CONVERT_TO_OBJECT);
                operands.setBorrowedResult(at);
                operands.consumeAll(at);
            }
            default -> {
                values.pushTruth(value);
                finish(at, Representation.BOOLEAN);
            }
        }
    }
}
