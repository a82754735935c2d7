package org.jumbophp.runtime.object;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Operator;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeConstraints;

/**
 * A PHP object. Each class has a generated subclass with a field for each property (see {@link Layout}). A built-in
 * class with native state has a Java subclass in between, which overrides the handlers here that differ for it.
 *
 * <p>Unless a handler says otherwise, its arguments are borrowed and the caller gets a count on its result.
 */
public class PhpObject extends Counted {
    public final PhpClass phpClass;
    public final int id;
    public @Nullable ObjectExtras extras;

    /** Why an object's properties are wanted as an array. */
    public enum Purpose {
        DEBUG,
        ARRAY_CAST,
        SERIALIZE,
        VAR_EXPORT,
        JSON,
        OBJECT_VARS
    }

    public PhpObject(PhpClass phpClass) {
        this.phpClass = phpClass;
        id = Request.current().objects.allocateId();
    }

    public final ObjectExtras extras() {
        if (extras == null) {
            extras = new ObjectExtras();
        }
        return extras;
    }

    public final boolean isInstanceOf(PhpClass type) {
        return phpClass.isSubtypeOf(type);
    }

    /** For built-in classes and interfaces, spelled as they are declared. */
    public final boolean isInstanceOf(String builtinName) {
        return phpClass.hasSupertypeNamed(builtinName);
    }

    // Fields. Generated layouts override these.

    /** A field's value, or Reference.UNDEFINED. */
    protected @Nullable Object field(int slot) {
        return Reference.UNDEFINED;
    }

    /** Returns false, leaving the field empty, when a primitive field cannot hold the value. */
    protected boolean setField(int slot, @Nullable Object raw) {
        return false;
    }

    public void initializeFields(@Nullable Object[] defaults) {}

    protected void dropFields(int depth) {}

    // Storage, with no checks.

    /** What a declared property holds: a value, a Reference, or Reference.UNDEFINED. */
    public final @Nullable Object slot(int slot) {
        Object raw = field(slot);
        return raw == Reference.UNDEFINED ? emptyField(slot) : raw;
    }

    /** What a slot holds when its field is empty. A built-in may fill the field only now. */
    protected @Nullable Object emptyField(int slot) {
        return spilled(slot);
    }

    private @Nullable Object spilled(int slot) {
        return extras != null && extras.spilled != null ? extras.spilled[slot] : Reference.UNDEFINED;
    }

    /** As {@link #slot}, but fills nothing in. */
    private @Nullable Object stored(int slot) {
        Object raw = field(slot);
        return raw == Reference.UNDEFINED ? spilled(slot) : raw;
    }

    /** Replaces what a declared property holds without counting, and returns what it held. */
    public final @Nullable Object exchangeSlot(int slot, @Nullable Object raw) {
        Object old = slot(slot);
        boolean hooked = phpClass.hasHooks && phpClass.slots.get(slot).hasHooks();
        boolean inField = !hooked && setField(slot, raw);
        if (extras != null && extras.spilled != null) {
            extras.spilled[slot] = inField ? Reference.UNDEFINED : raw;
        } else if (!inField && raw != Reference.UNDEFINED) {
            Object[] spilled = new Object[phpClass.slots.size()];
            Arrays.fill(spilled, Reference.UNDEFINED);
            spilled[slot] = raw;
            extras().spilled = spilled;
        }
        return old;
    }

    /** For a built-in's own use: the borrowed value of a declared property, whatever its visibility. */
    public final @Nullable Object getDeclared(String name) {
        return Reference.unwrap(slot(phpClass.properties.get(name).slot));
    }

    public final void setDeclared(String name, @Nullable Object value) {
        Counts.release(exchangeSlot(phpClass.properties.get(name).slot, Counts.retain(value)));
    }

    public final PhpArray dynamicProperties() {
        return extras == null || extras.dynamicProperties == null ? PhpArray.EMPTY : extras.dynamicProperties;
    }

    public final PhpArray writableDynamicProperties() {
        PhpArray writable = dynamicProperties().separate();
        extras().dynamicProperties = writable;
        return writable;
    }

    // Life.

    /** Runs once the default properties are set, before any constructor, and not for a clone. */
    protected void onInstantiate() {}

    /** Throws for a class that {@code new} may not make. */
    protected void checkConstructible() {}

    /** Has {@link #destruct()} run when the object is released, or as the request ends. */
    public final void needDestructor() {
        Request request = Request.current();
        extras().awaitsDestructor = true;
        request.objects.addDestructible(this);
        request.executor.cycles.startTracking();
    }

    public final boolean awaitsDestructor() {
        return extras != null && extras.awaitsDestructor;
    }

    public final void skipDestructor() {
        if (awaitsDestructor()) {
            extras.awaitsDestructor = false;
            Request.current().objects.removeDestructible(this);
        }
    }

    /** Runs the destructor if it is due, leaving any exception pending. The object is not freed. */
    public final void runDestructor() {
        if (awaitsDestructor()) {
            skipDestructor();
            if (!Request.current().objects.destructorsDisabled) {
                count++;
                Destructors.run(this);
                count--;
            }
        }
    }

    public void destruct() {
        if (Laziness.of(this) == null) {
            Methods.callDestructor(this);
        }
    }

    @Override
    public void free(int depth) {
        if (startFreeing(depth)) {
            dropFields(depth);
            finishFreeing(depth);
        }
    }

    /** Returns false when it has done the whole job. */
    protected final boolean startFreeing(int depth) {
        if (extras != null) {
            freeWithExtras(depth);
            return false;
        }
        markFreed();
        return true;
    }

    protected final void finishFreeing(int depth) {
        if (phpClass.nativeType != PhpObject.class) {
            dropNativeState(depth);
        }
        Request.current().objects.releaseId(id);
    }

    private void freeWithExtras(int depth) {
        runDestructor();
        if (count > 0) {
            return;
        }
        markFreed();
        if (extras.onFree != null) {
            for (Runnable action : new ArrayList<>(extras.onFree)) {
                action.run();
            }
        }
        Counts.drop(extras.dynamicProperties, depth);
        if (extras.laziness != null) {
            extras.laziness.visitChildren(new Dropper(depth));
        }
        for (PropertyInfo property : phpClass.slots) {
            dropSlot(stored(property.slot), property.slot, depth);
        }
        finishFreeing(depth);
    }

    protected final void dropSlot(@Nullable Object raw, int slot, int depth) {
        if (raw instanceof Counted counted) {
            if (counted instanceof Reference reference && reference.constraints != null) {
                TypeConstraints.remove(reference, phpClass.slots.get(slot));
            }
            counted.drop(depth);
        }
    }

    /** Drops what {@link #visitNativeChildren} shows. Override it only to give up something else as well. */
    protected void dropNativeState(int depth) {
        visitNativeChildren(new Dropper(depth));
    }

    private record Dropper(int depth) implements Consumer<@Nullable Object> {
        @Override
        public void accept(@Nullable Object child) {
            Counts.drop(child, depth);
        }
    }

    /** Shows each value that a Java subclass has retained. Freeing, cycle collection and the audit all use it. */
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {}

    @Override
    public final void visitChildren(Consumer<@Nullable Object> visitor) {
        for (int slot = 0; slot < phpClass.slots.size(); slot++) {
            visitor.accept(stored(slot));
        }
        if (extras != null) {
            visitor.accept(extras.dynamicProperties);
            if (extras.onFree != null) {
                WeakLinks.visitValues(extras.onFree, visitor);
            }
            if (extras.laziness != null) {
                extras.laziness.visitChildren(visitor);
            }
        }
        visitNativeChildren(visitor);
    }

    public boolean isCloneable() {
        return !phpClass.isEnum();
    }

    /** A new object of the same class for {@code clone}, whose properties are copied next. */
    protected PhpObject createClone() {
        PhpObject clone = phpClass.layout().factory().create(phpClass, null);
        clone.copyNativeState(this);
        return clone;
    }

    protected void copyNativeState(PhpObject original) {}

    // Properties. Compiled code skips these for a declared property that is visible and has a value.

    /** Quiet reads are for {@code ??} and {@code isset}. The result may be a Reference. */
    public @Nullable Object readProperty(Selector name, @Nullable PhpClass scope, boolean quiet) {
        return PropertyAccess.read(this, name, scope, quiet);
    }

    /** Returns the value stored, borrowed. */
    public @Nullable Object writeProperty(Selector name, @Nullable Object value, @Nullable PhpClass scope) {
        return PropertyAccess.write(this, name, value, scope);
    }

    /** Where a property is stored, or null when it can only be read and written. */
    public @Nullable Place propertyPlace(Selector name, @Nullable PhpClass scope, WriteMode mode) {
        return PropertyAccess.place(this, name, scope, mode);
    }

    public boolean hasProperty(Selector name, @Nullable PhpClass scope, Presence presence) {
        return PropertyAccess.has(this, name, scope, presence);
    }

    public void unsetProperty(Selector name, @Nullable PhpClass scope) {
        PropertyAccess.unset(this, name, scope);
    }

    /** A new array of the properties under their mangled names. Nothing has counted it. */
    public PhpArray properties(Purpose purpose) {
        return PropertyTables.all(this, purpose);
    }

    /** What {@code get_object_vars} shows to a scope, as a new array. */
    public PhpArray visibleProperties(@Nullable PhpClass scope) {
        return PropertyTables.visibleFrom(this, scope);
    }

    // Array syntax. An absent key, as in $object[] = 1, is Reference.UNDEFINED.

    /** The result may be a Reference. */
    public @Nullable Object readDimension(@Nullable Object key, boolean quiet) {
        if (quiet && !Methods.test(arrayAccess(), "offsetexists", Reference.unwrap(key))) {
            return null;
        }
        return Methods.callRaw(arrayAccess(), "offsetget", Reference.unwrap(key));
    }

    /** Where an element is stored, or null when it can only be read and written. */
    public @Nullable Place dimensionPlace(@Nullable Object key, WriteMode mode) {
        return null;
    }

    /** Whether {@link #dimensionPlace} is overridden, so that an element can be bound to a reference. */
    public boolean hasDimensionPlaces() {
        return false;
    }

    public void writeDimension(@Nullable Object key, @Nullable Object value) {
        Counts.release(Methods.callRaw(arrayAccess(), "offsetset", Reference.unwrap(key), value));
    }

    public boolean hasDimension(@Nullable Object key, Presence presence) {
        return Methods.test(arrayAccess(), "offsetexists", key)
                && (presence != Presence.NOT_EMPTY || Methods.test(this, "offsetget", key));
    }

    public void unsetDimension(@Nullable Object key) {
        Counts.release(Methods.callRaw(arrayAccess(), "offsetunset", key));
    }

    private PhpObject arrayAccess() {
        if (!phpClass.isArrayAccess) {
            throw Errors.error("Cannot use object of type " + phpClass.displayName() + " as array");
        }
        return this;
    }

    // The other operators.

    /** A method that the class does not declare, as a wrapper of another object may offer. */
    public @Nullable Callee undeclaredMethod(String name) {
        return null;
    }

    /** Starts a {@code foreach} over a Traversable. The iterator has a count for the caller. */
    public ObjectIterator iterator(boolean byReference) {
        return UserIterator.open(this, byReference);
    }

    /** The same for an object that is not Traversable. */
    public ObjectIterator propertyIterator(@Nullable PhpClass scope, boolean byReference) {
        return new PropertyIterator(this, scope, byReference);
    }

    /** What {@code count} gives for a Countable. */
    public long countElements() {
        Object result = Reference.consume(Methods.callRaw(this, "count"));
        long elements = Convert.toLong(result);
        Counts.release(result);
        return elements;
    }

    public boolean toBool() {
        return true;
    }

    /** A Long or Double of one of the TypeDeclaration types, or null when the object has no numeric value. */
    public @Nullable Number toNumber(int types) {
        return null;
    }

    /** Null when the object has no string value. */
    public @Nullable PhpString toPhpString() {
        PhpFunction method = phpClass.magicToString;
        return method == null
                ? null
                : (PhpString) Reference.consume(method.code().call0(Frame.top(), this));
    }

    /** An overloaded operator's result, like a new value, or null when this class does not overload it. */
    public @Nullable Object operate(Operator operator, @Nullable Object left, @Nullable Object right) {
        return null;
    }

    /** Compares two values that are not the same object, one of which is this. */
    public int compare(Object left, Object right) {
        return ObjectComparison.compare(this, left, right);
    }
}
