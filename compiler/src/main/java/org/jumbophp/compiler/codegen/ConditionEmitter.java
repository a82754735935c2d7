package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.DCMPG;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.LCMP;

import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.value.PhpString;
import org.objectweb.asm.Label;

/** The opcodes whose result is a bool. When a conditional jump consumes it next, the two become one branch. */
final class ConditionEmitter extends Emitter {
    private final ElementReadEmitter reads;
    private final PropertyEmitter properties;
    private final StaticEmitter statics;

    private @Nullable Instruction at;
    private @Nullable Instruction fusedJump;
    private boolean negated;
    private Label done = new Label();

    ConditionEmitter(
            MethodContext context, ElementReadEmitter reads, PropertyEmitter properties, StaticEmitter statics) {
        super(context);
        this.reads = reads;
        this.properties = properties;
        this.statics = statics;
    }

    /** Returns whether it has also written the next instruction. */
    boolean emit(Instruction condition) {
        at = condition;
        Instruction next = body.after(at);
        boolean fuses = (next.opcode == Opcode.JMPZ || next.opcode == Opcode.JMPNZ)
                && next.op1.isTemporary()
                && next.op1.number() == at.result.number()
                && context.piece.contains(next.index);
        // Other paths may still need the jump itself.
        boolean shared = fuses && next.isJumpTarget;
        fusedJump = fuses ? next : null;
        negated = at.has(Op.IS_EMPTY)
                || at.opcode == Opcode.IS_NOT_EQUAL
                || at.opcode == Opcode.IS_NOT_IDENTICAL
                || at.opcode == Opcode.BOOL_NOT;
        if (shared && !context.piece.contains(next.index + 1)) {
            fusedJump = null;
        }
        done = new Label();
        test();
        code.mark(done);
        if (shared && fusedJump != null) {
            code.jump(context.labelOf(body.after(next)));
        }
        return fuses && !shared;
    }

    /** Ends a path whose answer, before any negation, is whether the JVM jump would be taken. */
    private void answerByJump(int opcode) {
        if (fusedJump != null) {
            boolean inverts = negated != (fusedJump.opcode == Opcode.JMPZ);
            code.jump(inverts ? JumpTidier.inverse(opcode) : opcode, context.labelOf(fusedJump.target));
            return;
        }
        Label yes = new Label();
        Label store = new Label();
        code.jump(opcode, yes);
        code.pushBoolean(negated);
        code.jump(store);
        code.mark(yes);
        code.pushBoolean(!negated);
        code.mark(store);
        operands.setResult(at, Representation.BOOLEAN);
    }

    /** Releases the operands, then ends a path whose answer is how the int on the stack compares with zero. */
    private void answer(int opcode) {
        operands.consumeAll(at);
        if (fusedJump == null && opcode == IFNE && !negated) {
            operands.setResult(at, Representation.BOOLEAN);
        } else {
            answerByJump(opcode);
        }
    }

    private void test() {
        switch (at.opcode) {
            case IS_EQUAL, IS_NOT_EQUAL, CASE -> compare(IFEQ);
            case IS_SMALLER -> compare(IFLT);
            case IS_SMALLER_OR_EQUAL -> compare(IFLE);
            case IS_IDENTICAL, IS_NOT_IDENTICAL, CASE_STRICT -> identical(read1(at), read2(at));
            case TYPE_CHECK -> typeCheck(read1(at), at.extended);
            case ISSET_ISEMPTY_CV -> present(operands.readQuietly(at.op1, at.type1));
            case ISSET_ISEMPTY_DIM_OBJ -> hasElement();
            case ISSET_ISEMPTY_PROP_OBJ -> hasProperty();
            case BOOL, BOOL_NOT -> truth(read1(at));
            default -> {
                pushAnswer();
                answer(IFNE);
            }
        }
    }

    private Presence presence() {
        return at.has(Op.IS_EMPTY) ? Presence.NOT_EMPTY : Presence.NOT_NULL;
    }

    private void pushAnswer() {
        switch (at.opcode) {
            case BOOL_XOR -> {
                Value left = read1(at);
                Value right = read2(at);
                values.pushTruth(left);
                values.pushTruth(right);
                code.op(IXOR);
            }
            case INSTANCEOF -> instanceOf(read1(at));
            case DEFINED -> {
                code.pushFrame();
                code.pushText(text(at.op1));
                code.call(Entry.STATEMENTS_IS_DEFINED);
            }
            case IN_ARRAY -> search(read1(at), read2(at));
            case ARRAY_KEY_EXISTS -> search(operands.readWith(Entry.VARIABLES_READ_KEY, at.op1, at.type1), read2(at));
            case ISSET_ISEMPTY_THIS -> {
                code.pushFrame();
                code.call(Entry.FRAME_THIS_OBJECT);
                code.instanceOf(PhpObject.class);
            }
            case ISSET_ISEMPTY_VAR -> {
                Value name = operands.readQuietly(at.op1, at.type1);
                code.storeLine();
                code.pushFrame();
                values.pushBoxed(name);
                code.pushBoolean(at.has(Op.GLOBAL));
                code.pushEnum(presence());
                code.call(Entry.SYMBOLS_HAS);
            }

            default -> statics.pushHas(at, presence());
        }
    }

    private void instanceOf(Value value) {
        if (at.op2.isConstant()) {
            pushIsInstance(value, text(at.op2));
        } else {
            values.pushTag(value);
            pushClass(at.op2);
            code.call(Entry.INSTANCE_CHECKS_IS_INSTANCE_OF);
        }
    }

    private void search(Value needle, Value haystack) {
        values.beware(
                needle,
                ~(at.opcode == Opcode.IN_ARRAY && at.has(Op.STRICT) ? Types.ANY : Types.LONG | Types.STRING)
                        & Types.ANY);
        values.beware(haystack, Types.ANY & ~Types.ARRAY);
        values.pushBoxed(needle);
        values.pushBoxed(haystack);
        if (at.opcode == Opcode.IN_ARRAY) {
            code.pushBoolean(at.has(Op.STRICT));
        }
        code.call(at.opcode == Opcode.IN_ARRAY ? Entry.ELEMENT_READS_IN_SET : Entry.ELEMENT_READS_KEY_EXISTS);
    }

    /** Compares two ints, or two numbers of which one is a float. Returns whether that covered every case. */
    private boolean compareNumbers(Value left, Value right, int opcode, boolean strict) {
        Label general = new Label();
        boolean floats = strict
                ? left.only(Types.DOUBLE) && right.only(Types.DOUBLE)
                : left.only(Types.DOUBLE) || right.only(Types.DOUBLE);
        int wanted = floats ? Types.NUMBER : Types.LONG;
        boolean likely = opcode != IFEQ || isNumeric(left) || isNumeric(right) || !strict;
        if (!left.may(wanted) || !right.may(wanted) || !likely || !body.isWorthSpeeding(at)) {
            return false;
        }
        Value first = values.guard(left, wanted, general);
        Value second = values.guard(right, wanted, general);
        operands.consumeKeeper(at.op1);
        operands.consumeKeeper(at.op2);
        values.push(first, floats ? Representation.DOUBLE : Representation.LONG);
        values.push(second, floats ? Representation.DOUBLE : Representation.LONG);
        code.op(floats ? DCMPG : LCMP);
        answerByJump(opcode);
        if (first.type() == left.type() && second.type() == right.type()) {
            return true;
        }
        code.jump(done);
        code.mark(general);
        return false;
    }

    private static boolean isNumeric(Value value) {
        return value.only(Types.NUMBER) || value.is(Representation.PAIR);
    }

    private void compare(int opcode) {
        Value left = read1(at);
        Value right = read2(at);
        if (compareNumbers(left, right, opcode, false)) {
            return;
        }
        values.beware(left, Types.COUNTED);
        values.beware(right, Types.COUNTED);
        callOn(
                left,
                right,
                opcode == IFEQ ? Entry.COMPARISON_EQUAL : Entry.COMPARISON_COMPARE,
                opcode == IFEQ ? Entry.NUMBERS_EQUAL : Entry.NUMBERS_COMPARE);
        answer(opcode == IFEQ ? IFNE : opcode);
    }

    /** Passes two values as they are held, so that neither is boxed or unboxed on the way. */
    private void callOn(Value left, Value right, Entry onBoxed, Entry onPairs) {
        boolean boxed = !left.isUnboxedNumber() && !right.isUnboxedNumber();
        values.push(left, boxed ? Representation.OBJECT : Representation.PAIR);
        values.push(right, boxed ? Representation.OBJECT : Representation.PAIR);
        code.call(boxed ? onBoxed : onPairs);
    }

    private void identical(Value one, Value other) {
        Value left = one.isLiteral() ? other : one;
        Value right = one.isLiteral() ? one : other;
        if (right.isLiteral() && right.only(Types.NULL | Types.BOOL)) {
            typeCheck(left, right.type());
            return;
        }
        if (compareNumbers(left, right, IFEQ, true)) {
            return;
        }
        if (right.literal() instanceof PhpString literal) {
            values.pushTag(left);
            if (literal.length() == 1) {
                code.pushInt(literal.byteAt(0));
            } else {
                values.pushBoxed(right);
            }
            code.call(literal.length() == 1 ? Entry.NUMBERS_IS_BYTE : Entry.NUMBERS_IS_STRING);
        } else if (left.only(Types.STRING) || right.only(Types.STRING)) {
            values.pushTag(right.only(Types.STRING) ? left : right);
            values.pushString(right.only(Types.STRING) ? right : left);
            code.call(Entry.NUMBERS_IS_STRING);
        } else {
            values.beware(left, right.isLiteral() ? 0 : right.type() & Types.ARRAY);
            callOn(left, right, Entry.COMPARISON_IDENTICAL, Entry.NUMBERS_IDENTICAL);
        }
        answer(IFNE);
    }

    private void typeCheck(Value value, int mask) {
        boolean wantsNull = mask == Types.NULL;
        if (wantsNull || mask == (Types.ANY & ~Types.NULL)) {
            values.pushTag(value);
            operands.consumeAll(at);
            answerByJump(wantsNull ? IFNULL : IFNONNULL);
            return;
        }
        int complement = Types.ANY & ~mask;
        int single = complement == Types.FALSE || complement == Types.TRUE ? complement : mask;
        if (single == Types.FALSE || single == Types.TRUE) {
            values.pushTag(value);
            operands.consumeAll(at);
            pool.pushLiteral(code, single == Types.TRUE);
            answerByJump(single == mask ? IF_ACMPEQ : IF_ACMPNE);
            return;
        }
        values.pushIsA(value, mask);
        answer(IFNE);
    }

    private void present(Value value) {
        if (at.has(Op.IS_EMPTY)) {
            values.pushTruth(value);
            answer(IFNE);
        } else {
            typeCheck(value, Types.ANY & ~Types.NULL);
        }
    }

    private void truth(Value value) {
        if (fusedJump != null
                && values.isProbablyBool(value)
                && !operands.hasKeeper(at.op1)
                && context.piece.contains(fusedJump.index + 1)) {
            Label next = context.labelOf(body.after(fusedJump));
            boolean jumpsIfTrue = negated == (fusedJump.opcode == Opcode.JMPZ);
            values.jumpIfIs(value, jumpsIfTrue, context.labelOf(fusedJump.target));
            values.jumpIfIs(value, !jumpsIfTrue, next);
        }
        values.pushTruth(value);
        answer(IFNE);
    }

    private void hasProperty() {
        Label general = new Label();
        Value value = properties.peekQuietly(at, general);
        if (value != null) {
            present(value);
            code.jump(done);
            code.mark(general);
        }
        properties.pushHas(at, presence());
        answer(IFNE);
    }

    private void hasElement() {
        Value container = operands.readObject(at.op1, at.type1, true);
        Value key = read2(at);
        Label general = new Label();
        if (body.isWorthSpeeding(at)) {
            present(reads.peek(container, key, true, general));
            code.jump(done);
        }
        code.mark(general);
        code.storeLine();
        values.pushBoxed(container);
        values.pushBoxed(key);
        code.pushEnum(presence());
        code.call(Entry.ELEMENT_READS_HAS);
        answer(IFNE);
    }

    void spaceship(Instruction comparison) {
        Value left = read1(comparison);
        Value right = read2(comparison);
        values.beware(left, Types.COUNTED);
        values.beware(right, Types.COUNTED);
        callOn(left, right, Entry.COMPARISON_COMPARE, Entry.NUMBERS_COMPARE);
        code.op(I2L);
        finish(comparison, Representation.LONG);
    }
}
