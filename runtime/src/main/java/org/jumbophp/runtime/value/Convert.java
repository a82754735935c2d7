package org.jumbophp.runtime.value;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.PhpObject;

/** PHP's casts. Each takes a value, never a Reference, and raises what the cast raises. */
public final class Convert {
    private static final PhpString ARRAY = PhpString.of("Array");

    private Convert() {}

    public static boolean toBool(@Nullable Object value) {
        if (value instanceof Boolean bool) {
            return bool;
        }
        return value != null && otherToBool(value);
    }

    private static boolean otherToBool(Object value) {
        if (value instanceof Long integer) {
            return integer != 0;
        } else if (value instanceof PhpArray array) {
            return !array.isEmpty();
        } else if (value instanceof PhpString string) {
            return string.length() > 1 || (string.length() == 1 && string.byteAt(0) != '0');
        } else if (value instanceof Double real) {
            return doubleToBool(real);
        }
        return !(value instanceof PhpObject object) || object.toBool();
    }

    public static boolean doubleToBool(double value) {
        warnIfNan(value, "bool");
        return value != 0;
    }

    private static void warnIfNan(@Nullable Object value, String type) {
        if (value instanceof Double real) {
            warnIfNan((double) real, type);
        }
    }

    private static void warnIfNan(double value, String type) {
        if (Double.isNaN(value)) {
            Errors.warning("unexpected NAN value was coerced to " + type);
        }
    }

    public static long toLong(@Nullable Object value) {
        return value instanceof Long integer ? integer : otherToLong(value);
    }

    private static long otherToLong(@Nullable Object value) {
        if (value instanceof Double real) {
            return doubleToLong(real);
        } else if (value instanceof PhpString string) {
            Number number = NumericStrings.parsePrefix(string);
            return number instanceof Double real ? stringDoubleToLong(real) : toLong(number);
        } else if (value instanceof PhpObject object) {
            return toLong(objectToNumber(object, TypeDeclaration.LONG, "int"));
        } else if (value instanceof PhpResource resource) {
            return resource.id;
        }
        return toBool(value) ? 1 : 0;
    }

    /** A float that was read from a string saturates. */
    static long stringDoubleToLong(double value) {
        return Double.isInfinite(value) ? 0 : (long) value;
    }

    public static boolean fitsLong(double value) {
        return value >= -0x1p63 && value < 0x1p63;
    }

    public static long doubleToLong(double value) {
        if (fitsLong(value)) {
            return (long) value;
        }
        Errors.warning("The float " + DoubleText.shortest(value) + " is not representable as an int, cast occurred");
        return wrapToLong(value);
    }

    /** Converts modulo 2^64, with no warning. */
    public static long wrapToLong(double value) {
        if (fitsLong(value)) {
            return (long) value;
        }
        return Double.isFinite(value) ? new BigDecimal(value).toBigInteger().longValue() : 0;
    }

    /** Converts where an int is expected, which is deprecated for a fraction. */
    public static long implicitLong(double value) {
        long integer = doubleToLong(value);
        if (integer != value && (fitsLong(value) || Double.isNaN(value))) {
            Errors.deprecated(
                    "Implicit conversion from float " + DoubleText.shortest(value) + " to int loses precision");
        }
        return integer;
    }

    static void deprecateLossyString(PhpString string) {
        Errors.deprecated("Implicit conversion from float-string \"" + string + "\" to int loses precision");
    }

    public static double toDouble(@Nullable Object value) {
        if (value instanceof Double real) {
            return real;
        } else if (value instanceof PhpString string) {
            Number number = NumericStrings.parsePrefix(string);
            boolean negativeZero = number != null && number.doubleValue() == 0 && string.byteAt(0) == '-';
            return negativeZero ? -0.0 : toDouble(number);
        } else if (value instanceof PhpObject object) {
            return toDouble(objectToNumber(object, TypeDeclaration.DOUBLE, "float"));
        }
        return (double) toLong(value);
    }

    /** A Long or a Double, with no complaint about strings. */
    public static Number toNumber(@Nullable Object value) {
        if (value instanceof PhpString string) {
            Number number = NumericStrings.parsePrefix(string);
            return number != null ? number : (Number) 0L;
        } else if (value instanceof PhpObject object) {
            return objectToNumber(object, TypeDeclaration.LONG | TypeDeclaration.DOUBLE, "number");
        }
        return value instanceof Double real ? real : (Number) toLong(value);
    }

    private static Number objectToNumber(PhpObject object, int types, String typeName) {
        Number number = object.toNumber(types);
        if (number == null) {
            Errors.warning(
                    "Object of class " + object.phpClass.displayName() + " could not be converted to " + typeName);
            return 1L;
        }
        return number;
    }

    public static PhpString toPhpString(@Nullable Object value) {
        return value instanceof PhpString string ? string : otherToString(value);
    }

    /** The string as a Java string of one byte per char, for names and messages. */
    public static String toName(@Nullable Object value) {
        return toPhpString(value).toString();
    }

    private static PhpString otherToString(@Nullable Object value) {
        if (value instanceof Long integer) {
            return PhpString.of(integer);
        } else if (value instanceof Double real) {
            return doubleToString(real);
        } else if (value instanceof PhpObject object) {
            PhpString string = object.toPhpString();
            if (string == null) {
                throw Errors.error(
                        "Object of class " + object.phpClass.displayName() + " could not be converted to string");
            }
            return string;
        } else if (value instanceof PhpArray) {
            Errors.warning("Array to string conversion");
            return ARRAY;
        } else if (value instanceof PhpResource resource) {
            return PhpString.of("Resource id #" + resource.id);
        }
        return toBool(value) ? PhpString.ofByte('1') : PhpString.EMPTY;
    }

    public static PhpString doubleToString(double value) {
        warnIfNan(value, "string");
        return DoubleText.append(new ByteBuilder(), value, Request.current().core.precision)
                .finish();
    }

    /** The same array, or a new one. */
    public static PhpArray toArray(@Nullable Object value) {
        if (value instanceof PhpArray array) {
            return array;
        } else if (value instanceof PhpObject object && !(value instanceof Closure)) {
            return object.properties(PhpObject.Purpose.ARRAY_CAST);
        }
        warnIfNan(value, "array");
        return value == null ? PhpArray.EMPTY : PhpArray.of(value);
    }

    /** The same object, or a new one. */
    public static PhpObject toObject(@Nullable Object value) {
        if (value instanceof PhpObject object) {
            return object;
        }
        warnIfNan(value, "object");
        PhpObject object = Classes.builtin("stdClass").instantiate();
        if (value instanceof PhpArray array) {
            object.extras().dynamicProperties = Counts.retain(array);
        } else if (value != null) {
            object.writableDynamicProperties().put("scalar", value);
        }
        return object;
    }
}
