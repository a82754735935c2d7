package org.jumbophp.runtime.value;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.object.PropertyInfo;

/** Somewhere that holds a value or a Reference, and can be written: Zend's indirect zval. */
public abstract class Place {
    /** What is stored: a value, a Reference, or Reference.UNDEFINED. */
    public abstract @Nullable Object raw();

    /** Replaces what is stored with no checks or counting, and returns what may need releasing. */
    public abstract @Nullable Object exchange(@Nullable Object raw);

    /** The property whose type constrains this place, if any. */
    public @Nullable PropertyInfo typedProperty() {
        return null;
    }

    public final @Nullable Object get() {
        return Reference.unwrap(raw());
    }

    /** Assigns as {@code =} does, and returns the value stored. */
    public final @Nullable Object assign(@Nullable Object value) {
        Object raw = raw();
        PropertyInfo property = typedProperty();
        Object stored = property == null ? value : property.coerce(value);
        if (raw != Reference.UNDEFINED && raw instanceof Reference reference) {
            return reference.set(stored);
        }
        Counts.release(exchange(Counts.retain(stored)));
        return stored;
    }

    /** A compound assignment. The caller gets a count on the new value. */
    public final @Nullable Object update(Operator operator, @Nullable Object operand) {
        if (this instanceof Variable variable
                && operator == Operator.ADD
                && variable.value instanceof Long
                && operand instanceof Long added
                && !Arithmetic.addOverflows(variable.bits, added)) {
            variable.value = Tagged.LONG;
            variable.bits += added;
            return variable.bits;
        }
        Object old = get();
        if (operator == Operator.ADD && old instanceof PhpArray && operand instanceof PhpArray added) {
            return Counts.retain(Arithmetic.addMissing(writableArray(), added));
        }
        Object updated;
        try {
            updated = operator.apply(old, operand);
        } catch (PhpException failure) {
            zeroIfTyped();
            throw failure;
        }
        return Counts.retain(
                raw() instanceof Reference reference && reference.constraints != null
                        ? reference.set(updated)
                        : assign(updated));
    }

    /** PHP coerces the missing result of a failed operator to a declared type, and in weak mode that gives a number's zero. */
    private void zeroIfTyped() {
        boolean typed =
                typedProperty() != null || (raw() instanceof Reference reference && reference.constraints != null);
        if (typed
                && !Frame.top().isStrict()
                && (constraintAgainst(TypeDeclaration.LONG) == null
                        || constraintAgainst(TypeDeclaration.DOUBLE) == null)) {
            assign(0L);
        }
    }

    /** {@code ++} or {@code --}. The caller gets a count on the old or the new value. */
    public final @Nullable Object step(int step, boolean returnsOld) {
        if (this instanceof Variable variable
                && variable.value instanceof Long
                && variable.bits != (step > 0 ? Long.MAX_VALUE : Long.MIN_VALUE)) {
            variable.value = Tagged.LONG;
            variable.bits += step;
            return returnsOld ? variable.bits - step : variable.bits;
        }
        Object old = get();
        Object stepped = Increments.step(old, step);
        if (old instanceof Long && stepped instanceof Double) {
            String holder = constraintAgainst(TypeDeclaration.DOUBLE);
            if (holder != null) {
                throw Errors.typeError("Cannot " + Increments.verb(step) + " " + holder + " past its "
                        + (step > 0 ? "maximal" : "minimal") + " value");
            }
        }
        Object kept = returnsOld ? Counts.retain(old) : null;
        Object stored = assign(stepped);
        return returnsOld ? kept : Counts.retain(stored);
    }

    /** Describes a typed property that keeps this place from holding a TypeDeclaration type, or returns null. */
    public final @Nullable String constraintAgainst(int typeBit) {
        if (raw() instanceof Reference reference && reference.constraints != null) {
            PropertyInfo holder = reference.constraints.firstWithout(typeBit);
            return holder == null ? null : "a reference held by " + TypeConstraints.describe(holder);
        }
        PropertyInfo property = typedProperty();
        return property == null || property.type.allows(typeBit) ? null : TypeConstraints.describe(property);
    }

    /** Makes this place a reference if it is not one. The result is borrowed. */
    public final Reference reference() {
        Object raw = raw();
        PropertyInfo property = typedProperty();
        if (raw == Reference.UNDEFINED && property != null) {
            property.checkUninitializedReference();
        }
        Reference reference = Reference.make(raw);
        if (reference != raw) {
            TypeConstraints.add(reference, property);
            exchange(reference);
        }
        return reference;
    }

    /** Binds this place to a reference, as {@code =&} does. */
    public void bind(Reference reference) {
        PropertyInfo property = typedProperty();
        if (property != null) {
            TypeConstraints.admit(reference, property);
            TypeConstraints.remove(raw(), property);
        }
        Counts.release(exchange(Counts.retain(reference)));
    }

    /** Binds to what a call returned, which is assigned instead if it is not a reference. */
    public final void bindResult(@Nullable Object source) {
        if (source instanceof Reference reference) {
            bind(reference);
        } else {
            Errors.notice("Only variables should be assigned by reference");
            assign(source);
        }
    }

    /** The array that this place holds, copied first if it is shared. */
    public final PhpArray writableArray() {
        Object raw = raw();
        if (raw instanceof Reference reference) {
            return reference.writableArray();
        }
        PhpArray array = ((PhpArray) raw).separate();
        if (array != raw) {
            exchange(array);
        }
        return array;
    }
}
