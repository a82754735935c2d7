package org.jumbophp.runtime.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.value.Arithmetic;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Stands in for a missing method, and passes the call to {@code __call} or {@code __callStatic}. */
public final class MagicCall extends Code {
    private static final Origin ORIGIN = Origin.extension("Core");
    private static final List<ParameterDeclaration> PARAMETERS = List.of(new ParameterDeclaration(
            "arguments", Modifiers.VARIADIC, TypeDeclaration.of(TypeDeclaration.MIXED), null, List.of()));

    private final PhpFunction handler;
    private final PhpString name;

    private MagicCall(String name, PhpFunction handler) {
        super(declare(name, handler));
        this.handler = handler;
        this.name = PhpString.of(name);
    }

    public static PhpFunction standIn(String name, PhpFunction handler) {
        return PhpFunction.of(new MagicCall(name, handler), handler.scope);
    }

    /** A method that takes any arguments, and is static or returns by reference if the handler does. */
    public static FunctionDeclaration declare(String name, PhpFunction handler) {
        int modifiers = Modifiers.PUBLIC | handler.modifiers & (Modifiers.STATIC | Modifiers.BY_REFERENCE);
        return new FunctionDeclaration(
                ORIGIN, 0, -1, name, modifiers, PARAMETERS, 0, null, List.of(), List.of(), null, 0, 0);
    }

    @Override
    public boolean acceptsNamedArguments() {
        return true;
    }

    @Override
    public @Nullable Object invoke(
            Frame caller, @Nullable Object self, @Nullable Object[] arguments, @Nullable PhpArray named) {
        PhpArray packed = Counts.retain(PhpArray.wrap(arguments, arguments.length));
        for (Object argument : arguments) {
            Counts.releaseTemporary(argument);
        }
        if (named != null) {
            Arithmetic.addMissing(packed, named);
            Counts.release(named);
        }
        return handler.code().call2(caller, self, name, packed);
    }
}
