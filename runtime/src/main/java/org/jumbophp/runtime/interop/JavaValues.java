package org.jumbophp.runtime.interop;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Turns Java's values into PHP's, and keeps one PHP object for each Java object so that {@code ===} holds. */
final class JavaValues {
    private static final int MAX_DEPTH = 512;

    private final Bridge bridge;
    private final Map<Object, JavaObject> wrappers = new IdentityHashMap<>();

    JavaValues(Bridge bridge) {
        this.bridge = bridge;
    }

    /** What Java code returned. A collection stays the Java object that it is. Nothing has counted the result. */
    @Nullable
    Object fromResult(@Nullable Object value) {
        return value instanceof Long
                ? value
                : value instanceof Integer number ? (Object) (long) number : toPhp(value, false, 0);
    }

    /** What an application passes to PHP code, which expects arrays for lists, sets and maps. */
    @Nullable
    Object fromArgument(@Nullable Object value) {
        return value instanceof Long
                ? value
                : value instanceof Integer number ? (Object) (long) number : toPhp(value, true, 0);
    }

    private @Nullable Object toPhp(@Nullable Object value, boolean copies, int depth) {
        if (value == null || value instanceof Long || value instanceof Double) {
            return value;
        } else if (value instanceof Boolean truth) {
            return Boolean.valueOf(truth.booleanValue());
        } else if (value instanceof String || value instanceof Character) {
            return PhpString.ofUtf8(value.toString());
        } else if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return ((Number) value).longValue();
        } else if (value instanceof Float number) {
            return number.doubleValue();
        } else if (value instanceof byte[] bytes) {
            return PhpString.wrap(bytes.clone());
        } else if (value.getClass().isArray() || (copies && (value instanceof Collection || value instanceof Map))) {
            return copy(value, copies, depth);
        }
        PhpHandle handle = value instanceof PhpHandle itself ? itself : PhpProxy.handleOf(value);
        if (handle != null && handle.bridge == bridge) {
            return handle.object();
        }
        return value instanceof Throwable thrown ? bridge.failures.wrap(thrown) : wrap(value);
    }

    private PhpArray copy(Object container, boolean copies, int depth) {
        if (depth > MAX_DEPTH) {
            throw Errors.valueError("Cannot pass a value nested more than " + MAX_DEPTH + " deep to PHP");
        }
        PhpArray array = new PhpArray();
        if (container instanceof Map<?, ?> map) {
            map.forEach((key, element) -> {
                boolean isInteger = key instanceof Long || key instanceof Integer;
                array.put(
                        isInteger ? (Object) ((Number) key).longValue() : PhpString.ofUtf8(String.valueOf(key)),
                        toPhp(element, true, depth + 1));
            });
        } else if (container instanceof Collection<?> elements) {
            elements.forEach(element -> array.append(toPhp(element, true, depth + 1)));
        } else {
            for (int i = 0; i < Array.getLength(container); i++) {
                array.append(toPhp(Array.get(container, i), copies, depth + 1));
            }
        }
        return array;
    }

    private JavaObject wrap(Object value) {
        JavaObject wrapper = wrappers.get(value);
        if (wrapper == null) {
            wrapper = new JavaObject(JavaClass.of(value.getClass()).phpClass);
            adopt(wrapper, value);
        }
        return wrapper;
    }

    /** Makes a PHP object stand for a Java one. */
    void adopt(PhpObject object, Object target) {
        if (object instanceof JavaObject wrapper) {
            forget(wrapper);
            wrapper.target = target;
            wrappers.put(target, wrapper);
        } else {
            bridge.failures.adopt(object, (Throwable) target);
        }
    }

    void forget(JavaObject wrapper) {
        if (wrapper.target != null) {
            wrappers.remove(wrapper.target);
        }
    }

    /** The Java object on which a method of a type runs. A PHP object gets here by inheriting a default method. */
    @Nullable
    Object receiver(PhpObject object, Class<?> type) {
        return object instanceof JavaObject wrapper ? wrapper.target() : toJava(object, new JavaType(type));
    }

    @Nullable
    Object toJava(PhpObject object, JavaType type) {
        if (object instanceof JavaObject wrapper) {
            return wrapper.target();
        } else if (JavaClass.behind(object.phpClass) != null) {
            return bridge.failures.unwrap(object);
        }
        PhpHandle handle = bridge.handles.of(object);
        return type.raw == PhpHandle.class ? handle : handle.view(type);
    }
}
