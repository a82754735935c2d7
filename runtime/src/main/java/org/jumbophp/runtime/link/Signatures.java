package org.jumbophp.runtime.link;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Backtrace;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Spells declarations as the errors of inheritance show them. */
final class Signatures {
    private static final int SHOWN_STRING_LENGTH = 10;

    private Signatures() {}

    static String kind(ClassDeclaration declaration) {
        return Names.lower(declaration.kind().name());
    }

    /** As in {@code "protected (as in class A) or weaker"}. */
    static String requiredAccess(int modifiers, String kind, PhpClass owner) {
        String weaker = (modifiers & Modifiers.PUBLIC) != 0 ? "" : " or weaker";
        return Modifiers.visibilityName(modifiers) + " (as in " + kind + " " + owner + ")" + weaker;
    }

    static String type(TypeDeclaration type, PhpClass scope) {
        List<List<String>> classes = new ArrayList<>();
        for (List<String> intersection : type.classes()) {
            List<String> resolved = new ArrayList<>();
            for (String name : intersection) {
                resolved.add(Names.printable(Variance.resolve(name, scope)));
            }
            classes.add(resolved);
        }
        return new TypeDeclaration(type.mask(), classes).toString();
    }

    static String method(PhpFunction method, PhpClass scope) {
        FunctionDeclaration declaration = method.declaration;
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        int position = 0;
        for (ParameterDeclaration parameter : declaration.parameters()) {
            boolean optional = position++ >= declaration.requiredCount() && !parameter.has(Modifiers.VARIADIC);
            parameters.add((parameter.type() == null ? "" : type(parameter.type(), scope) + " ")
                    + (parameter.has(Modifiers.BY_REFERENCE | Modifiers.PREFER_REFERENCE) ? "&" : "")
                    + (parameter.has(Modifiers.VARIADIC) ? "...$" : "$")
                    + parameter.name()
                    + (optional ? " = " + defaultValue(parameter.defaultValue(), method.isBuiltin()) : ""));
        }
        TypeDeclaration returned = declaration.returnType();
        return (method.has(Modifiers.BY_REFERENCE) ? "& " : "")
                + method.displayName()
                + parameters
                + (returned == null ? "" : ": " + type(returned, scope));
    }

    private static String defaultValue(@Nullable Initializer initializer, boolean builtin) {
        if (initializer == null) {
            return "<default>";
        } else if (builtin && initializer.source() != null) {
            return initializer.source();
        } else if (!initializer.isLiteral()) {
            return initializer.constantName() != null ? initializer.constantName() : "<expression>";
        }
        Object value = initializer.literal();
        if (value instanceof PhpString string) {
            if (builtin) {
                return '"' + Backtrace.escape(string).replace("\"", "\\\"") + '"';
            }
            boolean cut = string.length() > SHOWN_STRING_LENGTH;
            return "'" + (cut ? string.substring(0, SHOWN_STRING_LENGTH) + "..." : string) + "'";
        } else if (value instanceof PhpArray array) {
            return array.isEmpty() ? "[]" : "[...]";
        }
        return value == null || value instanceof Boolean ? String.valueOf(value) : Convert.toName(value);
    }
}
