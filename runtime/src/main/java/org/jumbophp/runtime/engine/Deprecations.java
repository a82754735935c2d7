package org.jumbophp.runtime.engine;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The diagnostics of {@code #[Deprecated]} and {@code #[NoDiscard]}. */
public final class Deprecations {
    /** A deprecated constant may be its own message. */
    private static final RequestLocal<Set<List<AttributeDeclaration>>> REPORTING = new RequestLocal<>() {
        @Override
        protected Set<List<AttributeDeclaration>> create(Request request) {
            return Collections.newSetFromMap(new IdentityHashMap<>());
        }
    };

    private Deprecations() {}

    /** Reports the use of something deprecated, such as {@code "Function f()"}. */
    public static void report(
            String subject, List<AttributeDeclaration> attributes, @Nullable PhpClass scope, boolean builtin) {
        Set<List<AttributeDeclaration>> reporting = REPORTING.get();
        if (!reporting.add(attributes)) {
            return;
        }
        String since;
        String message;
        try {
            since = argument(attributes, "Deprecated", "since", 1, scope);
            message = argument(attributes, "Deprecated", "message", 0, scope);
        } finally {
            reporting.remove(attributes);
        }
        Errors.raise(
                builtin ? ErrorLevel.DEPRECATED : ErrorLevel.USER_DEPRECATED,
                subject + " is deprecated" + (since.isEmpty() ? "" : " since " + since) + suffix(message));
    }

    /** Code calls this before it enters its frame. */
    public static void reportCall(PhpFunction function) {
        String subject = (function.scope == null ? "Function " : "Method ") + function.displayName() + "()";
        report(subject, function.declaration.attributes(), function.scope, function.isBuiltin());
    }

    public static void reportDiscard(PhpFunction function) {
        String message = argument(function.declaration.attributes(), "NoDiscard", "message", 0, function.scope);
        Errors.raise(
                function.isBuiltin() ? ErrorLevel.WARNING : ErrorLevel.USER_WARNING,
                "The return value of " + (function.scope == null ? "function " : "method ") + function.displayName()
                        + "() should either be used or intentionally ignored by casting it as (void)"
                        + suffix(message));
    }

    private static String suffix(String message) {
        return message.isEmpty() ? "" : ", " + message;
    }

    private static String argument(
            List<AttributeDeclaration> attributes,
            String attribute,
            String name,
            int position,
            @Nullable PhpClass scope) {
        for (AttributeDeclaration candidate : attributes) {
            for (int i = 0;
                    candidate.name().equalsIgnoreCase(attribute)
                            && i < candidate.arguments().size();
                    i++) {
                AttributeDeclaration.Argument argument = candidate.arguments().get(i);
                if (argument.name() == null ? i == position : argument.name().equals(name)) {
                    Object value = Initializers.evaluate(argument.value(), scope);
                    return value instanceof PhpString text ? text.toString() : construct(attribute, name, value);
                }
            }
        }
        return "";
    }

    /** Lets the attribute's own constructor convert or refuse an argument that is not a string. */
    private static String construct(String attribute, String name, @Nullable Object value) {
        PhpObject instance = Counts.retain(Classes.builtin(attribute).instantiate());
        PhpArray arguments = Counts.retain(new PhpArray());
        arguments.put(name, value);
        try {
            ArgumentList.call(new Callee(instance.phpClass.constructor, instance), Frame.top(), arguments);
            return Convert.toName(instance.getDeclared(name));
        } finally {
            Counts.releaseAll(new Object[] {value, arguments, instance});
        }
    }
}
