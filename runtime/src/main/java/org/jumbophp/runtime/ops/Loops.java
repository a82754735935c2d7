package org.jumbophp.runtime.ops;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.PropertyIterator;
import org.jumbophp.runtime.value.ArrayCursor;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.ElementPlace;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** {@code foreach}. A loop's state is an array with a position, or an ObjectIterator. */
public final class Loops {
    private Loops() {}

    /** The state of a loop by value, or null when there is nothing to loop over. */
    public static @Nullable Object start(@Nullable Object subject, Frame frame) {
        return subject instanceof PhpArray array ? Counts.retain(array) : startOnObject(subject, frame, false);
    }

    public static @Nullable Object startByReference(Object subject, Frame frame) {
        Reference reference = (Reference) subject;
        return reference.value instanceof PhpArray
                ? new ReferenceIteration(reference)
                : startOnObject(reference.get(), frame, true);
    }

    private static @Nullable Object startOnObject(@Nullable Object subject, Frame frame, boolean byReference) {
        if (!(subject instanceof PhpObject object)) {
            warnNotIterable(subject);
            return null;
        }
        return object.isInstanceOf("Traversable")
                ? object.iterator(byReference)
                : new PropertyIterator(object, frame.scope(), byReference);
    }

    private static void warnNotIterable(@Nullable Object subject) {
        Errors.warning("foreach() argument must be of type array|object, " + TypeNames.ofValue(subject) + " given");
    }

    /** The next position in an array, or -1. */
    public static long next(Object state, long position) {
        return ((PhpArray) state).next((int) position);
    }

    public static boolean advance(Object state) {
        return ((ObjectIterator) state).advance();
    }

    public static @Nullable Object current(Object state) {
        return Counts.retain(Reference.unwrap(((ObjectIterator) state).current()));
    }

    public static Reference currentReference(Object state) {
        return Reference.make(Counts.retain(((ObjectIterator) state).current()));
    }

    public static @Nullable Object key(Object state) {
        return Counts.retain(((ObjectIterator) state).key());
    }

    /** Follows whatever array the variable holds at each step. */
    private static final class ReferenceIteration extends ObjectIterator {
        private final Reference variable;
        private final ArrayCursor cursor = new ArrayCursor();
        private int position;

        ReferenceIteration(Reference variable) {
            this.variable = Counts.retain(variable);
        }

        @Override
        public void rewind() {
            cursor.attach(variable.writableArray(), 0);
            next();
        }

        @Override
        public void next() {
            position = variable.value instanceof PhpArray ? cursor.advance(variable.writableArray()) : -1;
            if (!(variable.value instanceof PhpArray)) {
                warnNotIterable(variable.get());
            }
        }

        @Override
        public boolean valid() {
            return position >= 0;
        }

        @Override
        public Reference current() {
            return new ElementPlace((PhpArray) variable.value, position).reference();
        }

        @Override
        public Object key() {
            return ((PhpArray) variable.value).keyAt(position);
        }

        @Override
        public void free(int depth) {
            cursor.close();
            super.free(depth);
        }

        @Override
        public void visitChildren(Consumer<@Nullable Object> visitor) {
            visitor.accept(variable);
        }
    }
}
