package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.SWAP;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Temporary;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.value.ArrayKeys;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.objectweb.asm.Label;

/** Reading array elements, and building array literals. */
final class ElementReadEmitter extends Emitter {
    /** Literals up to this size are filled in by position. */
    private static final int MAX_SHAPED_SIZE = 64;

    ElementReadEmitter(MethodContext context) {
        super(context);
    }

    /** Pushes the borrowed element, or some Reference when the full operation is needed. */
    private void pushPeek(Value container, Value key) {
        values.pushTag(container);
        if (key.only(Types.LONG)) {
            values.pushLong(key);
            code.call(Entry.ARRAY_SHORTCUTS_PEEK);

        } else {
            values.pushPair(key);
            code.call(Entry.ARRAY_SHORTCUTS_PEEK_KEY);
        }
    }

    /** Copies an element of an unboxed list to a PAIR, or jumps. */
    void readUnboxed(Value container, Value key, Entry tagOf, Slot destination, Label otherwise) {
        Value index = values.guard(key, Types.LONG, otherwise);
        values.pushTag(container);
        values.pushLong(index);
        code.call(tagOf);
        Slot tag = values.spill(Types.NUMBER).slot();
        // Once the JIT has dropped the case that this site never meets, the tag is a constant.
        Label floats = new Label();
        Label found = new Label();
        for (Entry expected : List.of(Entry.TAGGED_LONG, Entry.TAGGED_DOUBLE)) {
            tag.load(code);
            code.get(expected);
            code.jump(IF_ACMPNE, expected == Entry.TAGGED_LONG ? floats : otherwise);
            code.get(expected);
            if (expected == Entry.TAGGED_LONG) {
                code.jump(found);
                code.mark(floats);
            }
        }
        code.mark(found);
        destination.store(code);
        values.pushTag(container);
        values.pushLong(index);
        code.call(Entry.ARRAY_SHORTCUTS_UNBOXED_BITS);
        destination.storeBits(code);
    }

    /** The borrowed element if a shortcut finds it. A quiet look takes an absent one for null. */
    Value peek(Value container, Value key, boolean quiet, Label otherwise) {
        Slot peeked = values.scratch(Representation.OBJECT);
        Label found = new Label();
        if (key.isName()) {
            peekName(container, key, peeked, quiet, otherwise);
            return Value.of(peeked, Types.ANY);
        }
        if (code.favorsSpeed && key.may(Types.LONG) && (key.only(Types.NUMBER) || key.is(Representation.PAIR))) {
            Label other = new Label();
            Value index = values.guard(key, Types.LONG, other);
            values.pushTag(container);
            values.pushLong(index);
            boolean inString = container.only(Types.STRING);
            code.call(inString ? Entry.ARRAY_SHORTCUTS_IS_IN_STRING : Entry.ARRAY_SHORTCUTS_IS_IN_LIST);
            code.jump(IFEQ, other);
            values.pushTag(container);
            values.pushLong(index);
            code.op(L2I);
            code.call(inString ? Entry.ARRAY_SHORTCUTS_BYTE_AT : Entry.ARRAY_SHORTCUTS_BOXED_AT);
            jumpOnReference(peeked, IFEQ, found);
            code.mark(other);
        }
        pushPeek(container, key);
        if (quiet) {
            code.call(Entry.ARRAY_SHORTCUTS_ABSENT_AS_NULL);
        }
        jumpOnReference(peeked, IFNE, otherwise);
        code.mark(found);
        return Value.of(peeked, Types.ANY);
    }

    private void peekName(Value container, Value key, Slot peeked, boolean quiet, Label otherwise) {
        Slot position = values.scratch(Representation.BOOLEAN);
        Label absent = quiet ? new Label() : otherwise;
        Label found = new Label();
        values.pushTag(container);
        pool.pushKeySite(code, key);
        code.call(Entry.ARRAY_SHORTCUTS_POSITION_AT);
        code.op(DUP);
        position.store(code);
        code.jump(IFLT, absent);
        values.pushTag(container);
        position.load(code);
        code.call(Entry.ARRAY_SHORTCUTS_BOXED_AT);
        jumpOnReference(peeked, IFNE, otherwise);
        if (quiet) {
            code.jump(found);
            code.mark(absent);
            values.guard(container, Types.ARRAY, otherwise);
            code.op(ACONST_NULL);
            peeked.store(code);
            code.mark(found);
        }
    }

    private void jumpOnReference(Slot peeked, int opcode, Label target) {
        code.op(DUP);
        peeked.store(code);
        code.instanceOf(Reference.class);
        code.jump(opcode, target);
    }

    void read(Instruction at) {
        if (at.op2.isUnused()) {
            throwError("Cannot use [] for reading");
            return;
        }
        boolean quiet = at.opcode == Opcode.FETCH_DIM_IS;
        Value container = operands.readObject(at.op1, at.type1, quiet);
        Value key = read2(at);
        Slot result = operands.slot(at.result);
        Label general = new Label();
        Label done = new Label();
        boolean shortcuts = body.isWorthSpeeding(at) && container.may(Types.ARRAY | Types.STRING);
        if (shortcuts
                && result.representation == Representation.PAIR
                && key.may(Types.LONG)
                && container.may(Types.ARRAY)) {
            Label boxed = new Label();
            readUnboxed(container, key, Entry.ARRAY_SHORTCUTS_UNBOXED_TAG, result, boxed);
            code.jump(done);
            code.mark(boxed);
        }
        if (shortcuts) {
            values.pushBoxed(peek(
                    at.opcode == Opcode.FETCH_LIST_R ? values.guard(container, Types.ARRAY, general) : container,
                    key,
                    quiet,
                    general));
            operands.setBorrowedResult(at);
            code.jump(done);
        }
        code.mark(general);
        code.storeLine();
        values.pushBoxed(container);
        values.pushBoxed(key);
        code.call(
                quiet
                        ? Entry.ELEMENT_READS_READ_QUIETLY
                        : at.opcode == Opcode.FETCH_LIST_R
                                ? Entry.ELEMENT_READS_READ_FOR_LIST
                                : Entry.ELEMENT_READS_READ);
        setFetched(at);
        code.mark(done);
        consumeAfterFetch(at);
    }

    /** Takes the value on the stack, which comes with a count. A borrowed result's keeper holds that count. */
    void setFetched(Instruction at) {
        Temporary keeper = body.temporary(at.result).keeper;
        if (keeper == null) {
            operands.setResult(at, Representation.OBJECT);
            return;
        }
        Slot slot = operands.slot(keeper.operand());
        code.op(DUP);
        operands.setResult(at, Representation.OBJECT);
        slot.load(code);
        code.op(SWAP);
        slot.store(code);
        code.call(Entry.COUNTS_RELEASE_TEMPORARY);
    }

    void consumeAfterFetch(Instruction at) {
        if (body.temporary(at.result).keeper == null) {
            operands.consumeAll(at);
        } else {
            operands.consume(at.op2);
        }
    }

    void count(Instruction at) {
        Value value = read1(at);
        values.beware(value, Types.ANY & ~Types.ARRAY);
        values.pushBoxed(value);
        code.pushBoolean(at.extended != 0);
        code.call(Entry.ELEMENT_READS_COUNT);
        finish(at, Representation.LONG);
    }

    /** INIT_ARRAY, ADD_ARRAY_ELEMENT and ADD_ARRAY_UNPACK. */
    void build(Instruction at) {
        Temporary literal = body.temporary(at.result);
        List<Instruction> elements = elementsOf(literal);
        PhpArray shape = elements == null ? null : shapeOf(elements);
        if (at.opcode == Opcode.INIT_ARRAY) {
            create(at, shape);
        }
        if (at.op1.isUnused()) {
            return;
        }
        Value element = at.has(Op.BY_REFERENCE) ? reference(at) : read1(at);
        Value key = operands.readWith(Entry.VARIABLES_READ_KEY, at.op2, at.type2);
        operands.slot(at.result).load(code);
        if (shape != null) {
            code.pushInt(elements.indexOf(at));
            values.pushBoxed(element);
            operands.acquire(at.op1, element);
            code.call(Entry.ARRAY_SHORTCUTS_INITIALIZE);
            return;
        }
        code.storeLine();
        if (at.opcode != Opcode.ADD_ARRAY_UNPACK) {
            values.pushBoxed(key);
        }
        values.pushBoxed(element);
        code.call(at.opcode == Opcode.ADD_ARRAY_UNPACK ? Entry.ARRAY_LITERALS_SPREAD : Entry.ARRAY_LITERALS_ADD);
        operands.consumeAll(at);
    }

    private Value reference(Instruction at) {
        if (!at.op1.isCv()) {
            return operands.raw(at.op1, at.type1);
        }
        operands.pushReferenceTo(at.op1, at.type1);
        return values.spill(Types.REFERENCE);
    }

    private void create(Instruction at, @Nullable PhpArray shape) {
        if (shape == null || shape.isPacked()) {
            code.pushInt(shape == null ? at.extended : shape.size());
            code.call(shape == null ? Entry.ARRAY_LITERALS_CREATE : Entry.ARRAY_SHORTCUTS_NEW_LIST);
        } else {
            pool.pushLiteral(code, shape);
            code.call(Entry.ARRAY_LITERALS_CREATE_LIKE);
        }
        operands.slot(at.result).store(code);
    }

    /** The instructions that add to a small literal, or null. */
    private @Nullable List<Instruction> elementsOf(Temporary literal) {
        if (!body.unit.optimizes
                || literal.definitions > MAX_SHAPED_SIZE
                || literal.end - literal.start > MAX_SHAPED_SIZE * 32) {
            return null;
        }
        List<Instruction> elements = new ArrayList<>();
        for (Instruction candidate : body.instructions.subList(literal.start, literal.end + 1)) {
            if (candidate.result.isTemporary() && candidate.result.number() == literal.number) {
                elements.add(candidate);
            }
        }
        return elements;
    }

    /** An array with a literal's keys, if they are all known and distinct. */
    private static @Nullable PhpArray shapeOf(List<Instruction> elements) {
        PhpArray shape = new PhpArray();
        for (Instruction element : elements) {
            if (element.opcode == Opcode.ADD_ARRAY_UNPACK || element.op1.isUnused()) {
                return null;
            } else if (element.op2.isUnused()) {
                shape.append(null);
            } else if (element.op2.value() instanceof PhpString name && !ArrayKeys.isInteger(name)) {
                shape.put(name, null);
            } else {
                return null;
            }
        }
        return shape.size() == elements.size() ? shape : null;
    }
}
