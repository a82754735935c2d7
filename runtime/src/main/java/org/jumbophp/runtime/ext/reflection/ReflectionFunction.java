package org.jumbophp.runtime.ext.reflection;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Forwarding;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;

/** A function or a closure. */
@BuiltinClass(value = "ReflectionFunction", parent = "ReflectionFunctionAbstract", tentative = true)
public class ReflectionFunction extends ReflectionRoutine {
    @Constant
    static final int IS_DEPRECATED = 2048;

    public ReflectionFunction(PhpClass phpClass) {
        super(phpClass);
    }

    static ReflectionFunction of(PhpFunction function, @Nullable Closure closure) {
        ReflectionFunction reflector =
                (ReflectionFunction) Classes.builtin("ReflectionFunction").instantiate();
        reflector.reflect(function, closure);
        return reflector;
    }

    static PhpFunction find(String name) {
        PhpFunction found = Request.current().compiler.findFunction(Names.lower(Names.withoutLeadingSlash(name)));
        if (found == null) {
            throw failure("Function " + Names.printable(name) + "() does not exist");
        }
        return found;
    }

    private Callee callee() {
        return closure() != null ? closure().callee() : new Callee(function(), null);
    }

    @Method("__construct")
    void construct(@Type("Closure|string") Object function) {
        if (function instanceof Closure closure) {
            reflect(closure.function(), closure);
        } else {
            reflect(find(function.toString()), null);
        }
    }

    @Method("__toString")
    String describe() {
        return new FunctionPrinter(new StringBuilder())
                .function(function(), null, "")
                .toString();
    }

    @Method(tentative = false)
    boolean isAnonymous() {
        return function().has(Modifiers.CLOSURE);
    }

    @Method(deprecated = "8.0, as ReflectionFunction can no longer be constructed for disabled functions")
    boolean isDisabled() {
        return false;
    }

    @Method(named = true)
    @Nullable
    Object invoke(Frame frame, @Nullable Object... args) {
        return Forwarding.call(callee(), frame, args);
    }

    @Method
    @Nullable
    Object invokeArgs(PhpArray args) {
        return callee().callWithArray(args);
    }

    @Method(returns = "Closure")
    PhpObject getClosure() {
        return closure() != null ? closure() : new Closure(function(), null, null, null);
    }
}
