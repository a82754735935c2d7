package org.jumbophp.runtime.object;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Increments;
import org.jumbophp.runtime.value.Operator;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;
import org.jumbophp.runtime.value.Variable;

/**
 * The property operations of compiled code, for an object whose layout it does not know. Each tries the class's cache,
 * then falls back on the object's handlers. A container is a value, never a Reference.
 */
public final class Properties {
    private Properties() {}

    private static Member member(PhpObject object, Selector name, Frame frame) {
        Member member = object.phpClass.cached(name);
        if (member != null && member.appliesIn(frame)) {
            return member;
        }
        return lookUp(object.phpClass, name, frame.scope());
    }

    private static Member lookUp(PhpClass phpClass, Selector name, @Nullable PhpClass scope) {
        PropertyInfo property = PropertyAccess.seenFrom(phpClass, name.name(), scope);
        boolean plain = property != null && property.slot >= 0 && !property.hasHooks() && property.isVisibleFrom(scope);
        boolean everywhere = !name.has(Selector.SCOPE_VARIES)
                || (plain
                        && property.has(Modifiers.PUBLIC)
                        && !property.has(Modifiers.SET_VISIBILITY)
                        && !property.shadowsPrivate);
        if (plain && everywhere && name.isCached()) {
            name.offerFirst(phpClass, null, property.slot);
        }
        Member member = new Member(
                name,
                everywhere ? Member.EVERYWHERE : scope,
                null,
                plain ? property : null,
                plain && property.isSettableFrom(scope),
                (property == null || !property.isVisibleFrom(scope)) && phpClass.nativeType == PhpObject.class);
        return name.isCached() ? phpClass.remember(member) : member;
    }

    private static @Nullable Object peek(PhpObject object, Member member) {
        PropertyInfo property = member.property();
        return property == null ? Reference.UNDEFINED : object.field(property.slot);
    }

    /** The borrowed value of a plain property that the site has met before, or some Reference. It has no effects. */
    public static @Nullable Object peek(@Nullable Object container, Selector name, @Nullable Frame frame) {
        if (!(container instanceof PhpObject object)) {
            return Reference.UNDEFINED;
        }
        return object.field(
                name.firstClass == object.phpClass ? name.firstSlot : cachedSlot(object.phpClass, name, frame));
    }

    private static int cachedSlot(PhpClass phpClass, Selector name, @Nullable Frame frame) {
        Member member = phpClass.cached(name);
        return member != null && member.property() != null && member.appliesIn(frame) ? member.property().slot : -1;
    }

    /** The array in a property that the site may write into and that nothing shares, or null. It has no effects. */
    public static @Nullable Object peekWritable(@Nullable Object container, Selector name, Frame frame) {
        Member member = container instanceof PhpObject object ? object.phpClass.cached(name) : null;
        if (member == null
                || !member.permits()
                || !member.appliesIn(frame)
                || member.property().has(Modifiers.READONLY)) {
            return null;
        }
        return peek((PhpObject) container, member) instanceof PhpArray array && array.count == 1 ? array : null;
    }

    /** The value, with a count for the caller. */
    public static @Nullable Object read(@Nullable Object container, Selector name, Frame frame) {
        return read(container, name, frame, false);
    }

    public static @Nullable Object readQuietly(@Nullable Object container, Selector name, Frame frame) {
        return read(container, name, frame, true);
    }

    private static @Nullable Object read(@Nullable Object container, Selector name, Frame frame, boolean quiet) {
        if (container instanceof PhpObject object) {
            Member member = member(object, name, frame);
            Object value = peek(object, member);
            return value instanceof Reference ? readSlowly(object, member, frame, quiet) : Counts.retain(value);
        }
        if (!quiet) {
            Errors.warning("Attempt to read property \"" + name.name() + "\" on " + TypeNames.ofValue(container));
        }
        return null;
    }

    private static @Nullable Object readSlowly(PhpObject object, Member member, Frame frame, boolean quiet) {
        PhpFunction getter = object.phpClass.magicGet;
        return Reference.consume(
                !quiet && MagicProperties.applies(object, member, getter, MagicProperties.IN_GET)
                        ? MagicProperties.call(frame, object, getter, MagicProperties.IN_GET, member.selector(), null)
                        : object.readProperty(member.selector(), frame.scope(), quiet));
    }

    public static boolean has(@Nullable Object container, Selector name, Frame frame, Presence presence) {
        if (!(container instanceof PhpObject object)) {
            return false;
        }
        Member member = member(object, name, frame);
        Object value = peek(object, member);
        if (!(value instanceof Reference)) {
            return presence.accepts(value);
        }
        PhpFunction test = object.phpClass.magicIsset;
        if (presence == Presence.NOT_NULL && MagicProperties.applies(object, member, test, MagicProperties.IN_ISSET)) {
            return PropertyAccess.consumeTruth(
                    MagicProperties.call(frame, object, test, MagicProperties.IN_ISSET, name, null));
        }
        return object.hasProperty(name, frame.scope(), presence);
    }

    private static PhpObject target(@Nullable Object container, Selector name, String verb) {
        if (container instanceof PhpObject object) {
            return object;
        }
        throw Errors.error(
                "Attempt to " + verb + " property \"" + name.name() + "\" on " + TypeNames.ofValue(container));
    }

    // Whether a field that holds the given value, or has the given flag, can simply be overwritten.

    public static boolean canInitialize(PhpObject object, @Nullable Object held) {
        return held == Reference.UNDEFINED && object.extras == null;
    }

    public static boolean canAssign(PhpObject object, @Nullable Object held) {
        return !(held instanceof Reference) || canInitialize(object, held);
    }

    public static boolean canInitializePrimitive(PhpObject object, boolean isSet) {
        return !isSet && object.extras == null;
    }

    public static boolean canAssignPrimitive(PhpObject object, boolean isSet) {
        return isSet || object.extras == null;
    }

    /** Returns the value stored, borrowed. */
    public static @Nullable Object write(
            @Nullable Object container, Selector name, Frame frame, @Nullable Object value) {
        PhpObject object = target(container, name, "assign");
        Member member = member(object, name, frame);
        PropertyInfo property = member.property();
        if (member.permits() && property.accepts(value)) {
            Object old = object.field(property.slot);
            if (property.has(Modifiers.READONLY) ? canInitialize(object, old) : canAssign(object, old)) {
                object.setField(property.slot, Counts.retain(value));
                Counts.release(old);
                return value;
            }
        }
        PhpFunction setter = object.phpClass.magicSet;
        if (MagicProperties.applies(object, member, setter, MagicProperties.IN_SET)) {
            Counts.release(MagicProperties.call(frame, object, setter, MagicProperties.IN_SET, name, value));
            return value;
        }
        return object.writeProperty(name, value, frame.scope());
    }

    private static @Nullable Place directPlace(PhpObject object, Selector name, Frame frame, WriteMode mode) {
        Member member = member(object, name, frame);
        if (member.permits()
                && !member.property().has(Modifiers.READONLY)
                && !(peek(object, member) instanceof Reference)) {
            return new SlotPlace(object, member.property());
        }
        return object.propertyPlace(name, frame.scope(), mode);
    }

    public static Place place(@Nullable Object container, Selector name, Frame frame, WriteMode mode) {
        if (mode == WriteMode.UNSET && !(container instanceof PhpObject)) {
            return new Variable();
        }
        PhpObject object = target(container, name, "modify");
        Place place = directPlace(object, name, frame, mode);
        return place != null ? place : PropertyAccess.readForWrite(object, name, frame.scope(), mode);
    }

    /** A compound assignment. The caller gets a count on the new value. */
    public static @Nullable Object update(
            @Nullable Object container, Selector name, Frame frame, Operator operator, @Nullable Object operand) {
        PhpObject object = target(container, name, "assign");
        Place place = directPlace(object, name, frame, WriteMode.UPDATE);
        if (place != null) {
            return place.update(operator, operand);
        }
        Object old = Reference.consume(object.readProperty(name, frame.scope(), false));
        try {
            return overwrite(object, name, frame, operator.apply(old, operand));
        } finally {
            Counts.release(old);
        }
    }

    private static @Nullable Object overwrite(PhpObject object, Selector name, Frame frame, @Nullable Object value) {
        Counts.retain(value);
        try {
            object.writeProperty(name, value, frame.scope());
            return Counts.retain(value);
        } finally {
            Counts.release(value);
        }
    }

    /** {@code ++} or {@code --}. The caller gets a count on the old or the new value. */
    public static @Nullable Object step(
            @Nullable Object container, Selector name, Frame frame, int step, boolean returnsOld) {
        PhpObject object = target(container, name, "increment/decrement");
        Place place = directPlace(object, name, frame, WriteMode.UPDATE);
        if (place != null) {
            return place.step(step, returnsOld);
        }
        Object old = Reference.consume(object.readProperty(name, frame.scope(), false));
        Object stepped = overwrite(object, name, frame, Increments.step(old, step));
        Counts.release(returnsOld ? stepped : old);
        return returnsOld ? old : stepped;
    }

    /** {@code $container->name = &$source}. */
    public static void bind(@Nullable Object container, Selector name, Frame frame, @Nullable Object source) {
        // In $a->b = &$a, the container has just become a reference.
        PhpObject object = target(Reference.unwrap(container), name, "modify");
        Place place = object.propertyPlace(name, frame.scope(), WriteMode.WRITE);
        if (place == null) {
            PropertyInfo property = PropertyAccess.seenFrom(object.phpClass, name.name(), frame.scope());
            if (property == null
                    || !property.hasHooks()
                    || (property.getHook != null && property.getHook.has(Modifiers.BY_REFERENCE))) {
                PropertyAccess.readForWrite(object, name, frame.scope(), WriteMode.WRITE);
            }
            throw Errors.error("Cannot assign by reference to overloaded object");
        }
        place.bindResult(source);
    }

    public static void unset(@Nullable Object container, Selector name, Frame frame) {
        if (container instanceof PhpObject object) {
            object.unsetProperty(name, frame.scope());
        }
    }
}
