package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;

/** A thread for PHP code: it has a large stack, and finds its request without a ThreadLocal. */
public final class PhpThread extends Thread {
    /** Address space only: pages are touched as PHP recurses. */
    public static final long STACK_BYTES = 2L << 30;

    @Nullable
    Request request;

    public PhpThread(Runnable task, String name) {
        this(task, name, STACK_BYTES);
    }

    public PhpThread(Runnable task, String name, long stackBytes) {
        super(null, task, name, stackBytes);
    }

    /** From another thread: ends the running request at its next poll, with nothing more run. */
    public void abandonRequest() {
        Request running = request;
        if (running != null) {
            running.executor.interrupts.request(() -> {
                throw Errors.fatal("The request was abandoned");
            });
            interrupt();
        }
    }
}
