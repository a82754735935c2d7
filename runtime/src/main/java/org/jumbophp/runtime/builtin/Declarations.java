package org.jumbophp.runtime.builtin;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.PropertyDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.value.PhpString;

/**
 * Reads the parts of a built-in's declaration from their text. A parameter or a property has the form
 * {@code modifiers type $name = default}.
 */
public final class Declarations {
    private Declarations() {}

    static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int found = text.indexOf(separator, start);
            int end = found < 0 ? text.length() : found;
            parts.add(text.substring(start, end).trim());
            start = end + 1;
        }
        return parts;
    }

    static @Nullable TypeDeclaration type(String text) {
        int mask = text.startsWith("?") ? TypeDeclaration.NULL : 0;
        List<List<String>> classes = new ArrayList<>();
        for (String member : split(mask == 0 ? text : text.substring(1), '|')) {
            int bits = typeBits(member);
            mask |= bits;
            if (bits == 0 || member.equals("iterable")) {
                classes.add(List.of(bits == 0 ? member : "Traversable"));
            }
        }
        return text.isEmpty() ? null : new TypeDeclaration(mask, classes);
    }

    private static int typeBits(String name) {
        return switch (name) {
            case "null" -> TypeDeclaration.NULL;
            case "false" -> TypeDeclaration.FALSE;
            case "true" -> TypeDeclaration.TRUE;
            case "bool" -> TypeDeclaration.BOOL;
            case "int" -> TypeDeclaration.LONG;
            case "float" -> TypeDeclaration.DOUBLE;
            case "string" -> TypeDeclaration.STRING;
            case "array" -> TypeDeclaration.ARRAY;
            case "object" -> TypeDeclaration.OBJECT;
            case "mixed" -> TypeDeclaration.MIXED;
            case "callable" -> TypeDeclaration.CALLABLE;
            case "iterable" -> TypeDeclaration.ITERABLE | TypeDeclaration.ARRAY;
            case "void" -> TypeDeclaration.VOID;
            case "static" -> TypeDeclaration.STATIC;
            case "never" -> TypeDeclaration.NEVER;
            default -> 0;
        };
    }

    private static int modifierBits(String word) {
        return switch (word) {
            case "public" -> Modifiers.PUBLIC;
            case "protected" -> Modifiers.PROTECTED;
            case "private" -> Modifiers.PRIVATE;
            case "protected(set)" -> Modifiers.PROTECTED_SET;
            case "private(set)" -> Modifiers.PRIVATE_SET;
            case "static" -> Modifiers.STATIC;
            case "final" -> Modifiers.FINAL;
            case "readonly" -> Modifiers.READONLY;
            case "virtual" -> Modifiers.VIRTUAL;
            case "reference" -> Modifiers.BY_REFERENCE;
            case "prefer-reference" -> Modifiers.PREFER_REFERENCE;
            case "variadic" -> Modifiers.VARIADIC;
            default -> 0;
        };
    }

    static ParameterDeclaration parameter(String text, Origin origin) {
        int dollar = text.indexOf('$');
        int modifiers = 0;
        TypeDeclaration type = null;
        List<AttributeDeclaration> attributes = List.of();
        for (String word : split(text.substring(0, dollar), ' ')) {
            int bits = modifierBits(word);
            modifiers |= bits;
            if (word.equals("sensitive")) {
                attributes = List.of(new AttributeDeclaration("SensitiveParameter", List.of(), 0, null));
            } else if (bits == 0) {
                type = type(word);
            }
        }
        String rest = text.substring(dollar + 1);
        return new ParameterDeclaration(nameIn(rest), modifiers, type, valueIn(rest, origin), attributes);
    }

    static PropertyDeclaration property(String text, Origin origin) {
        ParameterDeclaration read = parameter(text, origin);
        boolean impliesSet = read.has(Modifiers.READONLY) && read.has(Modifiers.PUBLIC);
        int modifiers = read.modifiers() | (impliesSet ? Modifiers.PROTECTED_SET : 0);
        return new PropertyDeclaration(
                read.name(), modifiers, read.type(), read.defaultValue(), null, null, List.of(), null, 0);
    }

    static ConstantDeclaration enumCase(String text, Origin origin) {
        return new ConstantDeclaration(
                nameIn(text), Modifiers.PUBLIC, true, null, valueIn(text, origin), List.of(), null, 0);
    }

    private static String nameIn(String assignment) {
        int equals = assignment.indexOf(" = ");
        return equals < 0 ? assignment : assignment.substring(0, equals);
    }

    private static @Nullable Initializer valueIn(String assignment, Origin origin) {
        int equals = assignment.indexOf(" = ");
        String source = equals < 0 ? "?" : assignment.substring(equals + " = ".length());
        return source.equals("?") ? null : ConstantExpressions.parse(source, origin);
    }

    static AttributeDeclaration attribute(String text, Origin origin) {
        int open = text.indexOf('(');
        List<AttributeDeclaration.Argument> arguments = new ArrayList<>();
        for (String argument : split(open < 0 ? "" : text.substring(open + 1, text.length() - 1), ',')) {
            int colon = argument.indexOf(": ");
            arguments.add(new AttributeDeclaration.Argument(
                    colon < 0 ? null : argument.substring(0, colon),
                    ConstantExpressions.parse(colon < 0 ? argument : argument.substring(colon + 2), origin)));
        }
        return new AttributeDeclaration(open < 0 ? text : text.substring(0, open), arguments, 0, null);
    }

    /** The attribute for a version with optional advice after a comma, or none for an empty text. */
    public static List<AttributeDeclaration> deprecation(String text) {
        if (text.isEmpty()) {
            return List.of();
        }
        boolean hasVersion = Character.isDigit(text.charAt(0));
        int comma = hasVersion ? text.indexOf(',') : -1;
        List<AttributeDeclaration.Argument> arguments = new ArrayList<>();
        if (hasVersion) {
            arguments.add(textArgument("since", comma < 0 ? text : text.substring(0, comma)));
        }
        if (comma >= 0 || !hasVersion) {
            arguments.add(textArgument("message", text.substring(comma + 1).trim()));
        }
        return List.of(new AttributeDeclaration("Deprecated", arguments, 0, null));
    }

    static AttributeDeclaration.Argument textArgument(String name, String text) {
        return new AttributeDeclaration.Argument(name, Initializer.of(PhpString.of(text)));
    }
}
