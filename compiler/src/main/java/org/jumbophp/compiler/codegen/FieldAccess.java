package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.KnownField;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.JvmNames;
import org.jumbophp.runtime.object.Layout;
import org.jumbophp.runtime.value.Reference;
import org.objectweb.asm.Label;

/** One guessed field of one object, once its layout has been tested. */
final class FieldAccess extends Emitter {
    final KnownField field;
    private final String layout;
    private final Slot typed;

    /** Jumps unless the object has the field. */
    FieldAccess(MethodContext context, KnownField field, Value object, Layout.Access access, Label otherwise) {
        super(context);
        this.field = field;
        layout = internalName(JvmNames.layoutClass(field.owner()));
        if (field.isAssumed()) {
            pool.pushHasField(code, field, access);
            code.jump(IFEQ, otherwise);
        }
        if (context.typedThis != null
                && field.owner() == body.fixedClass()
                && object.slot() instanceof Slot.InLocal local
                && local.index == code.selfLocal) {
            typed = context.typedThis;
            typed.load(code);
            code.jump(IFNULL, otherwise);
        } else {
            values.pushTag(object);
            code.visitor.visitTypeInsn(INSTANCEOF, layout);
            code.jump(IFEQ, otherwise);
            values.pushTag(object);
            code.visitor.visitTypeInsn(CHECKCAST, layout);
            typed = values.spill(Types.OBJECT).slot();
        }
    }

    static Representation representationOf(KnownField field) {
        return Representation.valueOf(field.storage().name());
    }

    private boolean isPrimitive() {
        return field.storage() != Layout.Storage.OBJECT;
    }

    /** Whether a value that it loses may need releasing. */
    private boolean mayHoldCounted() {
        return !field.isReadonly() && Types.may(Types.of(field.property().type()), Types.COUNTED);
    }

    private void access(int opcode) {
        code.visitor.visitFieldInsn(
                opcode, layout, Layout.fieldName(field.property().name()), field.storage().descriptor);
    }

    private void accessFlag(int opcode) {
        code.visitor.visitFieldInsn(
                opcode, layout, Layout.flagName(field.property().name()), "Z");
    }

    /** The field's borrowed value, if it is plain. */
    Value load(Label otherwise) {
        Slot slot = values.scratch(representationOf(field));
        if (isPrimitive()) {
            typed.load(code);
            accessFlag(GETFIELD);
            code.jump(IFEQ, otherwise);
        }
        pushRaw();
        if (!isPrimitive() && body.unit.isOftenBound(field.property().name())) {
            code.call(Entry.VARIABLES_VALUE_IF_DEFINED);
        }
        slot.store(code);
        int type = Types.of(field.property().type());
        if (type == Types.STRING || type == Types.ARRAY || type == Types.OBJECT) {
            // This costs the same as ruling out a Reference, and settles the JIT's later tests too.
            values.guard(Value.of(slot, Types.UNKNOWN), type, otherwise);
        } else if (!isPrimitive()) {
            slot.load(code);
            code.instanceOf(Reference.class);
            code.jump(IFNE, otherwise);
        }
        return Value.of(slot, type);
    }

    /** Pushes what an Object field holds: a value, a Reference, or Reference.UNDEFINED. */
    void pushRaw() {
        typed.load(code);
        access(GETFIELD);
    }

    /** Replaces a number or a string with another. */
    void replace(Instruction at, Value value) {
        if (context.laterStores != null) {
            context.laterStores.add(at, this, value);
        } else {
            put(value);
        }
    }

    private void put(Value value) {
        typed.load(code);
        values.push(value, representationOf(field));
        access(PUTFIELD);
    }

    /** Assigns or initialises, if the value has the field's type and nothing else stands in the way. */
    void assign(Instruction at, Value given, Label otherwise) {
        TypeDeclaration type = field.property().type();
        Value value = type == null ? given : guardType(at.data, given, type, otherwise);
        if (!code.isReachable()) {
            return;
        }
        typed.load(code);
        code.op(DUP);
        if (isPrimitive()) {
            accessFlag(GETFIELD);
            code.call(
                    field.isReadonly()
                            ? Entry.PROPERTIES_CAN_INITIALIZE_PRIMITIVE
                            : Entry.PROPERTIES_CAN_ASSIGN_PRIMITIVE);
        } else {
            access(GETFIELD);
            code.call(field.isReadonly() ? Entry.PROPERTIES_CAN_INITIALIZE : Entry.PROPERTIES_CAN_ASSIGN);
        }
        code.jump(IFEQ, otherwise);
        if (context.laterStores == null) {
            values.retain(value);
            store(value, Values.Release.FULL);
            return;
        }
        if (mayHoldCounted()) {
            typed.load(code);
            access(GETFIELD);
            code.pushInt(context.laterStores.size());
            code.call(Entry.COUNTS_OUTLIVES);
            code.jump(IFEQ, otherwise);
        }
        context.laterStores.add(at, this, value);
    }

    /** Stores a value that comes with a count, and gives up the count on the old one. */
    void store(Value value, Values.Release release) {
        if (mayHoldCounted()) {
            typed.load(code);
            access(GETFIELD);
        }
        put(value);
        if (isPrimitive()) {
            typed.load(code);
            code.op(ICONST_1);
            accessFlag(PUTFIELD);
        } else if (mayHoldCounted()) {
            values.release(release, Types.of(field.property().type()));
        }
    }
}
