package org.jumbophp.runtime.object;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;

/** {@code Closure::__invoke}, which takes the parameters of the closure that it is called on. */
final class ClosureInvocation extends Code {
    private static final ParameterDeclaration REST =
            new ParameterDeclaration("arguments", Modifiers.VARIADIC, null, null, List.of());

    private ClosureInvocation(FunctionDeclaration target, List<ParameterDeclaration> parameters) {
        super(new FunctionDeclaration(
                Origin.extension("Core"),
                0,
                -1,
                "__invoke",
                Modifiers.PUBLIC | target.modifiers() & Modifiers.BY_REFERENCE,
                parameters,
                target.requiredCount(),
                null,
                List.of(),
                List.of(),
                null,
                0,
                0));
    }

    static Callee of(Closure closure) {
        FunctionDeclaration target = closure.function().declaration;
        List<ParameterDeclaration> parameters = new ArrayList<>(target.parameters());
        if (!target.isVariadic()) {
            parameters.add(REST);
        }
        return new Callee(PhpFunction.of(new ClosureInvocation(target, parameters), closure.phpClass), closure);
    }

    @Override
    public boolean acceptsNamedArguments() {
        return true;
    }

    @Override
    public @Nullable Object invoke(
            Frame caller, @Nullable Object self, @Nullable Object[] arguments, @Nullable PhpArray named) {
        Closure closure = (Closure) self;
        Frame frame = caller.enter(this, self);
        frame.moreArguments = arguments.clone();
        try {
            if (named != null && !closure.function().declaration.isVariadic()) {
                String name = Convert.toName(named.keyAt(named.first()));
                Counts.releaseAll(arguments);
                Counts.release(named);
                throw Errors.error("Unknown named parameter $" + name);
            }
            return closure.code().invoke(frame, closure.self(), arguments, named);
        } finally {
            frame.moreArguments = null;
            frame.leave();
        }
    }
}
