package org.jumbophp.runtime.ext.spl;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.MagicCall;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;

/** Stands in for a method that an outer iterator lacks, and passes the call to its inner iterator. */
final class ForwardedCall extends Code {

    private final Callee target;

    private ForwardedCall(String name, Callee target) {
        super(MagicCall.declare(name, target.function()));
        this.target = target;
    }

    /** Null when the outer object handles unknown calls itself, or the inner one has no such method. */
    static @Nullable Callee to(PhpObject outer, PhpObject inner, String name) {
        if (outer.phpClass.methods.containsKey("__call")) {
            return null;
        }
        PhpFunction method = inner.phpClass.methods.get(Names.lower(name));
        Callee target = method != null && method.has(Modifiers.PUBLIC)
                ? new Callee(method, method.code().selfFor(inner))
                : inner.undeclaredMethod(name);
        target = target != null || !inner.phpClass.methods.containsKey("__call")
                ? target
                : Methods.magic(inner.phpClass, name, inner, inner.phpClass);
        return target == null
                ? null
                : new Callee(PhpFunction.of(new ForwardedCall(name, target), outer.phpClass), outer);
    }

    @Override
    public boolean acceptsNamedArguments() {
        return true;
    }

    @Override
    public @Nullable Object invoke(
            Frame caller, @Nullable Object self, @Nullable Object[] arguments, @Nullable PhpArray named) {
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = target.code().valueForReference(target.self(), i, arguments[i]);
        }
        target.retain();
        try {
            return target.code().invoke(caller, target.self(), arguments, named);
        } finally {
            target.release();
        }
    }
}
