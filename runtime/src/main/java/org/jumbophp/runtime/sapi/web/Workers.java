package org.jumbophp.runtime.sapi.web;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jumbophp.runtime.engine.PhpThread;

/**
 * The threads that run requests.
 *
 * <p>Before the thread that watches connections runs a request, Jetty wakes another to take over the watch. For a small
 * page that costs more than the page. So while requests are quick, the relief is sent a moment later, and usually finds
 * the first thread back at its post.
 */
final class Workers extends QueuedThreadPool {
    private static final long QUICK_NANOSECONDS = 200_000;
    private static final long RELIEF_NANOSECONDS = 1_000_000;
    private static final int SMOOTHING = 16;

    private final ScheduledExecutorService relief = Executors.newSingleThreadScheduledExecutor();
    private final Set<Runnable> awaitingRelief = ConcurrentHashMap.newKeySet();
    /** A moving average, which threads update without a lock since it is only a hint. */
    private long usualNanoseconds = RELIEF_NANOSECONDS;

    /** The server's own threads accept and watch connections. */
    Workers(int requests, int ownThreads) {
        super(requests + ownThreads, ownThreads + 1);
    }

    void record(long nanoseconds) {
        usualNanoseconds += (Math.min(nanoseconds, RELIEF_NANOSECONDS) - usualNanoseconds) / SMOOTHING;
    }

    @Override
    public Thread newThread(Runnable task) {
        return new PhpThread(task, "jumbo-web", Site.STACK_BYTES);
    }

    @Override
    public boolean tryExecute(Runnable watch) {
        if (usualNanoseconds > QUICK_NANOSECONDS || getIdleThreads() == 0) {
            return super.tryExecute(watch);
        }
        if (awaitingRelief.add(watch)) {
            Future<?> unused = relief.schedule(() -> relieve(watch), RELIEF_NANOSECONDS, TimeUnit.NANOSECONDS);
        }
        return true;
    }

    private void relieve(Runnable watch) {
        awaitingRelief.remove(watch);
        execute(watch);
    }
}
