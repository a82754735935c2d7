package org.jumbophp.runtime.interop;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.object.WriteMode;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;

/** A Java object in PHP's hands: its fields are properties, and a collection can be counted, indexed and iterated. */
public class JavaObject extends PhpObject {
    @Nullable
    Object target;

    public JavaObject(PhpClass phpClass) {
        super(phpClass);
    }

    static List<String> phpInterfaces(Class<?> type) {
        List<String> names = new ArrayList<>(List.of("Stringable"));
        if (JavaIteration.supports(type)) {
            names.add("Traversable");
        }
        if (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type)) {
            names.add("Countable");
        }
        return names;
    }

    final Object target() {
        if (target == null) {
            throw Errors.error("The " + phpClass + " object has not been constructed");
        }
        return target;
    }

    @Override
    protected void dropNativeState(int depth) {
        Bridge.current().values.forget(this);
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    public @Nullable Callee undeclaredMethod(String name) {
        PhpFunction method = JavaClass.behind(phpClass).sharedInstanceMethods.get(Names.lower(name));
        return method == null ? null : new Callee(method, this);
    }

    private @Nullable JavaField field(Selector name) {
        Field field = JavaClass.behind(phpClass).fields.get(name.name());
        return field == null ? null : new JavaField(field, target());
    }

    @Override
    public @Nullable Object readProperty(Selector name, @Nullable PhpClass scope, boolean quiet) {
        JavaField field = field(name);
        return field == null ? super.readProperty(name, scope, quiet) : Counts.retain(field.raw());
    }

    @Override
    public @Nullable Object writeProperty(Selector name, @Nullable Object value, @Nullable PhpClass scope) {
        JavaField field = field(name);
        return field == null ? super.writeProperty(name, value, scope) : field.assign(value);
    }

    @Override
    public @Nullable Place propertyPlace(Selector name, @Nullable PhpClass scope, WriteMode mode) {
        return field(name) == null ? super.propertyPlace(name, scope, mode) : null;
    }

    @Override
    public boolean hasProperty(Selector name, @Nullable PhpClass scope, Presence presence) {
        JavaField field = field(name);
        return field != null && presence.accepts(field.raw());
    }

    private boolean isIndexed() {
        return target() instanceof List || target() instanceof Map;
    }

    @Override
    public @Nullable Object readDimension(@Nullable Object key, boolean quiet) {
        if (!isIndexed()) {
            return super.readDimension(key, quiet);
        }
        return quiet && !hasKey(key) ? null : Methods.callRaw(this, "get", key);
    }

    @Override
    public void writeDimension(@Nullable Object key, @Nullable Object value) {
        if (!isIndexed()) {
            super.writeDimension(key, value);
        } else if (key != Reference.UNDEFINED) {
            Counts.release(Methods.callRaw(this, target instanceof Map ? "put" : "set", key, value));
        } else if (target instanceof List) {
            Counts.release(Methods.callRaw(this, "add", value));
        } else {
            throw Errors.error("Cannot append to " + phpClass);
        }
    }

    @Override
    public boolean hasDimension(@Nullable Object key, Presence presence) {
        if (!isIndexed()) {
            return super.hasDimension(key, presence);
        }
        return hasKey(key) && presence.accepts(Methods.call(this, "get", key));
    }

    private boolean hasKey(@Nullable Object key) {
        return target instanceof Map
                ? Methods.test(this, "containskey", key)
                : key instanceof Long index && index >= 0 && index < countElements();
    }

    @Override
    public void unsetDimension(@Nullable Object key) {
        if (!isIndexed()) {
            super.unsetDimension(key);
        } else if (hasKey(key)) {
            Counts.release(Methods.callRaw(this, "remove", key));
        }
    }

    @Override
    public ObjectIterator iterator(boolean byReference) {
        if (byReference) {
            throw Errors.error("An iterator cannot be used with foreach by reference");
        }
        return new JavaIteration(target());
    }

    @Override
    public long countElements() {
        return Convert.toLong(Methods.callRaw(this, "size"));
    }

    /** By {@code equals}, and by {@code compareTo} between two of one class. */
    @Override
    public int compare(Object left, Object right) {
        if (!(left instanceof JavaObject first && right instanceof JavaObject second)) {
            return super.compare(left, right);
        } else if (first.phpClass == second.phpClass && first.target() instanceof Comparable) {
            return Long.signum(Convert.toLong(Methods.callRaw(first, "compareto", second)));
        }
        return Methods.test(first, "equals", second) ? 0 : 1;
    }
}
