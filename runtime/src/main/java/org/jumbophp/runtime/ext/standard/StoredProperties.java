package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.object.PropertyTables;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeConstraints;

/** Puts properties that were saved under mangled names back into an object, past visibility, hooks and magic. */
public final class StoredProperties {
    private StoredProperties() {}

    /** Loads a table that {@code __serialize} took from {@link PhpObject#properties}. */
    public static void restore(PhpObject object, PhpArray table) {
        for (int at = table.first(); at >= 0; at = table.next(at)) {
            PhpString key = Convert.toPhpString(table.keyAt(at));
            PropertyInfo property = declared(object.phpClass, key);
            if (property == null || property.slot < 0) {
                admitDynamic(object, key);
                object.writableDynamicProperties().put(key, table.elementAt(at));
            } else if (property.has(Modifiers.READONLY) && object.slot(property.slot) != Reference.UNDEFINED) {
                throw Errors.error("Cannot modify readonly property " + property.displayName());
            } else {
                initialize(object, property, table.elementAt(at));
            }
        }
    }

    /** The instance property that a key means, though its visibility may have changed since it was saved. */
    static @Nullable PropertyInfo declared(PhpClass phpClass, PhpString key) {
        for (PropertyInfo property : phpClass.slots) {
            if (property.mangledName.contentEquals(key)) {
                return property;
            }
        }
        if (phpClass.properties.isEmpty()) {
            return null;
        }
        String scope = ValuePrinter.scopeIn(key);
        if (scope != null && !scope.equals("*") && !scope.equalsIgnoreCase(phpClass.name)) {
            return null;
        }
        PropertyInfo property =
                phpClass.properties.get(PropertyTables.unmangle(key).toString());
        return property == null || property.has(Modifiers.STATIC) ? null : property;
    }

    /** Stores a value or a Reference, whose type must fit as under {@code strict_types}. */
    static void initialize(PhpObject object, PropertyInfo property, @Nullable Object raw) {
        Object stored = raw;
        if (property.type != null) {
            Object value = property.coerceStrictly(Reference.unwrap(raw));
            if (raw instanceof Reference reference) {
                TypeConstraints.admit(reference, property);
            } else {
                stored = value;
            }
        }
        TypeConstraints.remove(object.slot(property.slot), property);
        Counts.release(object.exchangeSlot(property.slot, Counts.retain(stored)));
    }

    static void admitDynamic(PhpObject object, PhpString key) {
        PhpClass phpClass = object.phpClass;
        if (phpClass.has(Modifiers.ALLOW_DYNAMIC_PROPERTIES)
                || object.dynamicProperties().containsKey(key)) {
            return;
        }
        String subject = phpClass + "::$" + PropertyTables.unmangle(key);
        if (phpClass.has(Modifiers.NO_DYNAMIC_PROPERTIES | Modifiers.READONLY)) {
            throw Errors.error("Cannot create dynamic property " + subject);
        }
        Errors.deprecated("Creation of dynamic property " + subject + " is deprecated");
    }
}
