package org.jumbophp.runtime.builtin;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Deprecations;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Unwind;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;

/** The base of the code that the annotation processor writes for each built-in, with the paths that are rare. */
public abstract class Adapter extends Code {
    protected Adapter(FunctionDeclaration declaration) {
        super(declaration);
    }

    protected final @Nullable Object defaultValue(int position) {
        Initializer initializer =
                Objects.requireNonNull(declaration.parameters().get(position).defaultValue());
        FunctionDeclaration function = initializer.function();
        return function == null ? initializer.literal() : ConstantExpressions.evaluate(function.name());
    }

    /** Runs before the frame is entered. The arguments are dropped if an error handler throws. */
    protected final void reportDeprecated(@Nullable Object self, @Nullable Object[] owned) {
        try {
            Deprecations.reportCall(functionFor(self));
        } catch (Unwind unwind) {
            throw dropAll(owned, unwind);
        }
    }

    protected static Unwind abandon(Frame frame, @Nullable Object[] owned, Unwind unwind) {
        frame.dropHeld();
        frame.leave();
        return dropAll(owned, unwind);
    }

    private static Unwind dropAll(@Nullable Object[] owned, Unwind unwind) {
        for (Object argument : owned) {
            Counts.drop(argument);
        }
        return Destructors.chainPending(unwind);
    }

    protected static @Nullable PhpString fromText(@Nullable String text) {
        return text == null ? null : PhpString.of(text);
    }

    protected static Object orFalse(@Nullable Object result) {
        return result == null ? Boolean.FALSE : result;
    }
}
