package org.jumbophp.runtime.ext.ctype;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.Ascii;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** Tests whether every byte of a string is of one class. */
public final class CharacterTypes {
    private static final int UPPER = 1;
    private static final int LOWER = 2;
    private static final int DIGIT = 4;
    private static final int HEX_DIGIT = 8;
    private static final int SPACE = 16;
    private static final int PUNCTUATION = 32;
    private static final int CONTROL = 64;
    private static final int BLANK = 128;
    private static final int GRAPHIC = UPPER | LOWER | DIGIT | PUNCTUATION;
    private static final int[] CLASSES = new int[256];

    static {
        for (int c = 0; c < 0x80; c++) {
            int visible = Ascii.isUpper(c) ? UPPER : Ascii.isLower(c) ? LOWER : Ascii.isDigit(c) ? DIGIT : PUNCTUATION;
            CLASSES[c] = (c < ' ' || c == 0x7F ? CONTROL : c == ' ' ? BLANK : visible)
                    | (Ascii.isHexDigit(c) ? HEX_DIGIT : 0)
                    | (Ascii.isSpace(c) ? SPACE : 0);
        }
    }

    private CharacterTypes() {}

    private static boolean all(@Nullable Object text, int classes) {
        if (!(text instanceof PhpString string)) {
            return other(text, classes);
        }
        byte[] bytes = string.bytes();
        for (int i = 0; i < string.length(); i++) {
            if ((CLASSES[bytes[i] & 0xFF] & classes) == 0) {
                return false;
            }
        }
        return !string.isEmpty();
    }

    /** A small integer stands for a byte, and any other for its digits. */
    private static boolean other(@Nullable Object value, int classes) {
        Errors.builtinDeprecated(
                "Argument of type " + TypeNames.of(value) + " will be interpreted as string in the future");
        if (!(value instanceof Long integer)) {
            return false;
        }
        boolean isByte = integer >= Byte.MIN_VALUE && integer <= 0xFF;
        return all(isByte ? PhpString.ofByte(integer.intValue()) : PhpString.of(integer), classes);
    }

    @Builtin("ctype_alnum")
    static boolean isAlphanumeric(@Nullable Object text) {
        return all(text, UPPER | LOWER | DIGIT);
    }

    @Builtin("ctype_alpha")
    public static boolean isAlphabetic(@Nullable Object text) {
        return all(text, UPPER | LOWER);
    }

    @Builtin("ctype_cntrl")
    static boolean isControl(@Nullable Object text) {
        return all(text, CONTROL);
    }

    @Builtin("ctype_digit")
    public static boolean isDigits(@Nullable Object text) {
        return all(text, DIGIT);
    }

    @Builtin("ctype_lower")
    static boolean isLower(@Nullable Object text) {
        return all(text, LOWER);
    }

    @Builtin("ctype_graph")
    static boolean isGraphic(@Nullable Object text) {
        return all(text, GRAPHIC);
    }

    @Builtin("ctype_print")
    static boolean isPrintable(@Nullable Object text) {
        return all(text, GRAPHIC | BLANK);
    }

    @Builtin("ctype_punct")
    static boolean isPunctuation(@Nullable Object text) {
        return all(text, PUNCTUATION);
    }

    @Builtin("ctype_space")
    static boolean isSpace(@Nullable Object text) {
        return all(text, SPACE);
    }

    @Builtin("ctype_upper")
    static boolean isUpper(@Nullable Object text) {
        return all(text, UPPER);
    }

    @Builtin("ctype_xdigit")
    static boolean isHexDigits(@Nullable Object text) {
        return all(text, HEX_DIGIT);
    }
}
