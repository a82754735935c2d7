package org.jumbophp.runtime.ops;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Tagged;
import org.jumbophp.runtime.value.TypeNames;

/** {@code foreach}. A loop's state is an array with a position, or an ObjectIterator. */
public final class Loops {
    private Loops() {}

    /** The state of a loop by value, or null when there is nothing to loop over. */
    public static @Nullable Object start(@Nullable Object subject, Frame frame) {
        return subject instanceof PhpArray array ? Counts.retain(array) : startOnObject(subject, frame, false);
    }

    /** What a variable holds once a loop by reference has started on it. Only an array or an object is made a reference. */
    public static @Nullable Object referenceIfIterable(@Nullable Object raw) {
        return raw instanceof PhpArray || raw instanceof PhpObject ? Reference.make(raw) : raw;
    }

    /** Takes over a count on the reference. */
    public static @Nullable Object startByReference(Frame frame, Object subject) {
        Reference reference = (Reference) subject;
        try {
            boolean follows = reference.value instanceof PhpArray
                    || (reference.value instanceof PhpObject object && !object.phpClass.isTraversable);
            return follows
                    ? new ReferenceIteration(reference, frame.scope())
                    : startOnObject(reference.get(), frame, true);
        } finally {
            Counts.releaseTemporary(reference);
        }
    }

    private static @Nullable Object startOnObject(@Nullable Object subject, Frame frame, boolean byReference) {
        if (!(subject instanceof PhpObject object)) {
            warnNotIterable(subject);
            return null;
        }
        return object.phpClass.isTraversable
                ? object.iterator(byReference).numbered(frame.request)
                : object.propertyIterator(frame.scope(), byReference);
    }

    static void warnNotIterable(@Nullable Object subject) {
        Errors.warning("foreach() argument must be of type array|object, " + TypeNames.ofValue(subject) + " given");
    }

    /** The next position in an array, or -1. */
    public static long next(Object state, long position) {
        return ((PhpArray) state).next((int) position);
    }

    // The element and key at a position in an array: borrowed, and either boxed or as a Tagged pair.

    public static @Nullable Object valueAt(Object state, long position) {
        return ((PhpArray) state).valueAt((int) position);
    }

    public static @Nullable Object tagAt(Object state, long position) {
        Object unboxed = ((PhpArray) state).elementTag();
        return unboxed != null ? unboxed : valueAt(state, position);
    }

    public static long bitsAt(Object state, long position, @Nullable Object tag) {
        PhpArray array = (PhpArray) state;
        return array.elementTag() != null ? array.unboxedElements()[(int) position] : Tagged.bits(tag);
    }

    public static Object keyAt(Object state, long position) {
        return ((PhpArray) state).keyAt((int) position);
    }

    public static Object keyTagAt(Object state, long position) {
        PhpString name = ((PhpArray) state).nameAt((int) position);
        return name != null ? name : Tagged.LONG;
    }

    public static long keyBitsAt(Object state, long position, Object tag) {
        return tag == Tagged.LONG ? ((PhpArray) state).numberAt((int) position) : 0;
    }

    public static boolean advance(Object state, Frame frame) {
        return ((ObjectIterator) state).advance(frame);
    }

    /** Borrowed from the iterator. */
    public static @Nullable Object current(Object state) {
        return Reference.unwrap(currentRaw(state));
    }

    public static @Nullable Object currentRaw(Object state) {
        return ((ObjectIterator) state).current();
    }

    public static @Nullable Object key(Object state) {
        return Counts.retain(((ObjectIterator) state).key());
    }
}
