package org.jumbophp.processor;

import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A Java type in a built-in's signature.
 *
 * @param name its qualified name
 * @param phpType what it means when no annotation says otherwise; empty for no type
 * @param resourceType the name of a kind of resource, or empty
 */
record JavaType(Kind kind, String name, String phpType, String resourceType, boolean primitive, boolean nullable) {
    private static final String RUNTIME = "org.jumbophp.runtime.";

    /** How values of a type cross between PHP and Java. */
    enum Kind {
        VOID("void", ""),
        LONG("int", "integer"),
        INT("int", ""),
        DOUBLE("float", "real"),
        BOOLEAN("bool", "bool"),
        NUMBER("int|float", "number"),
        STRING("string", "string"),
        JAVA_STRING("string", "text"),
        ARRAY("array", "array"),
        OBJECT("object", ""),
        RESOURCE("", ""),
        CALLEE("callable", "callee"),
        REFERENCE("", ""),
        MIXED("mixed", ""),
        FRAME("", ""),
        REQUEST("", ""),
        CLASS("", "");

        final String phpType;
        /** The method of Arguments that converts to it, if one does. */
        final String converter;

        Kind(String phpType, String converter) {
            this.phpType = phpType;
            this.converter = converter;
        }
    }

    static JavaType of(TypeMirror type, Element user) {
        boolean nullable = type.getAnnotationMirrors().stream()
                .anyMatch(mirror -> mirror.getAnnotationType().toString().endsWith(".Nullable"));
        if (!(type instanceof DeclaredType declared)) {
            String name = type.getKind().name().toLowerCase(Locale.ROOT);
            Kind kind = kindOf(name);
            if (kind == null) {
                throw new InvalidBuiltin(user, "A built-in cannot use the type " + type);
            }
            return new JavaType(kind, name, kind.phpType, "", true, false);
        }
        TypeElement element = (TypeElement) declared.asElement();
        Mark phpClass = null;
        Mark resource = null;
        for (TypeElement ancestor = element; ancestor != null; ancestor = superclassOf(ancestor)) {
            phpClass = phpClass != null ? phpClass : Mark.find(ancestor, "BuiltinClass");
            resource = resource != null ? resource : Mark.find(ancestor, "ResourceType");
            Kind kind = kindOf(ancestor.getQualifiedName().toString().replace(RUNTIME, ""));
            if (kind != null && (kind != Kind.MIXED || ancestor.equals(element))) {
                String implied =
                        element.getQualifiedName().contentEquals(RUNTIME + "object.Closure") ? "Closure" : kind.phpType;
                return new JavaType(
                        kind,
                        element.getQualifiedName().toString(),
                        phpClass != null ? phpClass.text("value") : implied,
                        resource != null ? resource.text("value") : "",
                        false,
                        nullable);
            }
        }
        throw new InvalidBuiltin(user, "A built-in cannot use the type " + type);
    }

    static boolean extendsPhpObject(TypeElement type) {
        for (TypeElement ancestor = type; ancestor != null; ancestor = superclassOf(ancestor)) {
            if (ancestor.getQualifiedName().contentEquals(RUNTIME + "object.PhpObject")) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable TypeElement superclassOf(TypeElement type) {
        return type.getSuperclass() instanceof DeclaredType parent ? (TypeElement) parent.asElement() : null;
    }

    private static @Nullable Kind kindOf(String name) {
        return switch (name) {
            case "void" -> Kind.VOID;
            case "long", "java.lang.Long" -> Kind.LONG;
            case "int" -> Kind.INT;
            case "double", "java.lang.Double" -> Kind.DOUBLE;
            case "boolean", "java.lang.Boolean" -> Kind.BOOLEAN;
            case "java.lang.Number" -> Kind.NUMBER;
            case "value.PhpString" -> Kind.STRING;
            case "java.lang.String" -> Kind.JAVA_STRING;
            case "value.PhpArray" -> Kind.ARRAY;
            case "object.PhpObject" -> Kind.OBJECT;
            case "value.PhpResource" -> Kind.RESOURCE;
            case "engine.Callee" -> Kind.CALLEE;
            case "value.Reference" -> Kind.REFERENCE;
            case "java.lang.Object" -> Kind.MIXED;
            case "engine.Frame" -> Kind.FRAME;
            case "engine.Request" -> Kind.REQUEST;
            case "object.PhpClass" -> Kind.CLASS;
            default -> null;
        };
    }

    static String withNull(String phpType) {
        if (phpType.isEmpty() || allowsNull(phpType)) {
            return phpType;
        }
        return phpType + "|null";
    }

    static boolean allowsNull(String phpType) {
        return phpType.equals("mixed") || members(phpType).contains("null");
    }

    static List<String> members(String phpType) {
        return List.of(phpType.replace("?", "null|").split("\\|"));
    }

    /** The JVM descriptor, for the types that a direct call may use. */
    @Nullable
    String directDescriptor() {
        return switch (kind) {
            case LONG -> primitive ? "J" : null;
            case DOUBLE -> primitive ? "D" : null;
            case BOOLEAN -> primitive ? "Z" : null;
            case STRING, ARRAY, MIXED -> "L" + name.replace('.', '/') + ";";
            default -> null;
        };
    }
}
