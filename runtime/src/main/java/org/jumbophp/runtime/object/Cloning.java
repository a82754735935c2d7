package org.jumbophp.runtime.object;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Unwind;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeConstraints;
import org.jumbophp.runtime.value.TypeNames;

/** {@code clone}. */
public final class Cloning {
    private Cloning() {}

    /** The clone, with a count for the caller. It then takes the given properties, as {@code clone($o, [...])} asks. */
    public static PhpObject clone(@Nullable Object value, PhpArray withProperties) {
        if (!(value instanceof PhpObject original)) {
            throw Errors.typeError(
                    "clone(): Argument #1 ($object) must be of type object, " + TypeNames.ofValue(value) + " given");
        }
        PhpClass phpClass = original.phpClass;
        if (!original.isCloneable()) {
            throw Errors.error("Trying to clone an uncloneable object of class " + phpClass);
        }
        PhpFunction hook = phpClass.magicClone;
        if (hook != null && !hook.has(Modifiers.PUBLIC) && !Visibility.allows(hook, Frame.currentScope())) {
            throw Errors.error("Call to " + Modifiers.visibilityName(hook.modifiers) + " method " + hook.scope
                    + "::__clone() " + Visibility.describe(Frame.currentScope()));
        }
        if (Laziness.of(original) != null && LazyObjects.initialize(original) != original) {
            return LazyObjects.cloneProxy(original, withProperties);
        }
        PhpObject clone = Counts.retain(original.createClone());
        copyProperties(original, clone);
        try {
            if (hook != null) {
                allowReinitializing(clone);
                Counts.release(hook.code().call0(Frame.top(), clone));
            }
            assign(clone, withProperties);
        } catch (Unwind failure) {
            Counts.drop(clone);
            throw Destructors.chainPending(failure);
        } finally {
            if (clone.extras != null) {
                clone.extras.reinitializable = null;
            }
        }
        return clone;
    }

    private static void copyProperties(PhpObject original, PhpObject clone) {
        for (int slot = 0; slot < original.phpClass.slots.size(); slot++) {
            Object value = original.field(slot);
            if (!(value instanceof Reference) && original.phpClass.nativeType == PhpObject.class) {
                clone.setField(slot, Counts.retain(value));
                continue;
            }
            PropertyInfo property = original.phpClass.slots.get(slot);
            Object raw = Counts.retain(Reference.unwrapUnshared(original.slot(property.slot)));
            TypeConstraints.add(raw, property);
            Counts.release(clone.exchangeSlot(property.slot, raw));
        }
        ObjectExtras extras = original.extras;
        if (extras != null) {
            clone.extras().unsetSlots = extras.unsetSlots == null ? null : (BitSet) extras.unsetSlots.clone();
            clone.extras.dynamicProperties = Counts.retain(extras.dynamicProperties);
        }
        if (original.phpClass.destructor != null) {
            clone.needDestructor();
        }
    }

    private static void allowReinitializing(PhpObject clone) {
        if (!clone.phpClass.hasReadonlySlots) {
            return;
        }
        BitSet slots = new BitSet();
        slots.set(0, clone.phpClass.slots.size());
        clone.extras().reinitializable = slots;
    }

    private static void assign(PhpObject clone, PhpArray properties) {
        if (!properties.isEmpty()) {
            allowReinitializing(clone);
        }
        for (int at = properties.first(); at >= 0; at = properties.next(at)) {
            if (properties.elementAt(at) instanceof Reference) {
                throw Errors.error("Cannot assign by reference when cloning with updated properties");
            }
            Selector name = Selector.uncached(Convert.toPhpString(properties.keyAt(at)));
            clone.writeProperty(name, properties.valueAt(at), Frame.currentScope());
        }
    }
}
