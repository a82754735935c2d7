package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** Asks for a value's type, and converts it. */
public final class TypeFunctions {
    private static final int MAX_BASE = 36;

    private TypeFunctions() {}

    @Builtin("gettype")
    static String legacyType(@Nullable Object value) {
        return TypeNames.legacy(value);
    }

    @Builtin("get_debug_type")
    static String debugType(@Nullable Object value) {
        if (value instanceof PhpResource resource) {
            return "resource (" + (resource.isClosed() ? "closed" : resource.typeName()) + ")";
        }
        return TypeNames.of(value);
    }

    @Builtin("settype")
    static boolean setType(@Named("var") @Type("mixed") Reference variable, String type) {
        Object value = Temporaries.hold(variable.get());
        Object converted =
                switch (Names.lower(type)) {
                    case "int", "integer" -> Convert.toLong(value);
                    case "float", "double" -> Convert.toDouble(value);
                    case "bool", "boolean" -> Convert.toBool(value);
                    case "string" -> stringOrEmpty(variable, value);
                    case "array" -> Convert.toArray(value);
                    case "object" -> Convert.toObject(value);
                    case "null" -> null;
                    case "resource" -> throw Errors.valueError("Cannot convert to resource type");
                    default -> throw Errors.argumentError(2, "must be a valid type");
                };
        if (converted == null && value instanceof Double real && real.isNaN()) {
            Errors.warning("unexpected NAN value was coerced to null");
        }
        variable.set(Temporaries.hold(converted));
        return true;
    }

    @Builtin("intval")
    static long toInteger(@Nullable Object value, @Default("10") long base) {
        return base != 10 && value instanceof PhpString string ? parseInBase(string, base) : Convert.toLong(value);
    }

    /** As C's {@code strtol}, which also knows the prefixes 0b and 0o here. */
    static long parseInBase(PhpString string, long base) {
        if (base < 0 || base == 1 || base > MAX_BASE) {
            return 0;
        }
        int at = 0;
        while (Ascii.isSpace(Ascii.at(string, at))) {
            at++;
        }
        boolean negative = Ascii.at(string, at) == '-';
        at += negative || Ascii.at(string, at) == '+' ? 1 : 0;
        int prefixed = Ascii.at(string, at) == '0' ? BaseConversion.baseOfPrefix(Ascii.at(string, at + 1)) : 0;
        int radix = (int) base;
        if (prefixed != 0 && (base == 0 || base == prefixed)) {
            radix = prefixed;
            at += 2;
        } else if (base == 0) {
            radix = Ascii.at(string, at) == '0' ? 8 : 10;
        }
        long magnitude = 0;
        for (int digit = Ascii.digit(Ascii.at(string, at));
                digit < radix;
                digit = Ascii.digit(Ascii.at(string, ++at))) {
            if (magnitude > (Long.MAX_VALUE - digit) / radix) {
                return negative ? Long.MIN_VALUE : Long.MAX_VALUE;
            }
            magnitude = magnitude * radix + digit;
        }
        return negative ? -magnitude : magnitude;
    }

    @Builtin({"floatval", "doubleval"})
    static double toFloat(@Nullable Object value) {
        return Convert.toDouble(value);
    }

    @Builtin("boolval")
    static boolean toBool(@Nullable Object value) {
        return Convert.toBool(value);
    }

    @Builtin("strval")
    static PhpString toText(@Nullable Object value) {
        return Convert.toPhpString(value);
    }

    @Builtin(value = "is_null", pure = true)
    public static boolean isNull(@Nullable Object value) {
        return value == null;
    }

    @Builtin(value = "is_resource", pure = true)
    public static boolean isResource(@Nullable Object value) {
        return value instanceof PhpResource resource && !resource.isClosed();
    }

    @Builtin(value = "is_bool", pure = true)
    public static boolean isBool(@Nullable Object value) {
        return value instanceof Boolean;
    }

    @Builtin(
            value = {"is_int", "is_integer", "is_long"},
            pure = true)
    public static boolean isInteger(@Nullable Object value) {
        return value instanceof Long;
    }

    @Builtin(
            value = {"is_float", "is_double"},
            pure = true)
    public static boolean isFloat(@Nullable Object value) {
        return value instanceof Double;
    }

    @Builtin(value = "is_numeric", pure = true)
    public static boolean isNumeric(@Nullable Object value) {
        return value instanceof PhpString string ? NumericStrings.parse(string) != null : value instanceof Number;
    }

    @Builtin(value = "is_string", pure = true)
    public static boolean isString(@Nullable Object value) {
        return value instanceof PhpString;
    }

    @Builtin(value = "is_array", pure = true)
    public static boolean isArray(@Nullable Object value) {
        return value instanceof PhpArray;
    }

    @Builtin(value = "is_object", pure = true)
    public static boolean isObject(@Nullable Object value) {
        return value instanceof PhpObject;
    }

    @Builtin(value = "is_scalar", pure = true)
    public static boolean isScalar(@Nullable Object value) {
        return value != null && !(value instanceof Counted);
    }

    @Builtin(value = "is_iterable", pure = true)
    public static boolean isIterable(@Nullable Object value) {
        return value instanceof PhpArray || (value instanceof PhpObject object && object.isInstanceOf("Traversable"));
    }

    @Builtin(value = "is_countable", pure = true)
    public static boolean isCountable(@Nullable Object value) {
        return value instanceof PhpArray || (value instanceof PhpObject object && object.isInstanceOf("Countable"));
    }

    @Builtin("is_callable")
    static boolean isCallable(
            @Nullable Object value,
            @Default("false") boolean syntaxOnly,
            @Default("null") @Nullable Reference callableName) {
        if (callableName != null) {
            callableName.set(PhpString.of(Callables.name(value)));
        }
        if (syntaxOnly && value instanceof PhpArray pair) {
            boolean hasTarget = pair.get(0) instanceof PhpString || pair.get(0) instanceof PhpObject;
            return pair.size() == 2 && hasTarget && pair.get(1) instanceof PhpString;
        }
        return (syntaxOnly && value instanceof PhpString) || Callables.resolveOrNull(value) != null;
    }

    /** A value that cannot be converted still leaves the variable a string. */
    private static PhpString stringOrEmpty(Reference variable, @Nullable Object value) {
        try {
            return Convert.toPhpString(value);
        } catch (PhpException failure) {
            if (variable.constraints == null) {
                variable.set(PhpString.EMPTY);
            }
            throw failure;
        }
    }
}
