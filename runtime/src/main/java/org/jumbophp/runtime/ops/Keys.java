package org.jumbophp.runtime.ops;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.ArrayKeys;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** Turns a value into an array key: a Long or a PhpString. */
public final class Keys {
    private Keys() {}

    public static Object of(@Nullable Object key) {
        return key instanceof PhpString || key instanceof Long ? key : convert(key, "access", " on array");
    }

    static Object forIsset(@Nullable Object key) {
        return key instanceof PhpString || key instanceof Long ? key : convert(key, "access", " in isset or empty");
    }

    static Object forUnset(@Nullable Object key) {
        if (key instanceof PhpString || key instanceof Long) {
            return key;
        }
        return key == null ? PhpString.EMPTY : convert(key, "unset", " on array");
    }

    private static Object convert(@Nullable Object key, String verb, String context) {
        if (UndefinedOperand.use(key) == null) {
            Errors.deprecated("Using null as an array offset is deprecated, use an empty string instead");
            return PhpString.EMPTY;
        } else if (key instanceof Double real) {
            return Convert.implicitLong(real);
        } else if (key instanceof PhpResource resource) {
            Errors.warning("Resource ID#" + resource.id + " used as offset, casting to integer (" + resource.id + ")");
        } else if (!(key instanceof Boolean)) {
            throw Errors.typeError("Cannot " + verb + " offset of type " + TypeNames.of(key) + context);
        }
        return Convert.toLong(key);
    }

    public static void warnUndefined(Object key) {
        boolean quoted = key instanceof PhpString name && !ArrayKeys.isInteger(name);
        Errors.warning("Undefined array key " + (quoted ? "\"" + Names.printable(key.toString()) + "\"" : key));
    }
}
