package org.jumbophp.runtime.object;

import static org.jumbophp.runtime.object.MagicProperties.IN_GET;
import static org.jumbophp.runtime.object.MagicProperties.IN_ISSET;
import static org.jumbophp.runtime.object.MagicProperties.IN_SET;
import static org.jumbophp.runtime.object.MagicProperties.IN_UNSET;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeCheck;
import org.jumbophp.runtime.value.TypeConstraints;
import org.jumbophp.runtime.value.TypeNames;
import org.jumbophp.runtime.value.Variable;

/** One access to a property under PHP's standard rules: visibility, hooks, magic methods, readonly and dynamic ones. */
public final class PropertyAccess {

    private final PhpObject object;
    private final PhpClass phpClass;
    private final Selector name;
    private final @Nullable PhpClass scope;

    /** The declared property that the scope sees. */
    private @Nullable PropertyInfo property;
    /** Why the name cannot be used, unless a magic method takes it. */
    private @Nullable String refusal;

    /** Whether hooks are passed over, as Reflection's raw access asks. */
    private boolean reachesBacking;

    /** Magic methods that do not apply, as those that are running on the proxy that passed the access on. */
    private int excludedMagic;

    private PropertyAccess(PhpObject object, Selector name, @Nullable PhpClass scope, boolean silent) {
        this.object = object;
        this.phpClass = object.phpClass;
        this.name = name;
        this.scope = scope;
        PropertyInfo found = seenFrom(phpClass, name.name(), scope);
        if (found == null) {
            boolean mangled = name.name().startsWith("\0");
            refusal = mangled ? "Cannot access property starting with \"\\0\"" : null;
        } else if (!found.isVisibleFrom(scope)) {
            refusal = "Cannot access " + Modifiers.visibilityName(found.modifiers) + " property " + subject();
        } else if (!found.has(Modifiers.STATIC)) {
            property = found;
        } else if (!silent) {
            Errors.notice("Accessing static property " + subject() + " as non static");
        }
    }

    /** The declaration that a scope means by a name, visible or not. An ancestor's private property is none. */
    public static @Nullable PropertyInfo seenFrom(PhpClass phpClass, String name, @Nullable PhpClass scope) {
        PropertyInfo found = phpClass.properties.get(name);
        if (found == null || found.declaringClass == scope) {
            return found;
        }
        PropertyInfo own = scope != null && phpClass.isSubtypeOf(scope) ? scope.properties.get(name) : null;
        if (own != null
                && own.declaringClass == scope
                && own.has(Modifiers.PRIVATE)
                && (!own.has(Modifiers.STATIC) || found.has(Modifiers.STATIC))) {
            return own;
        }
        return found.has(Modifiers.PRIVATE) && found.declaringClass != phpClass ? null : found;
    }

    public static @Nullable Object read(PhpObject object, Selector name, @Nullable PhpClass scope, boolean quiet) {
        return new PropertyAccess(object, name, scope, quiet || object.phpClass.magicGet != null).read(quiet);
    }

    public static @Nullable Object write(
            PhpObject object, Selector name, @Nullable Object value, @Nullable PhpClass scope) {
        return new PropertyAccess(object, name, scope, object.phpClass.magicSet != null).write(value);
    }

    public static @Nullable Place place(PhpObject object, Selector name, @Nullable PhpClass scope, WriteMode mode) {
        return new PropertyAccess(object, name, scope, object.phpClass.magicGet != null).place(mode);
    }

    public static boolean has(PhpObject object, Selector name, @Nullable PhpClass scope, Presence presence) {
        return new PropertyAccess(object, name, scope, true).has(presence);
    }

    public static void unset(PhpObject object, Selector name, @Nullable PhpClass scope) {
        new PropertyAccess(object, name, scope, object.phpClass.magicUnset != null).unset();
    }

    public static @Nullable Object readBacking(PhpObject object, Selector name, PhpClass scope) {
        PropertyAccess access = new PropertyAccess(object, name, scope, true);
        access.reachesBacking = true;
        return access.read(false);
    }

    public static void writeBacking(PhpObject object, Selector name, @Nullable Object value, PhpClass scope) {
        PropertyAccess access = new PropertyAccess(object, name, scope, true);
        access.reachesBacking = true;
        access.excludedMagic = IN_SET;
        access.write(value);
    }

    private String subject() {
        return phpClass + "::$" + Names.printable(name.name());
    }

    private void checkNotRefused() {
        if (refusal != null) {
            throw Errors.error(refusal);
        }
    }

    /** What is stored under the name, or Reference.UNDEFINED. */
    private @Nullable Object stored() {
        if (property != null) {
            return object.slot(property.slot);
        }
        int position = refusal == null ? object.dynamicProperties().find(name.key()) : -1;
        return position < 0 ? Reference.UNDEFINED : object.dynamicProperties().rawAt(position);
    }

    /** Whether an empty property goes to a magic method: not a typed one that has simply never been initialised. */
    private boolean usesMagic(@Nullable PhpFunction method, int guard) {
        if (method == null || (guards() & guard) != 0 || (property != null && isLazy())) {
            return false;
        }
        BitSet unset = object.extras == null ? null : object.extras.unsetSlots;
        return property == null || property.type == null || (unset != null && unset.get(property.slot));
    }

    /** Whether an empty property is one that a lazy object has yet to fill in, or that a proxy passes on. */
    private boolean isLazy() {
        Laziness laziness = Laziness.of(object);
        return laziness != null && refusal == null && (property == null || laziness.covers(property));
    }

    /** The same access to the initialised object. Hooks and magic methods that have had their turn get no other. */
    private PropertyAccess initialized() {
        PropertyAccess access = new PropertyAccess(LazyObjects.initialize(object), name, scope, true);
        access.reachesBacking = true;
        access.excludedMagic = guards();
        return access;
    }

    private int guards() {
        return excludedMagic | (object.extras == null ? 0 : object.extras.guards(name.name()));
    }

    private @Nullable Object callMagic(PhpFunction method, int guard) {
        return MagicProperties.call(Frame.top(), object, method, guard, name, null);
    }

    static boolean consumeTruth(@Nullable Object raw) {
        boolean truth = Convert.toBool(Reference.unwrap(raw));
        Counts.release(raw);
        return truth;
    }

    /** Whether hooks apply: they do not inside the property's own hooks, which reach its backing value. */
    private boolean isHooked(String verb) {
        if (property == null || !property.hasHooks()) {
            return false;
        }
        Frame frame = Frame.top();
        boolean inside = reachesBacking
                || (frame.code != null && frame.self == object && isOwnHook(frame.code.declaration.name()));
        if (inside && property.has(Modifiers.VIRTUAL)) {
            throw Errors.error("Must not " + verb + " virtual property " + subject());
        }
        return !inside;
    }

    private boolean isOwnHook(String function) {
        return function.startsWith("$")
                && function.startsWith(property.name, 1)
                && function.startsWith("::", 1 + property.name.length());
    }

    private @Nullable Object read(boolean quiet) {
        if (isHooked("read from")) {
            if (property.getHook != null) {
                return Methods.callRaw(object, property.getHook);
            } else if (property.has(Modifiers.VIRTUAL)) {
                throw Errors.error("Property " + subject() + " is write-only");
            }
        }
        Object raw = stored();
        if (raw != Reference.UNDEFINED) {
            return Counts.retain(Reference.unwrap(raw));
        }
        if (quiet && usesMagic(phpClass.magicIsset, IN_ISSET)) {
            if (!consumeTruth(callMagic(phpClass.magicIsset, IN_ISSET))) {
                return null;
            }
        }
        if (usesMagic(phpClass.magicGet, IN_GET)) {
            return checkMagicResult(callMagic(phpClass.magicGet, IN_GET));
        }
        if (isLazy()) {
            return initialized().read(quiet);
        }
        if (!quiet) {
            reportMissing();
        }
        return null;
    }

    private @Nullable Object checkMagicResult(@Nullable Object raw) {
        Object value = Reference.unwrap(raw);
        Object coerced = property == null || property.type == null
                ? value
                : TypeCheck.coerce(
                        property.type,
                        value,
                        phpClass.magicGet.declaration.origin().strictTypes(),
                        property.declaringClass,
                        null);
        if (coerced == TypeCheck.MISMATCH) {
            String given = TypeNames.of(value);
            Counts.release(raw);
            throw Errors.typeError("Value of type " + given + " returned from " + phpClass
                    + "::__get() must be compatible with unset " + TypeConstraints.describe(property));
        }
        if (coerced == value) {
            return raw;
        }
        if (raw instanceof Reference reference) {
            reference.set(coerced);
            return raw;
        }
        Counts.release(raw);
        return coerced;
    }

    private void reportMissing() {
        checkNotRefused();
        if (property != null && (property.type != null || property.hasHooks())) {
            String kind = property.type != null ? "Typed property " : "Property ";
            throw Errors.error(kind + property.displayName() + " must not be accessed before initialization");
        }
        Errors.warning("Undefined property: " + subject());
    }

    private void checkSettable(String operation) {
        if (!property.isSettableFrom(scope)) {
            throw notSettable(property, operation, scope);
        }
    }

    public static PhpException notSettable(PropertyInfo property, String operation, @Nullable PhpClass scope) {
        String visibility = property.has(Modifiers.PRIVATE_SET) ? "private(set)" : "protected(set)";
        String readonly = property.has(Modifiers.READONLY) && !property.has(Modifiers.PRIVATE_SET) ? " readonly" : "";
        return Errors.error("Cannot " + operation + " " + visibility + readonly + " property " + property.displayName()
                + " " + Visibility.describe(scope));
    }

    /** A readonly property that has a value changes only once more, while its object is being cloned. */
    private void checkNotFrozen(String operation) {
        BitSet reinitializable = object.extras == null ? null : object.extras.reinitializable;
        if (property.has(Modifiers.READONLY) && (reinitializable == null || !reinitializable.get(property.slot))) {
            throw Errors.error("Cannot " + operation + " readonly property " + property.displayName());
        }
    }

    private @Nullable Object write(@Nullable Object value) {
        if (isHooked("write to")) {
            if (property.setHook == null && property.has(Modifiers.VIRTUAL)) {
                throw Errors.error("Property " + subject() + " is read-only");
            }
            checkSettable("modify");
            if (property.setHook != null) {
                Counts.release(Methods.callRaw(object, property.setHook, value));
                return value;
            }
        }
        boolean present = stored() != Reference.UNDEFINED;
        if (!present && usesMagic(phpClass.magicSet, IN_SET)) {
            Counts.release(MagicProperties.call(Frame.top(), object, phpClass.magicSet, IN_SET, name, value));
            return value;
        }
        if (!present && isLazy()) {
            return initialized().write(value);
        }
        checkNotRefused();
        if (property == null) {
            return dynamicPlace(present).assign(value);
        }
        if (present) {
            checkNotFrozen("modify");
        }
        checkSettable("modify");
        Object stored = new SlotPlace(object, property).assign(value);
        if (object.extras != null && object.extras.reinitializable != null) {
            object.extras.reinitializable.clear(property.slot);
        }
        return stored;
    }

    private Place dynamicPlace(boolean present) {
        if (!present && (phpClass.has(Modifiers.NO_DYNAMIC_PROPERTIES | Modifiers.READONLY) || phpClass.isEnum())) {
            throw Errors.error("Cannot create dynamic property " + subject());
        }
        if (!present && !phpClass.has(Modifiers.ALLOW_DYNAMIC_PROPERTIES)) {
            Errors.deprecated("Creation of dynamic property " + subject() + " is deprecated");
        }
        return Properties.dynamicPlace(object, name);
    }

    private @Nullable Place place(WriteMode mode) {
        if (isHooked("read from")) {
            return null;
        }
        boolean present = stored() != Reference.UNDEFINED;
        if (!present && usesMagic(phpClass.magicGet, IN_GET)) {
            return null;
        }
        if (!present && isLazy()) {
            return initialized().place(mode);
        }
        checkNotRefused();
        if (property != null && (property.has(Modifiers.READONLY) || !property.isSettableFrom(scope))) {
            return null;
        }
        if (!present && mode == WriteMode.UNSET) {
            return new Variable();
        }
        if (property == null) {
            dynamicPlace(present);
        }
        if (!present && mode == WriteMode.UPDATE) {
            reportMissing();
        }
        if (property != null && property.type == null && stored() == Reference.UNDEFINED) {
            object.exchangeSlot(property.slot, null);
        }
        return property == null ? dynamicPlace(true) : new SlotPlace(object, property);
    }

    /** For a property that has no place: a temporary that holds its value, if writing through that can have an effect. */
    public static Place readForWrite(PhpObject object, Selector name, @Nullable PhpClass scope, WriteMode mode) {
        PropertyAccess access = new PropertyAccess(object, name, scope, true);
        PropertyInfo property = access.property;
        boolean hooked = access.isHooked("read from");
        if (!hooked && property != null && access.isLazy()) {
            return readForWrite(LazyObjects.initialize(object), name, scope, mode);
        }
        boolean magic =
                !hooked && access.stored() == Reference.UNDEFINED && access.usesMagic(object.phpClass.magicGet, IN_GET);
        if (property != null && !hooked && !magic && !(Reference.unwrap(access.stored()) instanceof PhpObject)) {
            if (mode == WriteMode.UNSET && access.stored() == Reference.UNDEFINED) {
                return new Variable();
            } else if (mode == WriteMode.UPDATE && access.stored() == Reference.UNDEFINED) {
                access.reportMissing();
            } else if (property.has(Modifiers.READONLY)) {
                throw Errors.error("Cannot indirectly modify readonly property " + property.displayName());
            }
            access.checkSettable("indirectly modify");
        }
        Object raw = object.readProperty(name, scope, false);
        Place temporary = Variable.temporary(raw);
        if (!(raw instanceof Reference || raw instanceof PhpObject)) {
            if (hooked) {
                throw Errors.error("Indirect modification of " + access.subject() + " is not allowed");
            } else if (magic) {
                Errors.notice("Indirect modification of overloaded property " + access.subject() + " has no effect");
            }
        }
        return temporary;
    }

    private boolean has(Presence presence) {
        if (isHooked("read from")) {
            if (presence == Presence.EXISTS) {
                return true;
            } else if (property.getHook != null || property.has(Modifiers.VIRTUAL)) {
                return accepts(presence, read(true));
            }
        }
        Object raw = stored();
        if (raw != Reference.UNDEFINED) {
            return presence.accepts(Reference.unwrap(raw));
        }
        if (presence == Presence.EXISTS || !usesMagic(phpClass.magicIsset, IN_ISSET)) {
            return isLazy() && initialized().has(presence);
        }
        boolean set = consumeTruth(callMagic(phpClass.magicIsset, IN_ISSET));
        if (set && presence == Presence.NOT_EMPTY) {
            return usesMagic(phpClass.magicGet, IN_GET)
                    && consumeTruth(callMagic(phpClass.magicGet, IN_GET | IN_ISSET));
        }
        return set;
    }

    private static boolean accepts(Presence presence, @Nullable Object owned) {
        boolean accepted = presence.accepts(Reference.unwrap(owned));
        Counts.release(owned);
        return accepted;
    }

    private void unset() {
        if (property != null && property.hasHooks()) {
            throw Errors.error("Cannot unset hooked property " + subject());
        }
        Object raw = stored();
        if (raw == Reference.UNDEFINED && usesMagic(phpClass.magicUnset, IN_UNSET)) {
            Counts.release(callMagic(phpClass.magicUnset, IN_UNSET));
            return;
        }
        if (raw == Reference.UNDEFINED && isLazy()) {
            initialized().unset();
            return;
        }
        checkNotRefused();
        if (property == null) {
            if (raw != Reference.UNDEFINED) {
                object.writableDynamicProperties().remove(name.key());
            }
            return;
        }
        if (raw != Reference.UNDEFINED) {
            checkNotFrozen("unset");
        }
        checkSettable("unset");
        ObjectExtras extras = object.extras();
        if (extras.unsetSlots == null) {
            extras.unsetSlots = new BitSet();
        }
        extras.unsetSlots.set(property.slot);
        TypeConstraints.remove(raw, property);
        Counts.release(object.exchangeSlot(property.slot, Reference.UNDEFINED));
    }
}
