package org.jumbophp.runtime.value;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.object.PropertyInfo;

/** The typed properties that hold one reference. A value must suit them all, and convert the same way for each. */
public final class TypeConstraints {
    private final List<PropertyInfo> properties = new ArrayList<>(2);

    private TypeConstraints() {}

    public List<PropertyInfo> properties() {
        return properties;
    }

    /** Records that a property now holds what may be a reference. */
    public static void add(@Nullable Object raw, @Nullable PropertyInfo property) {
        if (property != null && property.type != null && raw != Reference.UNDEFINED && raw instanceof Reference held) {
            if (held.constraints == null) {
                held.constraints = new TypeConstraints();
            }
            held.constraints.properties.add(property);
        }
    }

    public static void remove(@Nullable Object raw, PropertyInfo property) {
        if (raw instanceof Reference reference && reference.constraints != null) {
            reference.constraints.properties.remove(property);
            if (reference.constraints.properties.isEmpty()) {
                reference.constraints = null;
            }
        }
    }

    /** Checks that a property may take a reference, converting its value if nothing else constrains it. */
    public static void admit(Reference reference, PropertyInfo property) {
        Object value = reference.get();
        Object coerced = property.coerce(value);
        if (coerced != value && reference.constraints != null) {
            PropertyInfo holder = reference.constraints.properties.get(0);
            throw Errors.typeError("Reference with value of type " + TypeNames.ofValue(value) + " held by "
                    + describe(holder) + " is not compatible with " + describe(property));
        }
        if (coerced != value) {
            Counts.release(reference.exchange(coerced));
        }
        add(reference, property);
    }

    public @Nullable Object coerce(@Nullable Object value) {
        return coerce(value, Frame.top().isStrict());
    }

    public @Nullable Object coerce(@Nullable Object value, boolean strict) {
        Object agreed = null;
        for (int i = 0; i < properties.size(); i++) {
            PropertyInfo property = properties.get(i);
            Object coerced = TypeCheck.coerce(property.type, value, strict, property.declaringClass, null);
            if (coerced == TypeCheck.MISMATCH) {
                throw Errors.typeError(
                        "Cannot assign " + TypeNames.ofValue(value) + " to reference held by " + describe(property));
            }
            if (i > 0 && !Comparison.identical(agreed, coerced)) {
                throw Errors.typeError("Cannot assign " + TypeNames.ofValue(value) + " to reference held by "
                        + describe(properties.get(0)) + " and " + describe(property)
                        + ", as this would result in an inconsistent type conversion");
            }
            agreed = coerced;
        }
        return agreed;
    }

    /** The first property whose type lacks the given TypeDeclaration bit. */
    public @Nullable PropertyInfo firstWithout(int typeBit) {
        for (PropertyInfo property : properties) {
            if (!property.type.allows(typeBit)) {
                return property;
            }
        }
        return null;
    }

    public static String describe(PropertyInfo property) {
        return "property " + property.displayName() + " of type " + property.type;
    }
}
