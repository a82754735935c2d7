package org.jumbophp.runtime.value;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.object.PhpObject;

/** The names that PHP gives to the types of values. */
public final class TypeNames {
    private TypeNames() {}

    /** The TypeDeclaration bit of a value's type. */
    public static int bitOf(@Nullable Object value) {
        if (value == null) {
            return TypeDeclaration.NULL;
        } else if (value instanceof PhpString) {
            return TypeDeclaration.STRING;
        } else if (value instanceof Long) {
            return TypeDeclaration.LONG;
        } else if (value instanceof PhpArray) {
            return TypeDeclaration.ARRAY;
        } else if (value instanceof PhpObject) {
            return TypeDeclaration.OBJECT;
        } else if (value instanceof Boolean bool) {
            return bool ? TypeDeclaration.TRUE : TypeDeclaration.FALSE;
        }
        return value instanceof Double ? TypeDeclaration.DOUBLE : TypeDeclaration.RESOURCE;
    }

    /** As in "Unsupported operand types": {@code bool}, {@code int}, or the class's name. */
    public static String of(@Nullable Object value) {
        return switch (bitOf(value)) {
            case TypeDeclaration.NULL -> "null";
            case TypeDeclaration.FALSE, TypeDeclaration.TRUE -> "bool";
            case TypeDeclaration.LONG -> "int";
            case TypeDeclaration.DOUBLE -> "float";
            case TypeDeclaration.STRING -> "string";
            case TypeDeclaration.ARRAY -> "array";
            case TypeDeclaration.OBJECT -> ((PhpObject) value).phpClass.displayName();
            default -> "resource";
        };
    }

    /** As in "must be of type int, true given". */
    public static String ofValue(@Nullable Object value) {
        return value instanceof Boolean ? value.toString() : of(value);
    }

    /** What {@code gettype} returns. */
    public static String legacy(@Nullable Object value) {
        return switch (bitOf(value)) {
            case TypeDeclaration.NULL -> "NULL";
            case TypeDeclaration.FALSE, TypeDeclaration.TRUE -> "boolean";
            case TypeDeclaration.LONG -> "integer";
            case TypeDeclaration.DOUBLE -> "double";
            case TypeDeclaration.OBJECT -> "object";
            case TypeDeclaration.RESOURCE -> ((PhpResource) value).isClosed() ? "resource (closed)" : "resource";
            default -> of(value);
        };
    }
}
