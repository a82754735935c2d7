package org.jumbophp.runtime.memory;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jumbophp.runtime.engine.Request;

/**
 * Stops a request that outgrows its limit in small steps, before the heap is full. A thread wakes after each
 * collection, and compares what survived with what the running requests are allowed.
 */
public final class HeapWatch extends Thread {
    /** No value takes this many times its size in PHP, so a program that PHP runs is never stopped. */
    private static final int OVERHEAD = 3;

    private static final long RUNTIME_BYTES = 128L << 20;
    private static final Map<Request, Watched> RUNNING = new IdentityHashMap<>();

    private static final long LONGEST_SLEEP_MILLISECONDS = 100;
    private static boolean started;

    /** Garbage can look like growth. After a false alarm, the heap must grow past this before the next one. */
    private long quietBelow;

    /** A running request. On a server, what its thread allocates bounds what it can hold. */
    private static final class Watched {
        final Request request;
        final Thread thread = Thread.currentThread();
        long allocatedAtFirstSight = -1;
        long allocated;
        boolean wasMeasured;

        Watched(Request request) {
            this.request = request;
        }

        void sample() {
            long total = ((com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean())
                    .getThreadAllocatedBytes(thread.getId());
            allocatedAtFirstSight = allocatedAtFirstSight < 0 ? total : allocatedAtFirstSight;
            allocated = total - allocatedAtFirstSight;
        }

        /** Has it stop, at once or if it finds that it holds too much. */
        void stop(boolean isProven) {
            wasMeasured = true;
            request.executor.interrupts.request(() -> {
                if (isProven || MemoryLimit.exceeds(MemoryUsage.measure(request))) {
                    throw MemoryLimit.exhausted(Chunk.PAGE_SIZE);
                }
            });
        }
    }

    private HeapWatch() {
        super("jumbo-heap-watch");
    }

    public static synchronized void add(Request request) {
        RUNNING.put(request, new Watched(request));
        if (!started) {
            started = true;
            Thread watch = new HeapWatch();
            watch.setDaemon(true);
            watch.start();
        }
    }

    public static synchronized void remove(Request request) {
        RUNNING.remove(request);
    }

    private static synchronized List<Watched> running() {
        return new ArrayList<>(RUNNING.values());
    }

    @Override
    public void run() {
        ReferenceQueue<Object> collected = new ReferenceQueue<>();
        try {
            while (true) {
                Object sentinel = new WeakReference<>(new Object(), collected);
                try {
                    // A sentinel that is promoted along with a flood of survivors outlives young collections.
                    collected.remove(LONGEST_SLEEP_MILLISECONDS);
                } finally {
                    Reference.reachabilityFence(sentinel);
                }
                check();
            }
        } catch (InterruptedException | OutOfMemoryError stopped) {
            synchronized (HeapWatch.class) {
                started = false;
            }
        }
    }

    private static long usedHeap() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private void check() {
        List<Watched> requests = running();
        boolean alone =
                requests.size() == 1 && requests.get(0).request.sapi.name().equals("cli");
        List<Watched> suspects = new ArrayList<>();
        long allowed = RUNTIME_BYTES;
        for (Watched watched : requests) {
            long limit = watched.request.core.memoryLimit;
            if (limit < 0 || limit > Runtime.getRuntime().maxMemory()) {
                return;
            }
            if (!alone) {
                watched.sample();
            }
            if (alone || watched.allocated > limit) {
                suspects.add(watched);
            }
            allowed += alone || watched.allocated > limit ? limit * OVERHEAD : watched.allocated;
        }
        long crowded = Runtime.getRuntime().maxMemory() / 4 * 3;
        long suspected = usedHeap();
        allowed = alone ? allowed : Math.min(allowed, crowded);
        if (suspects.isEmpty() || suspected < Math.max(allowed, quietBelow)) {
            return;
        }
        long collectionStart = System.nanoTime();
        System.gc();
        long used = usedHeap();
        quietBelow = Math.min(alone ? suspected + suspected / 2 : used > allowed ? 0 : used + used / 2, crowded);
        if (used > allowed) {
            stopCulprit(suspects, alone);
            // Collecting again at once would leave the request no time to stop in.
            LockSupport.parkNanos(System.nanoTime() - collectionStart);
        }
    }

    /** A measurement misses what only local variables hold, so when one has not helped, the greediest request goes. */
    private static void stopCulprit(List<Watched> suspects, boolean alone) {
        Watched greediest = suspects.get(0);
        for (Watched suspect : suspects) {
            greediest = suspect.allocated > greediest.allocated ? suspect : greediest;
        }
        for (Watched suspect : suspects) {
            suspect.stop(suspect == greediest && (alone || suspect.wasMeasured));
        }
    }
}
