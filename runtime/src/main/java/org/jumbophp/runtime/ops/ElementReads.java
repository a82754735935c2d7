package org.jumbophp.runtime.ops;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** {@code $container[$key]} as a value. */
public final class ElementReads {
    private ElementReads() {}

    public static @Nullable Object read(@Nullable Object container, @Nullable Object key) {
        if (container instanceof PhpArray array) {
            Object normal = Keys.of(key);
            int position = array.find(normal);
            if (position >= 0) {
                return Counts.retain(array.valueAt(position));
            }
            Keys.warnUndefined(normal);
        } else if (container instanceof PhpString string) {
            return StringOffsets.read(string, key);
        } else if (container instanceof PhpObject object) {
            return Reference.consume(object.readDimension(key, false));
        } else {
            Errors.warning("Trying to access array offset on " + TypeNames.ofValue(container));
        }
        return null;
    }

    /** For {@code ??} and the inner steps of {@code isset}. */
    public static @Nullable Object readQuietly(@Nullable Object container, @Nullable Object key) {
        if (container instanceof PhpArray array) {
            return Counts.retain(array.get(Keys.of(key)));
        } else if (container instanceof PhpString string) {
            return StringOffsets.readQuietly(string, key);
        }
        return container instanceof PhpObject object ? Reference.consume(object.readDimension(key, true)) : null;
    }

    /** For destructuring. */
    public static @Nullable Object readForList(@Nullable Object container, @Nullable Object key) {
        if (container instanceof PhpArray || container instanceof PhpObject) {
            return read(container, key);
        }
        if (container != null) {
            Errors.warning("Cannot use " + TypeNames.of(container) + " as array");
        }
        return null;
    }

    public static boolean has(@Nullable Object container, @Nullable Object key, Presence presence) {
        if (container instanceof PhpArray array) {
            return presence.accepts(array.get(Keys.forIsset(key)));
        } else if (container instanceof PhpString string) {
            return presence.accepts(StringOffsets.probe(string, key));
        }
        return container instanceof PhpObject object && object.hasDimension(key, presence);
    }

    public static boolean keyExists(@Nullable Object key, @Nullable Object container) {
        if (!(container instanceof PhpArray array)) {
            throw Errors.typeError("array_key_exists(): Argument #2 ($array) must be of type array, "
                    + TypeNames.ofValue(container) + " given");
        }
        if (key == null) {
            Errors.deprecated(
                    "Using null as the key parameter for array_key_exists() is deprecated, use an empty string instead");
            return array.containsKey(PhpString.EMPTY);
        }
        return array.containsKey(Keys.of(key));
    }

    /** {@code in_array} with a literal list, whose values are the keys of the set. */
    public static boolean inSet(@Nullable Object needle, PhpArray set, boolean strict) {
        if (needle instanceof PhpString string) {
            return set.findName(string) >= 0;
        } else if (strict) {
            return needle instanceof Long && set.containsKey(needle);
        }
        for (int at = set.first(); at >= 0; at = set.next(at)) {
            if (Comparison.equal(needle, set.keyAt(at))) {
                return true;
            }
        }
        return false;
    }

    public static long count(@Nullable Object value, boolean calledSizeof) {
        if (value instanceof PhpArray array) {
            return array.size();
        } else if (value instanceof PhpObject object && object.phpClass.isCountable) {
            return object.countElements();
        }
        throw Errors.typeError((calledSizeof ? "sizeof" : "count")
                + "(): Argument #1 ($value) must be of type Countable|array, " + TypeNames.ofValue(value) + " given");
    }
}
