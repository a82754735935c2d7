package org.jumbophp.runtime.builtin;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeCheck;
import org.jumbophp.runtime.value.TypeNames;

/** Turns the arguments of the built-in that a frame runs into its Java types, as PHP does. Positions count from 0. */
public final class Arguments {
    private static final int SCALARS =
            TypeDeclaration.LONG | TypeDeclaration.DOUBLE | TypeDeclaration.STRING | TypeDeclaration.BOOL;

    private Arguments() {}

    public static long integer(Frame frame, int position, @Nullable Object value) {
        return (Long) (value instanceof Long ? value : coerce(frame, position, value, TypeDeclaration.LONG));
    }

    public static double real(Frame frame, int position, @Nullable Object value) {
        if (value instanceof Long integer) {
            return (double) integer;
        }
        return (Double) (value instanceof Double ? value : coerce(frame, position, value, TypeDeclaration.DOUBLE));
    }

    public static boolean bool(Frame frame, int position, @Nullable Object value) {
        return (Boolean) (value instanceof Boolean ? value : coerce(frame, position, value, TypeDeclaration.BOOL));
    }

    public static Number number(Frame frame, int position, @Nullable Object value) {
        return value instanceof Number number
                ? number
                : (Number) coerce(frame, position, value, TypeDeclaration.LONG | TypeDeclaration.DOUBLE);
    }

    public static PhpString string(Frame frame, int position, @Nullable Object value) {
        return (PhpString)
                (value instanceof PhpString ? value : coerce(frame, position, value, TypeDeclaration.STRING));
    }

    public static String text(Frame frame, int position, @Nullable Object value) {
        return string(frame, position, value).toString();
    }

    public static PhpString withoutNul(Frame frame, int position, @Nullable Object value) {
        PhpString string = string(frame, position, value);
        if (string.indexOf(0, 0) >= 0) {
            throw Errors.argumentError(position + 1, "must not contain any null bytes");
        }
        return string;
    }

    public static PhpArray array(Frame frame, int position, @Nullable Object value) {
        if (value instanceof PhpArray array) {
            return array;
        }
        throw mismatch(position, typeAt(frame, position, TypeDeclaration.ARRAY), value);
    }

    public static <T extends PhpObject> T object(Frame frame, int position, @Nullable Object value, Class<T> javaType) {
        TypeDeclaration type = typeAt(frame, position, TypeDeclaration.OBJECT);
        if (!javaType.isInstance(value) || !TypeCheck.matches(type, value, null, null)) {
            throw mismatch(position, type, value);
        }
        return javaType.cast(value);
    }

    /** An empty kind takes any resource, even a closed one. */
    public static <T extends PhpResource> T resource(
            Frame frame, int position, @Nullable Object value, Class<T> javaType, String kind) {
        if (!(value instanceof PhpResource resource)) {
            ParameterDeclaration parameter = frame.code.declaration.parameterFor(position);
            boolean nullable = parameter != null && parameter.defaultValue() != null;
            throw mismatch(position, nullable ? "resource or null" : "resource", value);
        }
        if (!javaType.isInstance(value) || (resource.isClosed() && !kind.isEmpty())) {
            throw kind.equals("stream")
                    ? Errors.argumentTypeError(position + 1, "must be an open stream resource")
                    : Errors.typeError(
                            Errors.activeFunction() + "(): supplied resource is not a valid " + kind + " resource");
        }
        return javaType.cast(value);
    }

    public static Callee callee(Frame frame, int position, @Nullable Object value) {
        Object resolved = Callables.resolve(value);
        if (resolved instanceof Callee callee) {
            return callee;
        }
        boolean nullable = typeAt(frame, position, TypeDeclaration.CALLABLE).allows(TypeDeclaration.NULL);
        throw Errors.argumentTypeError(
                position + 1, "must be a valid callback" + (nullable ? " or null, " : ", ") + resolved);
    }

    /** Only a reference that must hold an array is checked; what others hold is about to be replaced. */
    public static Reference reference(Frame frame, int position, Object value) {
        Reference reference = (Reference) value;
        if (!(reference.value instanceof PhpArray)) {
            TypeDeclaration type = typeAt(frame, position, TypeDeclaration.MIXED);
            boolean wantsArray = (type.mask() & ~TypeDeclaration.OBJECT) == TypeDeclaration.ARRAY;
            if (wantsArray && !TypeCheck.matches(type, reference.value, null, null)) {
                throw mismatch(position, "array", reference.get());
            }
        }
        return reference;
    }

    /** Checks a value against the parameter's declared type, and converts a scalar that needs it. */
    public static @Nullable Object coerce(Frame frame, int position, @Nullable Object value) {
        TypeDeclaration type = typeAt(frame, position, TypeDeclaration.MIXED);
        return TypeCheck.matches(type, value, null, null) ? value : convert(frame, position, value, type, type.mask());
    }

    /** Converts a value that has none of the TypeDeclaration types in the mask, whatever the parameter declares. */
    public static Object coerce(Frame frame, int position, @Nullable Object value, int mask) {
        return convert(frame, position, value, typeAt(frame, position, mask), mask);
    }

    private static TypeDeclaration typeAt(Frame frame, int position, int otherwise) {
        ParameterDeclaration parameter = frame.code.declaration.parameterFor(position);
        TypeDeclaration type = parameter == null ? null : parameter.type();
        return type != null && !type.is(TypeDeclaration.MIXED) ? type : TypeDeclaration.of(otherwise);
    }

    private static Object convert(Frame frame, int position, @Nullable Object value, TypeDeclaration type, int mask) {
        boolean strict = frame.previous.isStrict();
        if (value == null && !strict && (mask & SCALARS & ~TypeDeclaration.FALSE) != 0) {
            String argument = Errors.describeArgument(position + 1);
            Errors.deprecated(argument.replace("(): Argument #", "(): Passing null to parameter #") + " of type " + type
                    + " is deprecated");
            return (mask & SCALARS) == TypeDeclaration.BOOL ? false : TypeCheck.coerceScalar(mask, false, false);
        }
        Object converted = TypeCheck.coerceScalar(mask, value, strict);
        if (converted == TypeCheck.MISMATCH || converted == null) {
            throw mismatch(position, type, value);
        }
        return converted;
    }

    /** The TypeError for an argument that is not of the named type. */
    public static PhpException mismatch(int position, Object type, @Nullable Object value) {
        return Errors.argumentTypeError(
                position + 1, "must be of type " + type + ", " + TypeNames.ofValue(value) + " given");
    }
}
