package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;

/** The running request of a thread that is no {@link PhpThread}, as in an application that embeds PHP. */
final class ThreadBinding {
    private static final ThreadLocal<ThreadBinding> ALL = ThreadLocal.withInitial(ThreadBinding::new);

    /** The binding of the last thread to run a request that had the JVM to itself. It spares that thread the lookup. */
    private static ThreadBinding favourite = ALL.get();

    @Nullable
    Request request;

    private final Thread thread = Thread.currentThread();

    private ThreadBinding() {}

    static ThreadBinding current() {
        ThreadBinding likely = favourite;
        return likely.thread == Thread.currentThread() ? likely : ALL.get();
    }

    @Nullable
    Request exchange(@Nullable Request next) {
        if (favourite != this && next != null && next.ledSlots != null) {
            prefer(this);
        }
        Request previous = request;
        request = next;
        return previous;
    }

    private static void prefer(ThreadBinding binding) {
        favourite = binding;
    }
}
