package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.Reference;

public final class Builtins {
    public static @Nullable PhpFunction function(String lowercaseName) { return null; }
    public static boolean hasFunction(String lowercaseName) { return false; }
    public static @Nullable PhpClass phpClass(String lowercaseName) { return null; }
    public static @Nullable Object constant(String name) { return Reference.UNDEFINED; }
    /** Raises the deprecation of a built-in constant that has one, and says whether it has. */
    public static boolean reportDeprecatedConstant(String name) { return false; }
    public static void requestStartup(Request request) {}
    public static void requestShutdown(Request request) {}
}
