package org.jumbophp.runtime.builtin;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** The little language of defaults in annotations: a literal, or constants joined by {@code |}. */
final class ConstantExpressions {
    private ConstantExpressions() {}

    static Initializer parse(String source, Origin origin) {
        char first = source.charAt(0);
        if (first == '"' || first == '\'') {
            return Initializer.of(unescape(source.substring(1, source.length() - 1)));
        }
        return switch (source) {
            case "null" -> Initializer.of(null);
            case "true" -> Initializer.of(true);
            case "false" -> Initializer.of(false);
            case "[]" -> Initializer.of(PhpArray.EMPTY);
            default -> Character.isLetter(first) ? constants(source, origin) : Initializer.of(number(source));
        };
    }

    private static Object number(String source) {
        return source.indexOf('.') >= 0 ? (Object) Double.valueOf(source) : (Object) Long.decode(source);
    }

    private static Initializer constants(String source, Origin origin) {
        if (source.endsWith("::class")) {
            return new Initializer(PhpString.of(source.substring(0, source.indexOf(':'))), null, source, null);
        }
        String constantName = source.indexOf('|') < 0 ? source : null;
        if (!source.contains("::")) {
            return new Initializer(evaluate(source), null, source, constantName);
        }
        // A class constant waits for its first use: the class may be the one that is being declared.
        FunctionDeclaration function = new FunctionDeclaration(
                origin, -1, -1, source, Modifiers.INITIALIZER, List.of(), 0, null, List.of(), List.of(), null, 0, 0);
        return new Initializer(null, function, source, constantName);
    }

    static @Nullable Object evaluate(String source) {
        Object result = null;
        for (String name : Declarations.split(source, '|')) {
            Object value = constant(name);
            result = result instanceof Long left && value instanceof Long right ? (Object) (left | right) : value;
        }
        return result;
    }

    private static @Nullable Object constant(String name) {
        int colons = name.indexOf("::");
        Object value = Reference.UNDEFINED;
        if (colons < 0) {
            value = Builtins.constant(name);
        } else if (Classes.builtin(name.substring(0, colons)).constants.get(name.substring(colons + 2)) != null) {
            value = Classes.builtin(name.substring(0, colons))
                    .constants
                    .get(name.substring(colons + 2))
                    .value(Request.current());
        }
        if (value == Reference.UNDEFINED) {
            throw new IllegalStateException("A built-in's default names the unknown constant " + name);
        }
        return value;
    }

    private static PhpString unescape(String text) {
        StringBuilder bytes = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at++);
            int escape = c == '\\' && at < text.length() ? "nrtvfe0\\\"'".indexOf(text.charAt(at)) : -1;
            if (escape >= 0) {
                c = "\n\r\t\013\f\033\0\\\"'".charAt(escape);
                at++;
            } else if (c == '\\' && text.startsWith("x", at)) {
                c = (char) Integer.parseInt(text, at + 1, at + 3, 16);
                at += 3;
            }
            bytes.append(c);
        }
        return PhpString.of(bytes.toString());
    }

    static Code codeOf(FunctionDeclaration declaration) {
        return new Code(declaration) {
            @Override
            public @Nullable Object call0(Frame caller, @Nullable Object self) {
                return Counts.retain(evaluate(declaration.name()));
            }
        };
    }
}
