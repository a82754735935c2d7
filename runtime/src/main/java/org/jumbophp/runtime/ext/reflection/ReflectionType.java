package org.jumbophp.runtime.ext.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.PhpArray;

/** A declared type. */
@BuiltinClass(
        value = "ReflectionType",
        interfaces = "Stringable",
        modifiers = Modifiers.ABSTRACT | Modifiers.NOT_SERIALIZABLE)
public class ReflectionType extends ReflectorObject {
    private static final int[] MEMBER_ORDER = {
        TypeDeclaration.STATIC,
        TypeDeclaration.CALLABLE,
        TypeDeclaration.OBJECT,
        TypeDeclaration.ARRAY,
        TypeDeclaration.STRING,
        TypeDeclaration.LONG,
        TypeDeclaration.DOUBLE,
        TypeDeclaration.BOOL,
        TypeDeclaration.NULL
    };

    private @Nullable TypeDeclaration type;

    public ReflectionType(PhpClass phpClass) {
        super(phpClass);
    }

    static @Nullable ReflectionType of(@Nullable TypeDeclaration type) {
        if (type == null) {
            return null;
        }
        ReflectionType reflector =
                (ReflectionType) Classes.builtin(classNameFor(type)).instantiate();
        reflector.type = type;
        return reflector;
    }

    private static String classNameFor(TypeDeclaration type) {
        if (type.allows(TypeDeclaration.ITERABLE) || !type.toString().contains("|")) {
            return type.classes().isEmpty() || type.classes().get(0).size() == 1
                    ? "ReflectionNamedType"
                    : "ReflectionIntersectionType";
        }
        return "ReflectionUnionType";
    }

    private static TypeDeclaration named(List<String> intersection) {
        return new TypeDeclaration(0, List.of(intersection));
    }

    private TypeDeclaration type() {
        return constructed(type);
    }

    @Method(value = "__clone", modifiers = Modifiers.PRIVATE)
    void refuseClone() {}

    @Method(tentative = true)
    boolean allowsNull() {
        return type().allows(TypeDeclaration.NULL);
    }

    @Method("__toString")
    String describe() {
        if (type().allows(TypeDeclaration.ITERABLE)) {
            return allowsNull() ? "?iterable" : "iterable";
        }
        return type().toString();
    }

    @BuiltinClass(value = "ReflectionNamedType", parent = "ReflectionType", tentative = true)
    static final class NamedType {
        @Method
        static String getName(@Self ReflectionType self) {
            String text = self.describe();
            return text.startsWith("?") ? text.substring(1) : text;
        }

        @Method
        static boolean isBuiltin(@Self ReflectionType self) {
            TypeDeclaration type = self.type();
            return type.allows(TypeDeclaration.ITERABLE)
                    || (type.classes().isEmpty() && !type.allows(TypeDeclaration.STATIC));
        }
    }

    @BuiltinClass(value = "ReflectionUnionType", parent = "ReflectionType")
    static final class UnionType {
        @Method
        static PhpArray getTypes(@Self ReflectionType self) {
            PhpArray members = new PhpArray();
            for (List<String> intersection : self.type().classes()) {
                members.append(of(named(intersection)));
            }
            for (int bits : MEMBER_ORDER) {
                if (self.type().allows(bits)) {
                    members.append(of(TypeDeclaration.of(self.type().mask() & bits)));
                }
            }
            return members;
        }
    }

    @BuiltinClass(value = "ReflectionIntersectionType", parent = "ReflectionType")
    static final class IntersectionType {
        @Method
        static PhpArray getTypes(@Self ReflectionType self) {
            PhpArray members = new PhpArray();
            for (String name : self.type().classes().get(0)) {
                members.append(of(named(List.of(name))));
            }
            return members;
        }
    }
}
