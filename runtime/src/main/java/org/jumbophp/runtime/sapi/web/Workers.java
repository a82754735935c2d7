package org.jumbophp.runtime.sapi.web;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jumbophp.runtime.engine.PhpThread;

/**
 * The threads that run requests.
 * <p>Before the thread that watches connections runs a request, Jetty wakes another to take over the watch. For a small
 * page that costs more than the page. So while requests are quick and wait for nothing, the relief is sent a moment later,
 * and usually finds the first thread back at its post.
 */
final class Workers extends QueuedThreadPool {
    private static final long QUICK_NANOSECONDS = 2_000_000;
    private static final long BRIEF_WAIT_NANOSECONDS = 100_000;
    private static final long RELIEF_NANOSECONDS = 4_000_000;
    private static final int SAMPLE_INTERVAL = 8;
    private static final int SMOOTHING = 16;
    private static final double USUALLY = 0.7;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final ScheduledExecutorService relief = Executors.newSingleThreadScheduledExecutor();
    private final Set<Runnable> awaitingRelief = ConcurrentHashMap.newKeySet();
    /** A moving average, which threads update without a lock since it is only a hint. */
    private double quickShare;

    /** The server's own threads accept and watch connections. */
    Workers(int requests, int ownThreads) {
        super(requests + ownThreads, ownThreads + 1);
    }

    /** Serves a request, and times a sample of them. */
    void serve(Site site, Exchange exchange) throws IOException {
        if (ThreadLocalRandom.current().nextInt(SAMPLE_INTERVAL) != 0) {
            site.serve(exchange);
            return;
        }
        long start = System.nanoTime();
        long workedBefore = THREADS.getCurrentThreadCpuTime();
        site.serve(exchange);
        long worked = THREADS.getCurrentThreadCpuTime() - workedBefore;
        boolean wasQuick = worked < QUICK_NANOSECONDS && System.nanoTime() - start - worked < BRIEF_WAIT_NANOSECONDS;
        quickShare += ((wasQuick ? 1 : 0) - quickShare) / SMOOTHING;
    }

    @Override
    public Thread newThread(Runnable task) {
        return new PhpThread(task, "jumbo-web", Site.STACK_BYTES);
    }

    @Override
    public boolean tryExecute(Runnable watch) {
        if (quickShare < USUALLY || getIdleThreads() == 0) {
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
