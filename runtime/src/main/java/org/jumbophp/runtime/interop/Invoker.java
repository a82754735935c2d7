package org.jumbophp.runtime.interop;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** Calls a method handle that the JIT sees as a constant, which is twice as quick as calling one from a field. */
abstract class Invoker {
    abstract @Nullable Object invoke(@Nullable Object receiver, @Nullable Object first, @Nullable Object second)
            throws Throwable;

    /** The handle has the type of {@link #invoke}. */
    static Invoker of(MethodHandle target) throws IOException, ReflectiveOperationException {
        try (InputStream template = Invoker.class.getResourceAsStream("ConstantInvoker.class")) {
            Class<?> copy = MethodHandles.lookup()
                    .defineHiddenClassWithClassData(template.readAllBytes(), target, true)
                    .lookupClass();
            return (Invoker) copy.getDeclaredConstructor().newInstance();
        }
    }
}
