package org.jumbophp.runtime.engine;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** A coroutine on the JDK's internal continuations, which a jar's manifest opens. They exist from JDK 21. */
final class ContinuationCoroutine extends Coroutine {
    private static final int FIRST_JDK = 21;

    private final Object continuation;

    private static final class Handles {
        static final MethodHandle CREATE;
        static final MethodHandle RUN;
        static final MethodHandle YIELD;

        static {
            try {
                Class<?> type = Class.forName("jdk.internal.vm.Continuation");
                Class<?> scopeType = Class.forName("jdk.internal.vm.ContinuationScope");
                Object scope = scopeType.getConstructor(String.class).newInstance("PHP");
                MethodHandles.Lookup lookup = MethodHandles.lookup();
                CREATE = lookup.unreflectConstructor(type.getConstructor(scopeType, Runnable.class))
                        .bindTo(scope)
                        .asType(MethodType.methodType(Object.class, Runnable.class));
                RUN = lookup.unreflect(type.getMethod("run")).asType(MethodType.methodType(void.class, Object.class));
                YIELD = lookup.unreflect(type.getMethod("yield", scopeType))
                        .bindTo(scope)
                        .asType(MethodType.methodType(void.class));
            } catch (ReflectiveOperationException missing) {
                throw new IllegalStateException(missing);
            }
        }
    }

    ContinuationCoroutine(Runnable body) {
        try {
            continuation = (Object) Handles.CREATE.invokeExact(body);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    static boolean isAvailable() {
        return Runtime.version().feature() >= FIRST_JDK
                && Object.class.getModule().isExported("jdk.internal.vm", Coroutine.class.getModule());
    }

    private static RuntimeException unchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return (RuntimeException) failure;
    }

    @Override
    public void resume() {
        try {
            Handles.RUN.invokeExact(continuation);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    @Override
    public void suspend() {
        try {
            Handles.YIELD.invokeExact();
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    @Override
    public void abandon() {
        // Its frames are on the heap, and the JVM collects them.
    }
}
