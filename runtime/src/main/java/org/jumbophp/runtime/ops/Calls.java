package org.jumbophp.runtime.ops;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.ArgumentList;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Deprecations;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.ObjectTemplate;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;
import org.jumbophp.runtime.value.Variable;

/** The steps of a call whose target is found as the program runs. */
public final class Calls {
    private Calls() {}

    /** {@code $callable(...)}. The Callee borrows its {@code self}. */
    public static Callee dynamic(@Nullable Object callable, Selector site, Frame frame) {
        return callable instanceof Closure closure ? closure.callee() : resolve(callable, site, frame);
    }

    private static Callee resolve(@Nullable Object callable, Selector site, Frame frame) {
        if (callable instanceof PhpString string) {
            PhpFunction function = frame.request.compiler.findSpelledFunction(string);
            return function != null ? new Callee(function, null) : byName(string.toString(), frame);
        } else if (callable instanceof PhpArray pair) {
            return byPair(pair, site, frame);
        } else if (!(callable instanceof PhpObject)) {
            throw Errors.error("Value of type " + TypeNames.of(callable) + " is not callable");
        }
        Callee invokable = Callables.invokable((PhpObject) callable);
        if (invokable == null) {
            throw Errors.error("Object of type " + TypeNames.of(callable) + " is not callable");
        }
        return invokable;
    }

    private static Callee byName(String name, Frame frame) {
        int colons = name.lastIndexOf("::");
        if (colons >= 0) {
            return staticMethod(Classes.require(name.substring(0, colons)), name.substring(colons + 2), frame);
        }
        throw Errors.error("Call to undefined function " + name + "()");
    }

    private static Callee byPair(PhpArray pair, Selector site, Frame frame) {
        if (pair.size() != 2) {
            throw Errors.error("Array callback must have exactly two elements");
        } else if (!pair.containsKey(0L) || !pair.containsKey(1L)) {
            throw Errors.error("Array callback has to contain indices 0 and 1");
        }
        Object target = pair.get(0);
        if (!(target instanceof PhpString || target instanceof PhpObject)) {
            throw Errors.error("First array member is not a valid class name or object");
        }
        if (!(pair.get(1) instanceof PhpString method)) {
            throw Errors.error("Second array member is not a valid method");
        }
        if (target instanceof PhpString) {
            return staticMethod(Classes.require(target.toString()), method.toString(), frame);
        }
        Code code = Methods.find(target, site.forName(method), frame);
        return new Callee(code.functionFor(target), code, code.selfFor(target));
    }

    private static Callee staticMethod(PhpClass phpClass, String name, Frame frame) {
        Code code = Methods.findStatic(phpClass, Selector.uncached(name), frame);
        if (!code.isStatic) {
            throw Errors.error(
                    "Non-static method " + code.functionFor(null).displayName() + "() cannot be called statically");
        }
        return new Callee(code.functionFor(phpClass), code, phpClass);
    }

    /** The first argument of {@code call_user_func} or {@code call_user_func_array}. */
    public static Callee userCallback(@Nullable Object callable, String function) {
        Object resolved = Callables.resolve(callable);
        if (resolved instanceof Callee callee) {
            return callee;
        }
        throw Errors.typeError(function + "(): Argument #1 ($callback) must be a valid callback, " + resolved);
    }

    public static Selector methodName(@Nullable Object name, Selector site) {
        if (name instanceof PhpString string) {
            return site.forName(string);
        }
        throw Errors.error("Method name must be a string");
    }

    public static Selector propertyName(@Nullable Object name, Selector site) {
        return site.forName(Convert.toPhpString(name));
    }

    /** {@code parent::$property::get()} or {@code ::set()}. */
    public static Code parentHook(Frame frame, String name, boolean isSetter) {
        StaticMembers.relativeName(frame, "parent");
        PhpClass parent = Classes.parent(frame);
        PropertyInfo property = parent.properties.get(name);
        if (property == null) {
            throw Errors.error("Undefined property " + parent + "::$" + name);
        } else if (property.has(Modifiers.PRIVATE)) {
            throw Errors.error("Cannot access private property " + parent + "::$" + name);
        }
        PhpFunction hook = isSetter ? property.setHook : property.getHook;
        return hook != null ? hook.code() : ImplicitHook.of(property, isSetter);
    }

    /** Refuses a value that is not a variable for a parameter that needs a reference. */
    public static void checkTakesValue(Object code, @Nullable Object self, int position) {
        if (((Code) code).needsReference(position)) {
            throw notPassable((Code) code, self, position);
        }
    }

    private static PhpException notPassable(Code code, @Nullable Object self, int position) {
        String argument = Errors.describeArgument(code.functionFor(self), position + 1);
        return Errors.error(argument + " could not be passed by reference");
    }

    /** Passes a call's result, which may be a Reference. The count moves to the result only on success. */
    public static @Nullable Object passResult(
            @Nullable Object owned, Object code, @Nullable Object self, int position) {
        Code callee = (Code) code;
        if (!callee.takesReferences || !callee.takesReference(position)) {
            return Reference.consume(owned);
        }
        return callee.needsReference(position)
                ? Places.demandReference(owned, "Only variables should be passed by reference")
                : owned;
    }

    /** Passes a value on behalf of {@code call_user_func}. */
    public static @Nullable Object passForUser(
            @Nullable Object value, Object code, @Nullable Object self, int position) {
        return Counts.retain(((Code) code).valueForReference(self, position, value));
    }

    /** What a variable holds once it is ready to be unpacked: its own array, if elements may become references. */
    public static @Nullable Object separateForUnpacking(@Nullable Object raw, Object arguments) {
        if (!((ArgumentList) arguments).takesAnyReference() || !(Reference.unwrap(raw) instanceof PhpArray)) {
            return raw;
        }
        Variable variable = ElementWrites.lend(raw);
        variable.writableArray();
        return variable.raw();
    }

    /** Before a call whose result is unused. */
    public static void checkDiscardable(Object code, @Nullable Object self) {
        if (((Code) code).declaration.has(Modifiers.NO_DISCARD)) {
            Deprecations.reportDiscard(((Code) code).functionFor(self));
        }
    }

    public static void reportDeprecated(Code code, @Nullable Object self) {
        Deprecations.reportCall(code.functionFor(self));
    }

    /** {@code callee(...)}. */
    public static Closure toClosure(Object code, @Nullable Object self) {
        return Counts.retain(Closure.of(new Callee(((Code) code).functionFor(self), (Code) code, self)));
    }

    public static @Nullable Object callWithList(Object arguments, Frame frame) {
        return ((ArgumentList) arguments).call(frame);
    }

    public static @Nullable Object callWithArray(
            Code code, Frame frame, @Nullable Object self, @Nullable Object[] arguments) {
        return code.invoke(frame, self, arguments, null);
    }

    public static boolean hasLayout(@Nullable Object receiver, Class<?> layout) {
        return receiver != null && receiver.getClass() == layout;
    }

    public static ObjectTemplate templateOf(PhpClass phpClass, Frame frame) {
        return phpClass.template(frame.request);
    }
}
