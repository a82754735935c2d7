package org.jumbophp.runtime.interop;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;
import org.jumbophp.runtime.value.Variable;

/** A Java field as a variable of PHP's. Each read and write goes to the field itself. */
final class JavaField extends Variable {
    private final Field field;
    private final @Nullable Object owner;

    JavaField(Field field, @Nullable Object owner) {
        this.field = field;
        this.owner = owner;
    }

    @Override
    public @Nullable Object raw() {
        try {
            return Frame.top().hold(Counts.retain(Bridge.current().values.fromResult(field.get(owner))));
        } catch (IllegalAccessException | LinkageError failure) {
            throw Bridge.current().failures.toPhp(failure);
        }
    }

    /** The field keeps a converted copy, so the count on the value goes back to the caller. */
    @Override
    public @Nullable Object exchange(@Nullable Object raw) {
        String name = JavaClass.of(field.getDeclaringClass()).phpClass + "::$" + JavaMembers.phpName(field.getName());
        JavaType type = new JavaType(field.getGenericType());
        Frame.top().hold(raw);
        if (Modifier.isFinal(field.getModifiers())) {
            throw Errors.error("Cannot modify final field " + name);
        } else if (raw instanceof Reference) {
            throw Errors.error("Cannot take a reference to field " + name);
        } else if (!type.accepts(raw)) {
            throw Errors.typeError(
                    "Cannot assign " + TypeNames.ofValue(raw) + " to field " + name + " of type " + type);
        }
        try {
            field.set(owner, type.convert(raw, Bridge.current()));
            return null;
        } catch (IllegalAccessException | LinkageError failure) {
            throw Bridge.current().failures.toPhp(failure);
        }
    }
}
