package org.jumbophp.runtime.ext.core;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Forwarding;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpString;

/** The class Closure. Real closures are {@link Closure}s; an instance of this one exists only to be refused. */
@BuiltinClass(value = "Closure", modifiers = Modifiers.OPAQUE)
public class ClosureMethods extends PhpObject {
    private static final String FUTURE = ", this will be an error in PHP 9";

    public ClosureMethods(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    @Method(value = "__construct", modifiers = Modifiers.PRIVATE)
    protected void checkConstructible() {
        throw Errors.error("Instantiation of class Closure is not allowed");
    }

    @Method(returns = "?Closure")
    static @Nullable Object bind(
            @Type("Closure") PhpObject closure,
            @Nullable PhpObject newThis,
            @Default("'static'") @Type("object|string|null") @Nullable Object newScope) {
        return bindTo((Closure) closure, newThis, newScope);
    }

    @Method(returns = "?Closure")
    static @Nullable Object bindTo(
            @Self Closure self,
            @Nullable PhpObject newThis,
            @Default("'static'") @Type("object|string|null") @Nullable Object newScope) {
        PhpClass scope = newScope instanceof PhpObject object ? object.phpClass : null;
        if (newScope instanceof PhpString name) {
            boolean keeps = name.toString().equals("static");
            scope = keeps ? self.scope() : Classes.find(name.toString());
            if (scope == null && !keeps) {
                Errors.warning("Class \"" + name + "\" not found");
                return null;
            }
        }
        return mayBind(self, newThis, scope)
                ? self.rebind(newThis, scope, newThis != null ? newThis.phpClass : scope)
                : null;
    }

    private static boolean mayBind(Closure closure, @Nullable PhpObject newThis, @Nullable PhpClass scope) {
        String refusal = newThis == null ? whyNotUnbind(closure) : whyNotBind(closure, newThis);
        if (refusal == null && scope != closure.scope()) {
            if (scope != null && scope.isBuiltin()) {
                refusal = "Cannot bind closure to scope of internal class " + scope;
            } else if (closure.isFromCallable()) {
                refusal = "Cannot rebind scope of closure created from "
                        + (closure.scope() == null ? "function" : "method");
            }
        }
        if (refusal != null) {
            Errors.warning(refusal + FUTURE);
        }
        return refusal == null;
    }

    private static @Nullable String whyNotBind(Closure closure, PhpObject newThis) {
        if (closure.function().has(Modifiers.STATIC)) {
            return "Cannot bind an instance to a static closure";
        }
        boolean foreign = closure.isFromCallable() && closure.scope() != null && !newThis.isInstanceOf(closure.scope());
        return foreign
                ? "Cannot bind method " + closure.function().displayName() + "() to object of class " + newThis.phpClass
                : null;
    }

    private static @Nullable String whyNotUnbind(Closure closure) {
        if (closure.isFromCallable()) {
            return closure.scope() != null && !closure.function().has(Modifiers.STATIC)
                    ? "Cannot unbind $this of method"
                    : null;
        }
        return closure.thisObject() != null && closure.function().has(Modifiers.USES_THIS)
                ? "Cannot unbind $this of closure using $this"
                : null;
    }

    @Method(named = true)
    static @Nullable Object call(@Self Closure self, Frame frame, PhpObject newThis, @Nullable Object... args) {
        if (!mayBind(self, newThis, newThis.phpClass)) {
            return null;
        }
        return Forwarding.call(Temporaries.hold(self.borrowFor(newThis)).callee(), frame, args);
    }

    @Method(returns = "Closure")
    static PhpObject fromCallable(@Type(value = "callable", checked = false) @Nullable Object callback) {
        Object resolved = Callables.resolve(callback);
        if (resolved instanceof Callee callee) {
            return callback instanceof Closure closure ? closure : Closure.of(callee);
        }
        throw Errors.typeError("Failed to create closure from callable: " + resolved);
    }

    @Method(returns = "Closure")
    static PhpObject getCurrent(Frame frame) {
        Frame caller = frame.previous;
        if (caller.isUserCode() && caller.code.declaration.has(Modifiers.CLOSURE)) {
            return (Closure) caller.self;
        }
        throw Errors.error("Current function is not a closure");
    }
}
