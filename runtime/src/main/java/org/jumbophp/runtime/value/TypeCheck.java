package org.jumbophp.runtime.value;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;

/** Checks values against declared types, with PHP's scalar conversions. */
public final class TypeCheck {
    /** The result for a value that neither has the type nor converts to it. */
    public static final Object MISMATCH = new Object();

    private TypeCheck() {}

    /**
     * The value itself, the scalar that it converts to, or MISMATCH.
     *
     * @param scope what {@code self} means
     * @param calledClass what {@code static} means
     */
    public static @Nullable Object coerce(
            TypeDeclaration type,
            @Nullable Object value,
            boolean strict,
            @Nullable PhpClass scope,
            @Nullable PhpClass calledClass) {
        return matches(type, value, scope, calledClass) ? value : coerceScalar(type.mask(), value, strict);
    }

    public static boolean matches(
            TypeDeclaration type, @Nullable Object value, @Nullable PhpClass scope, @Nullable PhpClass calledClass) {
        if (type.allows(TypeNames.bitOf(value))) {
            return true;
        }
        if (value instanceof PhpObject object) {
            for (List<String> intersection : type.classes()) {
                if (isAllOf(object.phpClass, intersection, scope)) {
                    return true;
                }
            }
            if (type.allows(TypeDeclaration.STATIC) && calledClass != null && object.isInstanceOf(calledClass)) {
                return true;
            }
        }
        return type.allows(TypeDeclaration.CALLABLE) && Callables.isCallable(value);
    }

    private static boolean isAllOf(PhpClass actual, List<String> names, @Nullable PhpClass scope) {
        for (String name : names) {
            if (!actual.hasSupertypeNamed(name)) {
                PhpClass wanted = resolve(name, scope);
                if (wanted == null || !actual.isSubtypeOf(wanted)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static @Nullable PhpClass resolve(String name, @Nullable PhpClass scope) {
        if (name.equalsIgnoreCase("self")) {
            return scope;
        }
        return name.equalsIgnoreCase("parent") && scope != null ? scope.parent : Classes.findLoaded(name);
    }

    /** Converts a value that has none of the mask's types, trying int, float, string and bool in that order. */
    public static @Nullable Object coerceScalar(int mask, @Nullable Object value, boolean strict) {
        boolean wantsLong = (mask & TypeDeclaration.LONG) != 0;
        boolean wantsDouble = (mask & TypeDeclaration.DOUBLE) != 0;
        boolean wantsString = (mask & TypeDeclaration.STRING) != 0;
        boolean wantsBool = (mask & TypeDeclaration.BOOL) == TypeDeclaration.BOOL;
        if (wantsDouble && value instanceof Long integer) {
            return (double) integer;
        }
        if (!strict && wantsString && value instanceof PhpObject object) {
            PhpString string = object.toPhpString();
            return string != null ? string : MISMATCH;
        }
        if (strict || value == null || value instanceof Counted) {
            return MISMATCH;
        }
        Number number = value instanceof PhpString string ? NumericStrings.parse(string) : Convert.toNumber(value);
        if (number instanceof Long && wantsLong) {
            return number;
        }
        if (number != null && wantsDouble) {
            return number.doubleValue();
        }
        if (wantsLong && number instanceof Double real && Convert.fitsLong(real)) {
            return real == Math.rint(real) ? real.longValue() : truncate(real, value);
        }
        if (wantsString) {
            return Convert.toPhpString(value);
        }
        return wantsBool ? Convert.toBool(value) : MISMATCH;
    }

    private static long truncate(double real, Object original) {
        if (original instanceof PhpString string) {
            Convert.deprecateLossyString(string);
            return (long) real;
        }
        return Convert.implicitLong(real);
    }

    /** The type as an error names it, with {@code self}, {@code parent} and {@code static} resolved. */
    public static String describe(TypeDeclaration type, @Nullable PhpClass scope, @Nullable PhpClass calledClass) {
        List<List<String>> classes = new ArrayList<>();
        for (List<String> intersection : type.classes()) {
            List<String> names = new ArrayList<>();
            for (String name : intersection) {
                boolean relative = name.equalsIgnoreCase("self") || name.equalsIgnoreCase("parent");
                PhpClass resolved = relative ? resolve(name, scope) : null;
                names.add(Names.printable(resolved != null ? resolved.name : name));
            }
            classes.add(names);
        }
        int mask = type.mask();
        if (type.allows(TypeDeclaration.STATIC) && calledClass != null) {
            classes.add(List.of(calledClass.displayName()));
            mask &= ~TypeDeclaration.STATIC;
        }
        return new TypeDeclaration(mask, classes).toString();
    }
}
