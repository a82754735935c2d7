package org.jumbophp.compiler.codegen;

import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.runtime.value.ArrayKeys;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/**
 * A value that generated code can push as often as it likes: what a slot holds, or a literal when there is no slot.
 *
 * @param type what is known of it at this point
 */
record Value(@Nullable Slot slot, @Nullable Object literal, int type) {
    static Value of(Slot slot, int type) {
        return new Value(slot, null, type);
    }

    static Value literal(@Nullable Object literal) {
        return new Value(null, literal, literal == Reference.UNDEFINED ? Types.UNDEFINED : TypeNames.bitOf(literal));
    }

    /** After a guard has passed. */
    Value narrowed(int bits) {
        return new Value(slot, literal, type & bits);
    }

    boolean may(int bits) {
        return Types.may(type, bits);
    }

    boolean only(int bits) {
        return type != 0 && Types.only(type, bits);
    }

    boolean isLiteral() {
        return slot == null;
    }

    boolean is(Representation representation) {
        return slot != null && slot.representation == representation;
    }

    boolean isUnboxedNumber() {
        return slot != null && slot.representation != Representation.OBJECT && may(Types.NUMBER);
    }

    /** Whether it is a literal string that stays one as a key. */
    boolean isName() {
        return literal instanceof PhpString name && !ArrayKeys.isInteger(name);
    }

    boolean mayBeCounted() {
        return slot != null && may(Types.COUNTED);
    }
}
