package org.jumbophp.runtime.ops;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Tagged;
import org.jumbophp.runtime.value.Variable;

/**
 * Operations on compiled variables. A JVM local cannot be passed, so an operation takes what the variable holds, and
 * returns what it holds afterwards.
 */
public final class Variables {
    private Variables() {}

    public static void warnUndefined(String name) {
        Errors.warning("Undefined variable $" + name);
    }

    /** The borrowed value of a variable that is a Reference, or is undefined. */
    public static @Nullable Object read(Object raw, String name) {
        if (raw == Reference.UNDEFINED) {
            warnUndefined(name);
        }
        return ((Reference) raw).get();
    }

    /** Like {@link #read}, for a variable that may hold anything. */
    public static @Nullable Object readAny(@Nullable Object raw, String name, Frame frame, int line) {
        if (raw instanceof Reference) {
            frame.line = line;
            return read(raw, name);
        }
        return raw;
    }

    public static void checkDefined(@Nullable Object raw, String name) {
        if (raw == Reference.UNDEFINED) {
            warnUndefined(name);
        }
    }

    /** The key of an array literal or of {@code array_key_exists}: after its warning, an undefined variable is the empty string there. */
    public static @Nullable Object readKey(@Nullable Object raw, String name) {
        checkDefined(raw, name);
        return raw == Reference.UNDEFINED ? PhpString.EMPTY : Reference.unwrap(raw);
    }

    public static @Nullable Object defined(@Nullable Object raw) {
        return raw == Reference.UNDEFINED ? null : raw;
    }

    public static boolean isBound(@Nullable Object raw) {
        return raw instanceof Reference && raw != Reference.UNDEFINED;
    }

    /** Assigns a Tagged value to a reference, taking over a count on it. */
    public static void assignThrough(Object raw, @Nullable Object tag, long bits) {
        Reference reference = (Reference) raw;
        if (reference.constraints == null) {
            Object old = reference.value;
            reference.value = tag;
            reference.bits = bits;
            Counts.release(old);
            return;
        }
        try {
            reference.set(Tagged.box(tag, bits));
        } finally {
            Counts.releaseTemporary(tag);
        }
    }

    /** {@code $variable = &call()}. Any destructor's exception is left pending. */
    public static @Nullable Object bindResult(@Nullable Object raw, @Nullable Object result) {
        if (!(result instanceof Reference)) {
            Errors.notice("Only variables should be assigned by reference");
            if (isBound(raw)) {
                ((Reference) raw).set(result);
                return raw;
            }
        }
        Counts.retain(result);
        Counts.drop(raw);
        return result;
    }

    /** The value behind a reference. Reference.UNDEFINED stays as it is. */
    public static @Nullable Object valueIfDefined(@Nullable Object raw) {
        return isBound(raw) ? ((Reference) raw).get() : raw;
    }

    /** The tag of a variable's value. */
    public static @Nullable Object tagBehind(@Nullable Object raw) {
        return raw instanceof Reference reference ? reference.value : raw;
    }

    /** The variables of the running function's {@code static} statements, and of a closure's {@code use} list. */
    public static @Nullable Object[] statics(Frame frame) {
        return frame.code.declaration.has(Modifiers.CLOSURE)
                ? ((Closure) frame.self).variables
                : frame.function().staticVariables(frame.request);
    }

    public static boolean hasStatic(Frame frame, int index) {
        return statics(frame)[index] != Reference.UNDEFINED;
    }

    /** A static variable's reference. It takes over a count on a first value, or uses the literal for UNDEFINED. */
    public static Reference bindStatic(Frame frame, int index, @Nullable Object firstValue) {
        Object[] statics = statics(frame);
        if (statics[index] == Reference.UNDEFINED) {
            Object literal = frame.code.declaration.staticVariables().get(index).initialValue();
            statics[index] = firstValue == Reference.UNDEFINED ? literal : firstValue;
        } else {
            Counts.release(firstValue);
        }
        Reference reference = Reference.make(statics[index]);
        statics[index] = reference;
        return Counts.retain(reference);
    }

    /** What a closure captured by value, borrowed. It is Reference.UNDEFINED where an arrow function found no variable. */
    public static @Nullable Object captured(Object closure, int index) {
        return ((Closure) closure).variables[index];
    }

    /** Takes over a count on the value. */
    public static void capture(Object closure, int index, @Nullable Object owned) {
        ((Closure) closure).variables[index] = owned;
    }

    /** What a closure captures of a variable: its value, or Reference.UNDEFINED. */
    public static @Nullable Object captureValue(@Nullable Object raw) {
        return Counts.retain(raw == Reference.UNDEFINED ? raw : Reference.unwrap(raw));
    }

    /** Borrowed. */
    public static PhpObject requireThis(Frame frame) {
        PhpObject object = frame.thisObject();
        if (object == null) {
            throw Errors.error("Using $this when not in object context");
        }
        return object;
    }

    // Stores into heap slots. The value comes first, as it is on the JVM's stack.

    public static void setSlot(@Nullable Object tag, @Nullable Object[] values, int index) {
        // A number's tag seldom changes, and a store costs a type check and a card mark.
        if (values[index] != tag) {
            values[index] = tag;
        }
    }

    public static void setSlotBits(long value, long[] bits, int index) {
        bits[index] = value;
    }

    public static void setCell(@Nullable Object tag, Object cell) {
        ((Variable) cell).value = tag;
    }

    public static void setCellBits(long value, Object cell) {
        ((Variable) cell).bits = value;
    }
}
