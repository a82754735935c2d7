package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.KnownField;
import org.jumbophp.compiler.analysis.Opcodes;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.object.Layout;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.ops.PlaceUse;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.objectweb.asm.Label;

/** Instance properties. Where the object's layout can be guessed, the fast path is a test and a field access. */
final class PropertyEmitter extends Emitter {
    private final ArithmeticEmitter arithmetic;
    private final ElementReadEmitter reads;
    private final VariableEmitter variables;

    PropertyEmitter(
            MethodContext context, ArithmeticEmitter arithmetic, ElementReadEmitter reads, VariableEmitter variables) {
        super(context);
        this.arithmetic = arithmetic;
        this.reads = reads;
        this.variables = variables;
    }

    private List<KnownField> guesses(Instruction at, Value object) {
        return body.isWorthSpeeding(at) && object.may(Types.OBJECT) ? KnownField.guess(body, at) : List.of();
    }

    /** The guesses that may be changed once they have a value. */
    private List<KnownField> mutableGuesses(Instruction at, Value object) {
        List<KnownField> mutable = new ArrayList<>();
        for (KnownField field : guesses(at, object)) {
            if (field.settable() && !field.isReadonly()) {
                mutable.add(field);
            }
        }
        return mutable;
    }

    /** Pushes the first three arguments of the operations in Properties. */
    private void pushAccess(Value object, Value name) {
        code.storeLine();
        pushSite(object, name);
    }

    private void pushSite(Value object, Value name) {
        values.pushBoxed(object);
        if (name.literal() instanceof PhpString literal) {
            pool.pushMemberSelector(code, "property", literal.toString(), 0);
        } else {
            values.pushBoxed(name);
            pool.pushMemberSelector(code, "computed property", "", 0);
            code.call(Entry.CALLS_PROPERTY_NAME);
        }
        if (context.laterStores == null) {
            code.pushFrame();
        } else {
            code.op(ACONST_NULL);
        }
    }

    void read(Instruction at) {
        boolean quiet = at.opcode == Opcode.FETCH_OBJ_IS;
        Value object = operands.readObject(at.op1, at.type1, quiet);
        Value name = read2(at);
        Label done = new Label();
        for (KnownField field : guesses(at, object)) {
            Label next = new Label();
            operands.copyToResult(at, new FieldAccess(context, field, object, Layout.Access.READ, next).load(next));
            code.jump(done);
            code.mark(next);
        }
        if (code.favorsSpeed && guesses(at, object).isEmpty() && name.literal() instanceof PhpString) {
            Label general = new Label();
            operands.copyToResult(at, peek(object, name, general));
            code.jump(done);
            code.mark(general);
        }
        pushAccess(object, name);
        code.call(quiet ? Entry.PROPERTIES_READ_QUIETLY : Entry.PROPERTIES_READ);
        reads.setFetched(at);
        code.mark(done);
        reads.consumeAfterFetch(at);
    }

    /** The borrowed value of a plain property, where no layout is known. */
    private Value peek(Value object, Value name, Label otherwise) {
        pushSite(object, name);
        code.call(Entry.PROPERTIES_PEEK);
        code.op(DUP);
        Value peeked = values.spill(Types.ANY);
        code.instanceOf(Reference.class);
        code.jump(IFNE, otherwise);
        return peeked;
    }

    /** For {@code isset} and {@code empty}: the borrowed value of a plain property, or null if there is no quick way to it. */
    @Nullable
    Value peekQuietly(Instruction at, Label otherwise) {
        if (!code.favorsSpeed || !(at.op2.value() instanceof PhpString)) {
            return null;
        }
        Value object = operands.readObject(at.op1, at.type1, true);
        List<KnownField> fields = guesses(at, object);
        return fields.isEmpty()
                ? peek(object, read2(at), otherwise)
                : new FieldAccess(context, fields.get(0), object, Layout.Access.READ, otherwise).load(otherwise);
    }

    void pushHas(Instruction at, Presence presence) {
        Value object = operands.readObject(at.op1, at.type1, true);
        pushAccess(object, read2(at));
        code.pushEnum(presence);
        code.call(Entry.PROPERTIES_HAS);
    }

    /** The object that a write goes to. A link holds its value already. */
    private Value target(Instruction at, boolean warns) {
        return at.type1 == Types.INTERNAL
                ? operands.raw(at.op1, Types.ANY)
                : operands.readObject(at.op1, at.type1, !warns);
    }

    private void finishWrite(Instruction at) {
        operands.consumeAll(at);
        if (at.op1.isTemporary()) {
            endChain();
        }
    }

    void assign(Instruction at) {
        Value object = target(at, false);
        Value value = readData(at);
        Value name = read2(at);
        Label done = new Label();
        for (KnownField field : guesses(at, object)) {
            if (field.settable()) {
                Label next = new Label();
                new FieldAccess(context, field, object, Layout.Access.ASSIGN, next).assign(at, value, next);
                if (code.isReachable()) {
                    operands.copyToResult(at, value);
                    code.jump(done);
                }
                code.mark(next);
            }
        }
        pushAccess(object, name);
        values.pushBoxed(value);
        code.call(Entry.PROPERTIES_WRITE);
        operands.setBorrowedResult(at);
        code.mark(done);
        finishWrite(at);
    }

    /** A compound assignment, {@code ++} or {@code --}. */
    void update(Instruction at) {
        boolean steps = at.opcode != Opcode.ASSIGN_OBJ_OP;
        Value name = read2(at);
        Value operand = steps ? Value.literal(1L) : readData(at);
        Value object = target(at, true);
        Opcode operator = !steps ? at.operator() : Opcodes.stepOf(at.opcode) > 0 ? Opcode.ADD : Opcode.SUB;
        Label done = new Label();
        for (KnownField field : mutableGuesses(at, object)) {
            int wanted = ArithmeticEmitter.simpleTypes(operator);
            boolean harmless = operator != Opcode.MOD && operator != Opcode.POW;
            if (!body.unit.isOftenBound(field.property().name())
                    && Types.may(Types.of(field.property().type()), wanted)
                    && operand.may(wanted | Types.LONG)
                    && (harmless || operand.only(Types.LONG))) {
                Label next = new Label();
                updateField(
                        at,
                        new FieldAccess(context, field, object, Layout.Access.ASSIGN, next),
                        operator,
                        operand,
                        next);
                code.jump(done);
                code.mark(next);
            }
        }
        pushAccess(object, name);
        if (steps) {
            code.pushInt(Opcodes.stepOf(at.opcode));
            code.pushBoolean(Opcodes.givesOldValue(at.opcode));
        } else {
            code.pushEnum(ArithmeticEmitter.operatorOf(operator));
            values.pushBoxed(operand);
        }
        code.call(steps ? Entry.PROPERTIES_STEP : Entry.PROPERTIES_UPDATE);
        operands.setResult(at, Representation.OBJECT);
        code.mark(done);
        finishWrite(at);
    }

    /** The computation has no effects, so a result of the wrong type can be left to the full operation. */
    private void updateField(Instruction at, FieldAccess access, Opcode operator, Value operand, Label otherwise) {
        boolean onIntegers = arithmetic.quietTypes(operator) == Types.LONG;
        Value old = values.guard(
                access.load(otherwise), onIntegers ? Types.LONG : ArithmeticEmitter.simpleTypes(operator), otherwise);
        Value right = onIntegers
                ? values.guard(operand, Types.LONG, otherwise)
                : arithmetic.guardOperand(operator, operand, otherwise);
        if (!code.isReachable()) {
            return;
        }
        if (access.field.property().type() != null) {
            arithmetic.excludeFailure(operator, right, otherwise);
        }
        Value updated = arithmetic.computeAside(at, operator, old, right);
        TypeDeclaration type = access.field.property().type();
        updated = type == null ? updated : guardType(updated, type, otherwise);
        if (code.isReachable()) {
            access.replace(at, updated);
            operands.copyToResult(at, Opcodes.givesOldValue(at.opcode) ? old : updated);
        }
    }

    void fetchPlace(Instruction at) {
        if (at.op1.isConstant() || at.op1.kind() == Operand.Kind.TMP) {
            throwError("Cannot use temporary expression in write context");
            return;
        }
        Value object = target(at, at.opcode == Opcode.FETCH_OBJ_RW);
        if (operands.isOwned(at.op1)) {
            // The links that follow lie inside this object, so it must last until the chain ends.
            code.pushFrame();
            operands.takeRaw(at.op1, at.type1);
            code.call(Entry.FRAME_HOLD);
            code.call(Entry.REFERENCE_UNWRAP);
            object = values.spill(Types.ANY);
        }
        Value name = read2(at);
        Label done = new Label();
        PlaceUse use = Opcodes.useOf(body.temporary(at.result));
        for (KnownField field : use == PlaceUse.OBJECT ? guesses(at, object) : mutableGuesses(at, object)) {
            if (use == PlaceUse.REFERENCE
                    && field.storage() == Layout.Storage.OBJECT
                    && at.op1.isUnused()
                    && body.unit.isOftenBound(field.property().name())) {
                Label next = new Label();
                fetchReference(at, new FieldAccess(context, field, object, Layout.Access.REACH_INTO, next), next, done);
                code.mark(next);
            } else if (field.storage() == Layout.Storage.OBJECT && (use == PlaceUse.ARRAY || use == PlaceUse.OBJECT)) {
                Label next = new Label();
                Layout.Access access = use == PlaceUse.OBJECT ? Layout.Access.READ : Layout.Access.REACH_INTO;
                fetchField(at, new FieldAccess(context, field, object, access, next).load(next), use, done);
                code.mark(next);
            }
        }
        if (code.favorsSpeed
                && guesses(at, object).isEmpty()
                && name.literal() instanceof PhpString
                && (use == PlaceUse.ARRAY || use == PlaceUse.OBJECT)) {
            pushSite(object, name);
            code.call(use == PlaceUse.ARRAY ? Entry.PROPERTIES_PEEK_WRITABLE : Entry.PROPERTIES_PEEK);
            code.op(DUP);
            operands.slot(at.result).store(code);
            code.instanceOf(use == PlaceUse.ARRAY ? PhpArray.class : PhpObject.class);
            code.jump(IFNE, done);
        }
        if (at.op1.isUnused()) {
            context.leaveTightLoop(at);
        }
        pushAccess(object, name);
        code.pushEnum(Opcodes.writeMode(at.opcode));
        code.call(Entry.PROPERTIES_PLACE);
        setLink(at);
        code.mark(done);
        operands.consume(at.op2);
    }

    private void fetchReference(Instruction at, FieldAccess access, Label otherwise, Label done) {
        access.pushRaw();
        code.call(Entry.VARIABLES_IS_BOUND);
        code.jump(IFEQ, otherwise);
        access.pushRaw();
        code.call(Entry.COUNTS_RETAIN);
        operands.slot(at.result).store(code);
        code.jump(done);
    }

    private void fetchField(Instruction at, Value held, PlaceUse use, Label done) {
        values.pushBoxed(held);
        code.op(DUP);
        operands.slot(at.result).store(code);
        if (use == PlaceUse.ARRAY) {
            code.call(Entry.ARRAY_SHORTCUTS_IS_WRITABLE);
        } else {
            code.instanceOf(PhpObject.class);
        }
        code.jump(IFNE, done);
    }

    void assignReference(Instruction at) {
        Value object = target(at, false);
        Value name = read2(at);
        Value source = variables.referenceSource(at.data, at.dataType);
        pushAccess(object, name);
        values.pushBoxed(source);
        code.call(Entry.PROPERTIES_BIND);
        variables.setResultToValueOf(at, source);
        finishWrite(at);
    }

    void unset(Instruction at) {
        Value object = target(at, false);
        pushAccess(object, read2(at));
        code.call(Entry.PROPERTIES_UNSET);
        finishWrite(at);
    }
}
