package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Visibility;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Turns a value into something to call: a name, {@code "Class::method"}, a pair, a closure or an invokable object. */
public final class Callables {
    private final Frame frame;
    private final boolean reportsDeprecations;
    private @Nullable String problem;

    private Callables(Frame frame, boolean reportsDeprecations) {
        this.frame = frame;
        this.reportsDeprecations = reportsDeprecations;
    }

    /** A Callee, or a String that says why there is none, as in "must be a valid callback, ...". */
    public static Object resolve(@Nullable Object value) {
        if (value instanceof Closure closure) {
            return closure.callee();
        }
        Callables resolver = new Callables(Frame.topUserFrame() == null ? Frame.top() : Frame.topUserFrame(), true);
        Callee callee = resolver.find(value);
        return callee != null ? callee : resolver.problem;
    }

    /** Null when the value is not callable from the running code. */
    public static @Nullable Callee resolveOrNull(@Nullable Object value) {
        return resolve(value) instanceof Callee callee ? callee : null;
    }

    /** The check of a {@code callable} type, which raises no deprecation. */
    public static boolean isCallable(@Nullable Object value) {
        return value instanceof Closure || new Callables(Frame.scopeFrame(), false).find(value) != null;
    }

    /** How messages name a callable, whether or not it resolves. */
    public static String name(@Nullable Object value) {
        if (value instanceof Closure closure) {
            return closure.isFromCallable() ? closure.function().displayName() : closure.function().name;
        } else if (value instanceof PhpObject object) {
            return object.phpClass.name + "::__invoke";
        } else if (value instanceof PhpArray pair) {
            Object target = pair.get(0) instanceof PhpObject object ? object.phpClass.nameString : pair.get(0);
            boolean wellFormed = pair.size() == 2 && target instanceof PhpString && pair.get(1) instanceof PhpString;
            return wellFormed ? target + "::" + pair.get(1) : "Array";
        }
        return Convert.toName(value);
    }

    private @Nullable Callee fail(String reason) {
        problem = reason;
        return null;
    }

    private @Nullable Callee find(@Nullable Object value) {
        if (value instanceof PhpString string) {
            PhpFunction function = frame.request.compiler.findSpelledFunction(string);
            if (function != null) {
                return new Callee(function, null);
            }
            String name = string.toString();
            boolean qualified = name.contains("::");
            return qualified
                    ? findMethod(null, name)
                    : fail("function \"" + name + "\" not found or invalid function name");
        } else if (value instanceof PhpArray pair) {
            return findPair(pair);
        }
        Callee invokable = value instanceof PhpObject object ? invokable(object) : null;
        return invokable != null ? invokable : fail("no array or string given");
    }

    public static @Nullable Callee invokable(PhpObject object) {
        if (object instanceof Closure closure) {
            return closure.callee();
        }
        PhpFunction method = object.phpClass.magicInvoke;
        return method == null ? null : new Callee(method, method.has(Modifiers.STATIC) ? object.phpClass : object);
    }

    private @Nullable Callee findPair(PhpArray pair) {
        if (pair.size() != 2) {
            return fail("array callback must have exactly two members");
        } else if (!pair.containsKey(0L) || !pair.containsKey(1L)) {
            return fail("array callback has to contain indices 0 and 1");
        }
        Object first = pair.get(0);
        if (!(first instanceof PhpString || first instanceof PhpObject)) {
            return fail("first array member is not a valid class name or object");
        }
        if (!(pair.get(1) instanceof PhpString method)) {
            return fail("second array member is not a valid method");
        }
        Target target = first instanceof PhpObject object
                ? new Target(object.phpClass, object.phpClass, object, false)
                : findClass(first.toString(), frame.scope(), null, reportsDeprecations);
        return target == null ? null : findMethod(target, method.toString());
    }

    /**
     * Where to look for a method.
     *
     * @param exact whether the class was named, so that an object's own class does not override it
     */
    private record Target(
            PhpClass phpClass,
            PhpClass calledClass,
            @Nullable PhpObject object,
            boolean exact) {}

    private @Nullable Target findClass(
            String name, @Nullable PhpClass scope, @Nullable PhpObject given, boolean deprecates) {
        String keyword = Names.lower(name);
        PhpObject current = given != null ? given : frame.thisObject();
        if (!keyword.equals("self") && !keyword.equals("parent") && !keyword.equals("static")) {
            PhpClass found = Classes.find(name);
            if (found == null) {
                fail("class \"" + name + "\" not found");
                return null;
            }
            boolean inherited =
                    current != null && frame.scope() != null && frame.scope().isSubtypeOf(found);
            PhpObject object = given != null || inherited ? current : null;
            return new Target(found, object != null ? object.phpClass : found, object, true);
        }
        PhpClass base = keyword.equals("static") ? frame.calledClass() : scope;
        if (base == null || (keyword.equals("parent") && base.parent == null)) {
            String reason = base == null ? "no class scope is active" : "current class scope has no parent";
            fail("cannot access \"" + keyword + "\" when " + reason);
            return null;
        }
        if (deprecates) {
            Errors.deprecated("Use of \"" + keyword + "\" in callables is deprecated");
        }
        PhpClass found = keyword.equals("parent") ? base.parent : base;
        PhpClass called = frame.calledClass();
        return new Target(found, called != null && called.isSubtypeOf(found) ? called : found, current, true);
    }

    private @Nullable Callee findMethod(@Nullable Target outer, String name) {
        int colons = name.lastIndexOf("::");
        if (colons < 0) {
            return lookUp(outer, name);
        } else if (colons == 0) {
            return fail("invalid function name");
        }
        Target target = outer == null
                ? findClass(name.substring(0, colons), frame.scope(), null, reportsDeprecations)
                : findClass(name.substring(0, colons), outer.phpClass, outer.object, false);
        if (target == null) {
            return null;
        }
        if (outer != null && !outer.phpClass.isSubtypeOf(target.phpClass)) {
            return fail("class " + outer.phpClass + " is not a subclass of " + target.phpClass);
        }
        if (outer != null && reportsDeprecations) {
            Errors.deprecated("Callables of the form [\"" + outer.phpClass + "\", \"" + name + "\"] are deprecated");
        }
        return lookUp(target, name.substring(colons + 2));
    }

    private @Nullable Callee lookUp(Target target, String name) {
        PhpClass scope = frame.scope();
        PhpObject object = target.object;
        String key = Names.lower(name);
        PhpFunction method =
                target.exact ? target.phpClass.methods.get(key) : Methods.seenFrom(target.phpClass, key, scope);
        if (method == null || !Visibility.allows(method, scope)) {
            Callee fallback = object != null && method == null ? object.undeclaredMethod(name) : null;
            fallback = fallback != null ? fallback : Methods.magic(target.phpClass, name, object, target.calledClass);
            if (fallback != null) {
                return fallback;
            }
            return method == null
                    ? fail("class " + target.phpClass + " does not have a method \"" + name + "\"")
                    : fail("cannot access " + Modifiers.visibilityName(method.modifiers) + " method " + target.phpClass
                            + "::" + name + "()");
        }
        if (method.has(Modifiers.ABSTRACT)) {
            return fail("cannot call abstract method " + target.phpClass + "::" + method.name + "()");
        }
        if (method.has(Modifiers.STATIC)) {
            return new Callee(method, object != null ? object.phpClass : target.calledClass);
        }
        return object != null && object.isInstanceOf(method.scope)
                ? new Callee(method, object)
                : fail("non-static method " + target.phpClass + "::" + method.name + "() cannot be called statically");
    }
}
