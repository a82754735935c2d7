package org.jumbophp.runtime.interop;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** The template of which {@link Invoker#of} defines a copy for each handle. It is never used itself. */
final class ConstantInvoker extends Invoker {
    private static final MethodHandle TARGET = target();

    private static MethodHandle target() {
        try {
            return MethodHandles.classData(
                    MethodHandles.lookup(), java.lang.constant.ConstantDescs.DEFAULT_NAME, MethodHandle.class);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("no class data", impossible);
        }
    }

    @Override
    @Nullable
    Object invoke(@Nullable Object receiver, @Nullable Object first, @Nullable Object second) throws Throwable {
        return (Object) TARGET.invokeExact(receiver, first, second);
    }
}
