package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.L2D;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.POP;

import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Tagged;
import org.objectweb.asm.Label;

/** Moves values between slots and the JVM's stack, converting between representations, and tests their types. */
final class Values {
    private final Bytecode code;
    private final ConstantPool pool;
    private int firstScratch;
    private int nextScratch;

    Values(Bytecode code, ConstantPool pool) {
        this.code = code;
        this.pool = pool;
    }

    void startScratchAt(int local) {
        code.visitor.startScratchAt(local);
        firstScratch = local;
        nextScratch = local;
    }

    /** Scratch locals last for one instruction. */
    void resetScratch() {
        nextScratch = firstScratch;
        code.visitor.forgetScratch();
    }

    Slot scratch(Representation representation) {
        Slot slot = new Slot.InLocal(representation, nextScratch);
        nextScratch += representation.width();
        return slot;
    }

    /** Moves the object on the stack to a scratch local. */
    Value spill(int type) {
        Slot slot = scratch(Representation.OBJECT);
        slot.store(code);
        return Value.of(slot, type);
    }

    // Pushing.

    void push(Value value, Representation as) {
        switch (as) {
            case LONG -> pushLong(value);
            case DOUBLE -> pushDouble(value);
            case BOOLEAN -> pushBoolean(value);
            case OBJECT -> pushBoxed(value);
            case PAIR -> pushPair(value);
        }
    }

    void pushBoxed(Value value) {
        if (value.isLiteral()) {
            pool.pushLiteral(code, value.literal());
        } else if (value.is(Representation.PAIR) && value.may(Types.NUMBER)) {
            pushPair(value);
            code.call(Entry.TAGGED_BOX);
        } else {
            value.slot().load(code);
            box(value.slot().representation);
        }
    }

    void box(Representation onStack) {
        switch (onStack) {
            case LONG -> code.call(Entry.LONG_VALUE_OF_LONG);
            case DOUBLE -> code.call(Entry.DOUBLE_VALUE_OF_DOUBLE);
            case BOOLEAN -> code.call(Entry.BOOLEAN_VALUE_OF_BOOLEAN);
            default -> {}
        }
    }

    void pushPair(Value value) {
        pushTag(value);
        pushBits(value);
    }

    /** Enough of the value for a test of its type, and all of one that is not a number. */
    void pushTag(Value value) {
        if (value.only(Types.LONG) || value.is(Representation.LONG)) {
            code.get(Entry.TAGGED_LONG);
        } else if (value.only(Types.DOUBLE) || value.is(Representation.DOUBLE)) {
            code.get(Entry.TAGGED_DOUBLE);
        } else if (value.is(Representation.PAIR)) {
            value.slot().load(code);
        } else {
            pushBoxed(value);
        }
    }

    void pushBits(Value value) {
        if (!value.may(Types.NUMBER) || value.is(Representation.BOOLEAN)) {
            code.op(LCONST_0);
        } else if (value.isLiteral()) {
            code.pushLong(Tagged.bits(value.literal()));
        } else if (value.is(Representation.PAIR)) {
            value.slot().loadBits(code);
        } else {
            value.slot().load(code);
            toBits(value.slot().representation);
        }
    }

    private void toBits(Representation onStack) {
        if (onStack == Representation.DOUBLE) {
            code.call(Entry.DOUBLE_DOUBLE_TO_RAW_LONG_BITS);
        } else if (onStack == Representation.OBJECT) {
            code.call(Entry.TAGGED_BITS);
        }
    }

    /** For a value that is an int here. */
    void pushLong(Value value) {
        if (value.is(Representation.OBJECT)) {
            value.slot().load(code);
            unbox(Representation.LONG);
        } else {
            pushBits(value);
        }
    }

    /** For a value that is a number here. An int is converted. */
    void pushDouble(Value value) {
        if (value.literal() instanceof Number number) {
            code.visitor.visitLdcInsn(number.doubleValue());
        } else if (value.is(Representation.DOUBLE)) {
            value.slot().load(code);
        } else if (!value.may(Types.DOUBLE)) {
            pushLong(value);
            code.op(L2D);
        } else if (!value.may(Types.LONG)) {
            pushBits(value);
            code.call(Entry.DOUBLE_LONG_BITS_TO_DOUBLE);
        } else {
            pushPair(value);
            code.call(Entry.TAGGED_TO_DOUBLE);
        }
    }

    /** For a value that is a bool here. */
    private void pushBoolean(Value value) {
        if (value.isLiteral()) {
            code.pushBoolean(Boolean.TRUE.equals(value.literal()));
        } else if (value.is(Representation.BOOLEAN)) {
            value.slot().load(code);
        } else {
            pushTag(value);
            unbox(Representation.BOOLEAN);
        }
    }

    void unbox(Representation to) {
        switch (to) {
            case LONG -> {
                code.cast(Long.class);
                code.call(Entry.LONG_LONG_VALUE);
            }
            case DOUBLE -> {
                code.cast(Double.class);
                code.call(Entry.DOUBLE_DOUBLE_VALUE);
            }
            case BOOLEAN -> {
                code.cast(Boolean.class);
                code.call(Entry.BOOLEAN_BOOLEAN_VALUE);
            }
            default -> {}
        }
    }

    /** Whether a test of its truth is worth a test for each bool, which the JIT profiles for this site alone. */
    boolean isProbablyBool(Value value) {
        return code.favorsSpeed && value.may(Types.BOOL) && !value.only(Types.BOOL) && value.is(Representation.OBJECT);
    }

    void jumpIfIs(Value value, boolean truth, Label target) {
        pushTag(value);
        pool.pushLiteral(code, truth);
        code.jump(IF_ACMPEQ, target);
    }

    /** Converts as {@code (bool)} does. */
    void pushTruth(Value value) {
        if (value.only(Types.BOOL)) {
            pushBoolean(value);
            return;
        }
        beware(value, Types.DOUBLE);
        if (value.may(Types.NUMBER) && !value.is(Representation.OBJECT)) {
            pushPair(value);
            code.call(Entry.NUMBERS_TO_BOOL);
        } else {
            pushBoxed(value);
            code.call(Entry.CONVERT_TO_BOOL);
        }
    }

    /** Converts as {@code (string)} does. */
    void pushString(Value value) {
        if (value.only(Types.STRING)) {
            pushTag(value);
            if (!value.isLiteral()) {
                code.cast(PhpString.class);
            }
        } else if (value.only(Types.LONG)) {
            pushLong(value);
            code.call(Entry.PHP_STRING_OF_LONG);
        } else {
            beware(value, Types.DOUBLE | Types.COUNTED);
            pushBoxed(value);
            code.call(Entry.CONVERT_TO_PHP_STRING);
        }
    }

    // Storing.

    /** Stores what is on the stack. A PAIR there is a tag whose bits are in the frame. */
    void store(Representation onStack, Slot slot) {
        Representation to = slot.representation;
        if (onStack == Representation.PAIR) {
            storeReturnedPair(slot);
        } else if (to == onStack) {
            slot.store(code);
        } else if (to != Representation.PAIR) {
            box(onStack);
            unbox(to);
            slot.store(code);
        } else if (onStack == Representation.BOOLEAN) {
            box(onStack);
            slot.store(code);
        } else if (onStack == Representation.OBJECT) {
            code.op(DUP);
            slot.store(code);
            toBits(onStack);
            slot.storeBits(code);
        } else {
            toBits(onStack);
            slot.storeBits(code);
            code.get(onStack == Representation.LONG ? Entry.TAGGED_LONG : Entry.TAGGED_DOUBLE);
            slot.store(code);
        }
    }

    private void storeReturnedPair(Slot slot) {
        if (slot.representation == Representation.PAIR) {
            slot.store(code);
        }
        code.pushFrame();
        code.get(Entry.FRAME_RESULT_BITS);
        if (slot.representation == Representation.PAIR) {
            slot.storeBits(code);
        } else {
            code.call(Entry.TAGGED_BOX);
            store(Representation.OBJECT, slot);
        }
    }

    /** Stores an object that is known not to be a number. */
    void storeNonNumber(Slot slot) {
        unbox(slot.representation);
        slot.store(code);
    }

    /** Copies with no counting. */
    void copy(Value value, Slot slot) {
        if (slot.representation != Representation.PAIR) {
            push(value, slot.representation);
            slot.store(code);
            return;
        }
        if (value.may(Types.NUMBER)) {
            pushBits(value);
            slot.storeBits(code);
        }
        pushTag(value);
        slot.store(code);
    }

    void retain(Value value) {
        if (code.counts && value.mayBeCounted()) {
            pushTag(value);
            retainTop(value.type());
            code.op(POP);
        }
    }

    /** Counts the object on the stack, and leaves it there. */
    void retainTop(int type) {
        Label done = new Label();
        skipUnlessCounted(type, done);
        code.call(Entry.COUNTS_RETAIN);
        code.mark(done);
    }

    /** The test is repeated here so that the JIT has this site's own profile of it. */
    private void skipUnlessCounted(int type, Label done) {
        if (code.favorsSpeed && Types.may(type, Types.NUMBER | Types.STRING)) {
            code.op(DUP);
            code.instanceOf(Counted.class);
            code.jump(IFEQ, done);
        }
    }

    /** The ways to give up a count; see Counts. */
    enum Release {
        FULL,
        TEMPORARY,
        DROP
    }

    /** Gives up a count on the object on the stack. */
    void release(Release kind, int type) {
        if (!code.counts) {
            code.op(POP);
            return;
        }
        if (!code.favorsSpeed) {
            if (kind != Release.DROP) {
                code.pushFrameAndLine();
            }
            code.call(
                    kind == Release.DROP
                            ? Entry.COUNTS_DROP_OF_ONE
                            : kind == Release.FULL ? Entry.COUNTS_RELEASE_AT : Entry.COUNTS_RELEASE_TEMPORARY_AT);
            return;
        }
        Label done = new Label();
        skipUnlessCounted(type, done);
        code.call(kind == Release.TEMPORARY ? Entry.COUNTS_TRY_RELEASE_TEMPORARY : Entry.COUNTS_TRY_RELEASE);
        code.op(DUP);
        code.jump(IFNULL, done);
        if (kind != Release.DROP) {
            code.pushFrameAndLine();
        }
        code.call(kind == Release.DROP ? Entry.COUNTS_FINISH_DROP : Entry.COUNTS_FINISH_RELEASE);
        code.mark(done);
        code.op(POP);
    }

    // Guards.

    /** Comes before an operation that may warn, throw or run PHP only if the value has one of the types. */
    void beware(Value value, int troublesome) {
        if (code.wayOut == null || value.only(troublesome)) {
            if (value.may(troublesome)) {
                code.storeLine();
            }
            return;
        }
        Label harmless = new Label();
        int others = value.type() & Types.ANY & ~troublesome;
        if (value.may(troublesome)) {
            boolean testsOthers = Integer.bitCount(others) == 1;
            pushIsA(value, testsOthers ? others : troublesome & Types.ANY);
            code.jump(testsOthers ? IFNE : IFEQ, harmless);
            code.storeLine();
        }
        code.mark(harmless);
    }

    /** Jumps unless the value has one of the types: int, float, both, bool, string, array or object. */
    Value guard(Value value, int bits, Label otherwise) {
        if (!value.may(bits)) {
            code.jump(otherwise);
        } else if (!value.only(bits)) {
            pushIsA(value, bits);
            code.jump(IFEQ, otherwise);
        }
        return value.narrowed(bits);
    }

    /** Jumps unless the value can be passed as a parameter of the given representation. An int widens to a float. */
    Value guardFor(Value value, Representation parameter, Label otherwise) {
        return switch (parameter) {
            case LONG -> guard(value, Types.LONG, otherwise);
            case DOUBLE -> guard(value, Types.NUMBER, otherwise);
            case BOOLEAN -> guard(value, Types.BOOL, otherwise);
            default -> value;
        };
    }

    /** Pushes whether the value has one of the types. */
    void pushIsA(Value value, int bits) {
        pushTag(value);
        Class<?> single =
                switch (bits) {
                    case Types.LONG -> Long.class;
                    case Types.DOUBLE -> Double.class;
                    case Types.STRING -> PhpString.class;
                    case Types.ARRAY -> PhpArray.class;
                    case Types.OBJECT -> PhpObject.class;
                    case Types.BOOL -> Boolean.class;
                    case Types.ARRAY | Types.OBJECT | Types.RESOURCE -> Counted.class;
                    default -> null;
                };
        if (single != null) {
            code.instanceOf(single);
        } else if (bits == Types.NUMBER) {
            code.call(Entry.TAGGED_IS_NUMBER);
        } else {
            code.pushInt(bits);
            code.call(Entry.STATEMENTS_HAS_TYPE);
        }
    }
}
