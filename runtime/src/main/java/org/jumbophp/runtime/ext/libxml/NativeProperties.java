package org.jumbophp.runtime.ext.libxml;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.object.WriteMode;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;

/** An object whose built-in class declares virtual properties, and computes them in Java. */
public abstract class NativeProperties extends PhpObject {
    protected NativeProperties(PhpClass phpClass) {
        super(phpClass);
    }

    /** A new or borrowed value. */
    protected abstract @Nullable Object get(String name);

    protected boolean isWritable(String name) {
        return false;
    }

    /** Takes a value of the property's type. */
    protected void set(String name, @Nullable Object value) {}

    /** What {@code var_dump} shows, which raises no diagnostic. */
    protected @Nullable Object inspect(String name) {
        return get(name);
    }

    private @Nullable PropertyInfo computed(String name) {
        PropertyInfo info = phpClass.properties.get(name);
        return info != null && info.has(Modifiers.VIRTUAL) && info.declaringClass.isBuiltin() ? info : null;
    }

    @Override
    public @Nullable Object readProperty(Selector name, @Nullable PhpClass scope, boolean quiet) {
        return computed(name.name()) == null ? super.readProperty(name, scope, quiet) : Counts.retain(get(name.name()));
    }

    @Override
    public @Nullable Object writeProperty(Selector name, @Nullable Object value, @Nullable PhpClass scope) {
        PropertyInfo info = computed(name.name());
        if (info == null) {
            return super.writeProperty(name, value, scope);
        } else if (!isWritable(name.name())) {
            throw Errors.error("Cannot modify readonly property " + phpClass.name + "::$" + name.name());
        }
        set(name.name(), info.coerce(value));
        return value;
    }

    @Override
    public @Nullable Place propertyPlace(Selector name, @Nullable PhpClass scope, WriteMode mode) {
        return computed(name.name()) == null ? super.propertyPlace(name, scope, mode) : null;
    }

    @Override
    public boolean hasProperty(Selector name, @Nullable PhpClass scope, Presence presence) {
        if (computed(name.name()) == null) {
            return super.hasProperty(name, scope, presence);
        }
        Object value = presence == Presence.EXISTS ? null : Counts.retain(get(name.name()));
        boolean isPresent = presence == Presence.EXISTS || presence.accepts(value);
        Counts.release(value);
        return isPresent;
    }

    @Override
    public void unsetProperty(Selector name, @Nullable PhpClass scope) {
        if (computed(name.name()) != null) {
            throw Errors.error("Cannot unset " + phpClass.name + "::$" + name.name());
        }
        super.unsetProperty(name, scope);
    }

    @Override
    public PhpArray properties(Purpose purpose) {
        PhpArray all = super.properties(purpose);
        for (PhpClass type = purpose == Purpose.DEBUG ? phpClass : null; type != null; type = type.parent) {
            for (PropertyInfo info : type.properties.values()) {
                if (info.declaringClass == type && computed(info.name) != null) {
                    Object value = inspect(info.name);
                    all.put(info.name, value instanceof PhpObject ? PhpString.of("(object value omitted)") : value);
                    Counts.release(Counts.retain(value));
                }
            }
        }
        return all;
    }

    protected static @Nullable PhpString string(@Nullable String text) {
        return text == null ? null : PhpString.of(text);
    }
}
