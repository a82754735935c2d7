package org.jumbophp.runtime.engine;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.Libc;

/** A coroutine on a thread of its own. Only one of the two threads ever runs. */
final class ThreadCoroutine extends Coroutine implements Runnable {
    /** Address space only, so that many thousands fit. */
    private static final long STACK_BYTES = 64L << 20;

    private static final int SPINS = 200;

    /** Recent Linux keeps a process's waiting threads in 16 lists, so with many each switch is slow until it has more. */
    private static final int CROWD = 1000;

    private static final int PR_FUTEX_HASH = 78;
    private static final long SET_SLOTS = 1;
    private static final long WAIT_SLOTS = 1 << 14;
    private static final AtomicInteger LIVE = new AtomicInteger();

    private final Runnable body;
    private final Request request = Request.current();
    private final PhpThread thread = new PhpThread(this, "jumbo-fiber", STACK_BYTES);
    private volatile boolean insideRuns;
    private boolean abandoned;
    private @Nullable Thread resumer;

    ThreadCoroutine(Runnable body) {
        this.body = body;
        thread.setDaemon(true);
    }

    @Override
    public void run() {
        Request.bind(request);
        if (LIVE.incrementAndGet() == CROWD && "Linux".equals(System.getProperty("os.name"))) {
            Libc.call("prctl", PR_FUTEX_HASH, SET_SLOTS, WAIT_SLOTS, 0L, 0L);
        }
        try {
            body.run();
        } finally {
            LIVE.decrementAndGet();
            handOver(false, resumer);
        }
    }

    private void handOver(boolean toInside, Thread next) {
        insideRuns = toInside;
        LockSupport.unpark(next);
    }

    private void awaitTurn(boolean inside) {
        for (int spins = 0; insideRuns != inside; spins++) {
            if (spins < SPINS) {
                Thread.onSpinWait();
            } else {
                LockSupport.park(this);
            }
        }
    }

    @Override
    public void resume() {
        boolean started = resumer != null;
        resumer = Thread.currentThread();
        handOver(true, thread);
        if (!started) {
            thread.start();
        }
        awaitTurn(false);
    }

    @Override
    public void suspend() {
        handOver(false, resumer);
        awaitTurn(true);
        if (abandoned) {
            throw new FatalError("The fiber was abandoned");
        }
    }

    @Override
    public void abandon() {
        abandoned = true;
        resume();
    }
}
