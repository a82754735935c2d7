package org.jumbophp.runtime.object;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.ArrayCursor;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.ElementPlace;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;

/** {@code foreach} over the properties that a scope can see. It notices properties that are added or unset meanwhile. */
public final class PropertyIterator extends ObjectIterator {
    private final PhpObject object;
    private final @Nullable PhpClass scope;
    private final boolean byReference;
    private final List<PropertyInfo> declared;
    private final ArrayCursor cursor = new ArrayCursor();
    private int index = -1;
    private int dynamicPosition = -1;
    private @Nullable Object hookResult;
    private boolean borrows;

    public PropertyIterator(PhpObject object, @Nullable PhpClass scope, boolean byReference) {
        this.object = Counts.retain(LazyObjects.real(object));
        this.scope = scope;
        this.byReference = byReference;
        declared = PropertyTables.inIterationOrder(this.object.phpClass);
    }

    /** A pass by reference that holds no count on the object, and so must not be stepped once the object has gone. */
    public static PropertyIterator borrowing(PhpObject object, @Nullable PhpClass scope) {
        PropertyIterator iterator = new PropertyIterator(object, scope, true);
        iterator.borrows = true;
        Counts.disown(iterator.object);
        return iterator;
    }

    @Override
    public void rewind() {
        index = -1;
        next();
    }

    @Override
    public void next() {
        do {
            index++;
        } while (index < declared.size() && !isPresent(declared.get(index)));
        if (index >= declared.size()) {
            boolean any = !object.dynamicProperties().isEmpty();
            dynamicPosition = any ? cursor.advance(object.writableDynamicProperties()) : -1;
        }
    }

    private boolean isPresent(PropertyInfo property) {
        boolean hasValue = property.slot >= 0 && object.slot(property.slot) != Reference.UNDEFINED;
        return (hasValue || property.getHook != null) && PropertyTables.isSeen(object, property, scope);
    }

    @Override
    public boolean valid() {
        return index < declared.size() || dynamicPosition >= 0;
    }

    @Override
    public @Nullable Object current() {
        if (index >= declared.size()) {
            Place place = new ElementPlace(object.dynamicProperties(), dynamicPosition);
            return byReference ? place.reference() : place.get();
        }
        PropertyInfo property = declared.get(index);
        boolean returnsReference = property.getHook != null && property.getHook.has(Modifiers.BY_REFERENCE);
        if (byReference && property.hasHooks() && !returnsReference) {
            throw Errors.error("Cannot create reference to property " + object.phpClass + "::$" + property.name);
        }
        if (property.getHook != null) {
            Object previous = hookResult;
            hookResult = Methods.callRaw(object, property.getHook);
            Counts.release(previous);
            return byReference ? hookResult : Reference.unwrap(hookResult);
        }
        if (byReference && property.has(Modifiers.READONLY)) {
            throw Errors.error("Cannot acquire reference to readonly property " + property.displayName());
        }
        Place place = new SlotPlace(object, property);
        return byReference ? place.reference() : place.get();
    }

    @Override
    public Object key() {
        return index < declared.size()
                ? PhpString.of(declared.get(index).name)
                : PropertyTables.unmangle(
                        Convert.toPhpString(object.dynamicProperties().keyAt(dynamicPosition)));
    }

    @Override
    public void free(int depth) {
        cursor.close();
        super.free(depth);
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(borrows ? null : object);
        visitor.accept(hookResult);
    }
}
