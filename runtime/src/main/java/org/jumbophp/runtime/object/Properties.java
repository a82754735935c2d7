package org.jumbophp.runtime.object;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.ops.Variables;
import org.jumbophp.runtime.value.Arithmetic;
import org.jumbophp.runtime.value.ArrayShortcuts;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.ElementPlace;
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
                || !phpClass.properties.containsKey(name.name())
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
                (property == null || !property.isVisibleFrom(scope))
                        && phpClass.nativeType == PhpObject.class
                        && !name.name().startsWith("\0"));
        return name.isCached() ? phpClass.remember(member) : member;
    }

    private static @Nullable Object peek(PhpObject object, Member member) {
        PropertyInfo property = member.property();
        if (property != null) {
            return object.field(property.slot);
        }
        PhpArray table = object.dynamicProperties();
        int position = member.absent() ? position(table, member.selector()) : -1;
        return position < 0 ? Reference.UNDEFINED : table.rawAt(position);
    }

    private static int position(PhpArray table, Selector name) {
        return name.keySite != null ? name.keySite.find(table) : table.find(name.key());
    }

    /** The borrowed value of a plain property that the site has met before, or some Reference. It has no effects. */
    public static @Nullable Object peek(@Nullable Object container, Selector name, @Nullable Frame frame) {
        if (!(container instanceof PhpObject object)) {
            return Reference.UNDEFINED;
        }
        return name.firstClass == object.phpClass ? object.field(name.firstSlot) : peekCached(object, name, frame);
    }

    private static @Nullable Object peekCached(PhpObject object, Selector name, @Nullable Frame frame) {
        Member member = object.phpClass.cached(name);
        return member != null && member.appliesIn(frame) ? peek(object, member) : Reference.UNDEFINED;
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
        return Variables.tagBehind(peek((PhpObject) container, member)) instanceof PhpArray array && array.count == 1
                ? array
                : null;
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
            return value == Reference.UNDEFINED
                    ? readSlowly(object, member, frame, quiet)
                    : Counts.retain(Reference.unwrap(value));
        }
        if (!quiet) {
            Errors.warning("Attempt to read property \"" + name.name() + "\" on " + TypeNames.ofValue(container));
        }
        return null;
    }

    private static @Nullable Object readSlowly(PhpObject object, Member member, Frame frame, boolean quiet) {
        PhpFunction getter = object.phpClass.magicGet;
        if (quiet && getter == null && cannotAppear(object, member)) {
            return null;
        }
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
        if (value != Reference.UNDEFINED) {
            return presence.accepts(Reference.unwrap(value));
        }
        if (cannotAppear(object, member)) {
            return false;
        }
        PhpFunction test = object.phpClass.magicIsset;
        if (presence == Presence.NOT_NULL && MagicProperties.applies(object, member, test, MagicProperties.IN_ISSET)) {
            return PropertyAccess.consumeTruth(
                    MagicProperties.call(frame, object, test, MagicProperties.IN_ISSET, name, null));
        }
        return object.hasProperty(name, frame.scope(), presence);
    }

    /** Whether a property that a peek has not found is surely not set. */
    private static boolean cannotAppear(PhpObject object, Member member) {
        return member.absent() && object.phpClass.magicIsset == null && Laziness.of(object) == null;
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
            if (Variables.isBound(old) && !property.has(Modifiers.READONLY)) {
                return ((Reference) old).set(value);
            }
        }
        PhpFunction setter = object.phpClass.magicSet;
        if (isOpenTo(object, member)) {
            return name.keySite != null
                            && ArrayShortcuts.storeAt(object.writableDynamicProperties(), name.keySite, value)
                    ? value
                    : dynamicPlace(object, name).assign(value);
        }
        if (MagicProperties.applies(object, member, setter, MagicProperties.IN_SET)) {
            Counts.release(MagicProperties.call(frame, object, setter, MagicProperties.IN_SET, name, value));
            return value;
        }
        return object.writeProperty(name, value, frame.scope());
    }

    /** Whether a name means a dynamic property that needs no checks, whether or not it exists yet. */
    private static boolean isOpenTo(PhpObject object, Member member) {
        PhpClass phpClass = object.phpClass;
        return member.absent()
                && phpClass.has(Modifiers.ALLOW_DYNAMIC_PROPERTIES)
                && phpClass.magicSet == null
                && phpClass.properties.isEmpty()
                && Laziness.of(object) == null;
    }

    static Place dynamicPlace(PhpObject object, Selector name) {
        PhpArray table = object.writableDynamicProperties();
        int position = position(table, name);
        return new ElementPlace(table, position >= 0 ? position : table.addAbsent(name.key(), null));
    }

    private static @Nullable Place directPlace(PhpObject object, Selector name, Frame frame, WriteMode mode) {
        Member member = member(object, name, frame);
        if (member.permits()
                && !member.property().has(Modifiers.READONLY)
                && peek(object, member) != Reference.UNDEFINED) {
            return new SlotPlace(object, member.property());
        }
        if (isOpenTo(object, member) && peek(object, member) != Reference.UNDEFINED) {
            return dynamicPlace(object, name);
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
        Member member = member(object, name, frame);
        if (member.permits()
                && !member.property().has(Modifiers.READONLY)
                && peek(object, member) instanceof Long old
                && !Arithmetic.addOverflows(old, step)) {
            Long stepped = old + step;
            object.setField(member.property().slot, stepped);
            return returnsOld ? old : stepped;
        }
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
