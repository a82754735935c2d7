package org.jumbophp.runtime.ops;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.Reference;

/**
 * An undefined variable that is the key or the value of an element write. PHP warns of it only when the write gets as far as using it, so
 * compiled code passes this in its place.
 */
public record UndefinedOperand(String name) {
    /** The borrowed value of a variable, or its stand-in. */
    public static @Nullable Object unlessDefined(@Nullable Object raw, String name) {
        return raw == Reference.UNDEFINED ? new UndefinedOperand(name) : Reference.unwrap(raw);
    }

    /** The operand's value, after the warning if it is a stand-in. */
    static @Nullable Object use(@Nullable Object operand) {
        if (operand instanceof UndefinedOperand undefined) {
            Variables.warnUndefined(undefined.name);
            return null;
        }
        return operand;
    }
}
