package org.jumbophp.runtime.value;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What {@code &} makes: a value that several variables, elements or properties share. */
public final class Reference extends Counted {
    /**
     * Stands where there is no value: an unset variable, an uninitialised property, a hole in an array. It is a Reference
     * so that one {@code instanceof} sends both rare cases down the slow path. It reads as null.
     */
    public static final Reference UNDEFINED = new Reference(null);

    static {
        UNDEFINED.count = IMMORTAL;
    }

    /** With {@link #bits}, a {@link Tagged} pair. */
    public @Nullable Object value;

    public long bits;

    /** The typed properties that hold this reference, each of which constrains its value. */
    public @Nullable TypeConstraints constraints;

    /** Takes over a count on the value. */
    public Reference(@Nullable Object value) {
        this.value = value;
        this.bits = Tagged.bits(value);
    }

    /** A new reference that counts the value. */
    public static Reference to(@Nullable Object value) {
        return new Reference(Counts.retain(value));
    }

    /** The value of what a variable or element holds. */
    public static @Nullable Object unwrap(@Nullable Object raw) {
        return raw instanceof Reference reference ? reference.get() : raw;
    }

    /** What a copy of a variable or element holds: a reference that something else shares, and otherwise the value. */
    public static @Nullable Object unwrapUnshared(@Nullable Object raw) {
        return raw instanceof Reference reference && reference.count == 1 ? reference.get() : raw;
    }

    /** Trades a count on what may be a reference for one on its value. */
    public static @Nullable Object consume(@Nullable Object raw) {
        if (raw instanceof Reference reference) {
            Object value = Counts.retain(reference.get());
            Counts.releaseTemporary(reference);
            return value;
        }
        return raw;
    }

    /** What a variable holds once it is a reference. The variable's count moves to the result. */
    public static Reference make(@Nullable Object raw) {
        if (raw != UNDEFINED && raw instanceof Reference reference) {
            return reference;
        }
        Reference created = new Reference(raw == UNDEFINED ? null : raw);
        created.count = 1;
        return created;
    }

    public @Nullable Object get() {
        return Tagged.box(value, bits);
    }

    /** Assigns, with the checks of any typed property that holds this reference. Returns the value stored. */
    public @Nullable Object set(@Nullable Object newValue) {
        Object stored = constraints == null ? newValue : constraints.coerce(newValue);
        Counts.release(exchange(Counts.retain(stored)));
        return stored;
    }

    /** Replaces the value with no checks or counting, and returns what may need releasing. */
    public @Nullable Object exchange(@Nullable Object newValue) {
        Object old = value;
        value = newValue;
        bits = Tagged.bits(newValue);
        return old;
    }

    /** The array that this holds, copied first if it is shared. */
    public PhpArray writableArray() {
        PhpArray array = (PhpArray) value;
        if (array.count != 1) {
            array = array.separate();
            value = array;
        }
        return array;
    }

    @Override
    public void free(int depth) {
        Counts.drop(value, depth);
        markFreed();
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(value);
    }
}
