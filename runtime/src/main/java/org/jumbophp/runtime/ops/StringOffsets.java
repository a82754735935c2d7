package org.jumbophp.runtime.ops;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** {@code $string[$offset]}. */
public final class StringOffsets {
    private StringOffsets() {}

    private static long offset(@Nullable Object key, boolean quiet) {
        if (key instanceof Long integer) {
            return integer;
        }
        if (key instanceof PhpString text && NumericStrings.parsePrefix(text) instanceof Long integer) {
            if (NumericStrings.parse(text) == null) {
                Errors.warning("Illegal string offset \"" + text + "\"");
            }
            return integer;
        }
        if (key instanceof PhpString || key instanceof Counted) {
            throw Errors.typeError("Cannot access offset of type " + TypeNames.of(key) + " on string");
        }
        if (!quiet) {
            Errors.warning("String offset cast occurred");
        }
        return key instanceof Double real ? Convert.wrapToLong(real) : Convert.toLong(key);
    }

    static boolean isIllegal(@Nullable Object key) {
        return key instanceof PhpString text
                ? !(NumericStrings.parsePrefix(text) instanceof Long)
                : key instanceof Counted;
    }

    static long offsetForWrite(@Nullable Object key) {
        if (key == Reference.UNDEFINED) {
            throw Errors.error("[] operator not supported for strings");
        }
        return offset(UndefinedOperand.use(key), false);
    }

    private static @Nullable PhpString byteAt(PhpString string, long offset) {
        long index = offset < 0 ? offset + string.length() : offset;
        return index >= 0 && index < string.length() ? PhpString.ofByte(string.byteAt((int) index)) : null;
    }

    static PhpString read(PhpString string, @Nullable Object key) {
        long offset = offset(key, false);
        PhpString found = byteAt(string, offset);
        if (found == null) {
            Errors.warning("Uninitialized string offset " + offset);
        }
        return found != null ? found : PhpString.EMPTY;
    }

    static @Nullable PhpString readQuietly(PhpString string, @Nullable Object key) {
        return key instanceof PhpString && isIllegal(key) ? null : byteAt(string, offset(key, true));
    }

    /** What {@code isset} and {@code empty} look at. */
    static @Nullable PhpString probe(PhpString string, @Nullable Object key) {
        if (key instanceof PhpString text) {
            return NumericStrings.parse(text) instanceof Long offset ? byteAt(string, offset) : null;
        } else if (key instanceof Double real) {
            return byteAt(string, Convert.implicitLong(real));
        }
        return key instanceof Counted ? null : byteAt(string, Convert.toLong(key));
    }

    /** Writes to the string that a place holds, and returns the byte written. */
    static @Nullable PhpString assign(Place place, PhpString string, @Nullable Object key, @Nullable Object value) {
        long offset = offsetForWrite(key);
        PhpString changed = with(string, offset, value);
        if (place.get() == string) {
            place.assign(changed);
        }
        return byteAt(changed, offset);
    }

    /** The string after a write. */
    static PhpString with(PhpString string, @Nullable Object key, @Nullable Object value) {
        long offset = offsetForWrite(key);
        if (offset < -string.length()) {
            Errors.warning("Illegal string offset " + offset);
            return string;
        }
        PhpString text = Convert.toPhpString(UndefinedOperand.use(value));
        if (text.isEmpty()) {
            throw Errors.error("Cannot assign an empty string to a string offset");
        } else if (text.length() > 1) {
            Errors.warning("Only the first byte will be assigned to the string offset");
        }
        long index = offset < 0 ? offset + string.length() : offset;
        if (index < string.length()) {
            return string.withByte((int) index, text.byteAt(0));
        }
        byte[] padding = PhpString.allocate(Math.min(index, Long.MAX_VALUE - 1) - string.length() + 1);
        Arrays.fill(padding, (byte) ' ');
        padding[padding.length - 1] = (byte) text.byteAt(0);
        return string.append(PhpString.wrap(padding));
    }
}
