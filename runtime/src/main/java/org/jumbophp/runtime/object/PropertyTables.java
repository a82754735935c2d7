package org.jumbophp.runtime.object;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.value.Arithmetic;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** An object's properties as arrays. Each result is new, and nothing has counted it. */
public final class PropertyTables {
    private PropertyTables() {}

    public static PhpArray all(PhpObject subject, PhpObject.Purpose purpose) {
        PhpObject object = LazyObjects.shownFor(subject, purpose);
        if (LazyObjects.current(object) != object) {
            PhpArray dump = new PhpArray();
            dump.put("instance", Laziness.of(object).instance);
            return dump;
        }
        boolean usesHooks = purpose == PhpObject.Purpose.JSON
                || purpose == PhpObject.Purpose.VAR_EXPORT
                || purpose == PhpObject.Purpose.OBJECT_VARS;
        PhpArray table = new PhpArray();
        for (PropertyInfo property : usesHooks ? inIterationOrder(object.phpClass) : object.phpClass.slots) {
            add(table, property.mangledName, object, property, usesHooks);
        }
        return Arithmetic.addMissing(table, object.dynamicProperties());
    }

    /** What {@code get_object_vars} shows to a scope, under plain names. */
    public static PhpArray visibleFrom(PhpObject subject, @Nullable PhpClass scope) {
        PhpObject object = LazyObjects.real(subject);
        PhpArray table = new PhpArray();
        for (PropertyInfo property : inIterationOrder(object.phpClass)) {
            if (isSeen(object, property, scope)) {
                add(table, PhpString.of(property.name), object, property, true);
            }
        }
        return Arithmetic.addMissing(table, object.dynamicProperties());
    }

    static boolean isSeen(PhpObject object, PropertyInfo property, @Nullable PhpClass scope) {
        return property.isVisibleFrom(scope)
                && PropertyAccess.seenFrom(object.phpClass, property.name, scope) == property;
    }

    private static void add(PhpArray table, PhpString key, PhpObject object, PropertyInfo property, boolean usesHooks) {
        if (usesHooks && property.getHook != null) {
            Object value = Reference.consume(Methods.callRaw(object, property.getHook));
            table.put(key, value);
            Counts.release(value);
        } else if (property.slot >= 0 && object.slot(property.slot) != Reference.UNDEFINED) {
            table.put(key, Reference.unwrapUnshared(object.slot(property.slot)));
        }
    }

    /** The instance properties, virtual ones included, in the order of their first declaration. */
    static List<PropertyInfo> inIterationOrder(PhpClass phpClass) {
        if (!phpClass.hasHooks) {
            return phpClass.slots;
        }
        Deque<PhpClass> ancestry = new ArrayDeque<>();
        for (PhpClass ancestor = phpClass; ancestor != null; ancestor = ancestor.parent) {
            ancestry.push(ancestor);
        }
        Set<PropertyInfo> ordered = new LinkedHashSet<>();
        for (PhpClass ancestor : ancestry) {
            for (PropertyInfo property : ancestor.properties.values()) {
                if (!property.has(Modifiers.STATIC)) {
                    ordered.add(property.has(Modifiers.PRIVATE) ? property : phpClass.properties.get(property.name));
                }
            }
        }
        return new ArrayList<>(ordered);
    }

    /** The name in a mangled key. */
    public static PhpString unmangle(PhpString key) {
        if (key.length() < 3 || key.byteAt(0) != 0) {
            return key;
        }
        int end = key.length() - 1;
        while (end > 0 && key.byteAt(end) != 0) {
            end--;
        }
        return end == 0 ? key : key.substring(end + 1);
    }
}
