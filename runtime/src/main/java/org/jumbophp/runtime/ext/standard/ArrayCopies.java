package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.ArraySelection;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** The ways in which built-ins move elements from one array to another. */
public final class ArrayCopies {
    private ArrayCopies() {}

    /** The values in order, looking through references. Nothing is counted. */
    public static @Nullable Object[] valuesOf(PhpArray array) {
        Object[] values = new Object[array.size()];
        int next = 0;
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            values[next++] = array.valueAt(at);
        }
        return values;
    }

    /** Copies a packed list's elements to an index, uncounted, and returns the index after them. */
    static int copyElements(PhpArray list, @Nullable Object[] target, int from) {
        int size = list.size();
        for (int at = 0; at < size; at++) {
            target[from + at] = list.elementAt(at);
        }
        return from + size;
    }

    /** The position of each element, in order. */
    public static int[] positionsOf(PhpArray array) {
        int[] positions = new int[array.size()];
        int next = 0;
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            positions[next++] = at;
        }
        return positions;
    }

    /** Copies an element under its key, which the target must lack. */
    static void keepKey(PhpArray target, PhpArray source, int position) {
        target.addAbsent(source.keyAt(position), source.elementAt(position));
    }

    /** Copies an element under its key if that is a string, and otherwise under the next number. */
    static void renumber(PhpArray target, PhpArray source, int position) {
        PhpString name = source.nameAt(position);
        if (name == null) {
            target.append(source.elementAt(position));
        } else {
            target.put(name, source.elementAt(position));
        }
    }

    static void renumberAll(PhpArray target, PhpArray source) {
        for (int at = source.first(); at >= 0; at = source.next(at)) {
            renumber(target, source, at);
        }
    }

    /** The elements at some positions, under their keys or as a list. */
    public static PhpArray select(PhpArray source, int[] positions, boolean keepsKeys) {
        if (keepsKeys) {
            return ArraySelection.of(source, positions, positions.length);
        }
        PhpArray selected = new PhpArray(positions.length);
        for (int position : positions) {
            selected.append(source.elementAt(position));
        }
        return selected;
    }

    /** Gives a by-reference argument a new array's contents, so that a {@code foreach} over it goes on. */
    static void replace(Reference variable, PhpArray contents) {
        if (variable.value instanceof PhpArray current && !current.isShared()) {
            current.replaceContents(contents);
        } else {
            variable.set(contents);
        }
    }

    static void append(PhpArray target, @Nullable Object value) {
        if (!target.append(value)) {
            throw Errors.error("Cannot add element to the array as the next element is already occupied");
        }
    }

    /** The key that a value stands for as an offset, with PHP's diagnostics. */
    static Object toKey(@Nullable Object value) {
        if (value instanceof PhpString || value instanceof Long) {
            return value;
        } else if (value instanceof Double real) {
            return Convert.implicitLong(real);
        } else if (value == null) {
            Errors.deprecated("Using null as an array offset is deprecated, use an empty string instead");
            return PhpString.EMPTY;
        } else if (value instanceof PhpResource resource) {
            Errors.warning("Resource ID#" + resource.id + " used as offset, casting to integer (" + resource.id + ")");
        } else if (!(value instanceof Boolean)) {
            throw Errors.typeError("Cannot access offset of type " + TypeNames.of(value) + " on array");
        }
        return Convert.toLong(value);
    }
}
