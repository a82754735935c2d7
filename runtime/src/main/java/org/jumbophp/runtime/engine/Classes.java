package org.jumbophp.runtime.engine;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.PhpString;

/** Finds classes by name. */
public final class Classes {
    private static final Map<String, PhpClass> BUILTIN_BY_SPELLING = new ConcurrentHashMap<>();

    private Classes() {}

    /** A class that every request has. */
    public static PhpClass builtin(String name) {
        PhpClass known = BUILTIN_BY_SPELLING.get(name);
        if (known == null) {
            known = Objects.requireNonNull(Builtins.phpClass(Names.lower(name)), name);
            BUILTIN_BY_SPELLING.put(name, known);
        }
        return known;
    }

    public static @Nullable PhpClass findLoaded(String name) {
        return Request.current().compiler.findClass(Names.lower(Names.withoutLeadingSlash(name)));
    }

    public static @Nullable PhpClass find(PhpString name, boolean autoloads) {
        PhpClass found = Request.current().compiler.findSpelled(name);
        return found != null || !autoloads ? found : find(name.toString());
    }

    /** Autoloads the class if need be. */
    public static @Nullable PhpClass find(String name) {
        PhpClass found = findLoaded(name);
        return found != null ? found : Request.current().executor.autoloading.load(Names.withoutLeadingSlash(name));
    }

    public static PhpClass require(String name) {
        PhpClass found = find(name);
        if (found == null) {
            throw Errors.error("Class \"" + Names.printable(name) + "\" not found");
        }
        return found;
    }

    /** Also understands {@code self}, {@code parent} and {@code static}. */
    public static PhpClass resolve(Frame frame, String name) {
        return switch (Names.lower(name)) {
            case "self" -> self(frame);
            case "parent" -> parent(frame);
            case "static" -> called(frame);
            default -> require(name);
        };
    }

    public static PhpClass self(Frame frame) {
        return inScope(frame.scope(), "self");
    }

    public static PhpClass parent(Frame frame) {
        PhpClass parent = inScope(frame.scope(), "parent").parent;
        if (parent == null) {
            throw Errors.error("Cannot access \"parent\" when current class scope has no parent");
        }
        return parent;
    }

    public static PhpClass called(Frame frame) {
        return inScope(frame.calledClass(), "static");
    }

    private static PhpClass inScope(@Nullable PhpClass scope, String keyword) {
        if (scope == null) {
            throw Errors.error("Cannot access \"" + keyword + "\" when no class scope is active");
        }
        return scope;
    }
}
