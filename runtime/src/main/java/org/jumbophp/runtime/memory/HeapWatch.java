package org.jumbophp.runtime.memory;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jumbophp.runtime.engine.Request;

/**
 * Stops a request that outgrows its limit in small steps, before the heap is full. A thread wakes after each
 * collection, and compares what survived with what the running requests are allowed.
 */
public final class HeapWatch extends Thread {
    /** No value takes this many times its size in PHP, so a program that PHP runs is never stopped. */
    private static final int OVERHEAD = 3;

    private static final long RUNTIME_BYTES = 128L << 20;
    private static final Set<Request> RUNNING = Collections.newSetFromMap(new IdentityHashMap<>());

    private static boolean started;

    /** Garbage can look like growth. After a false alarm, the heap must grow past this before the next one. */
    private long quietBelow;

    private HeapWatch() {
        super("jumbo-heap-watch");
    }

    public static synchronized void add(Request request) {
        RUNNING.add(request);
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

    private static synchronized List<Request> running() {
        return new ArrayList<>(RUNNING);
    }

    @Override
    public void run() {
        ReferenceQueue<Object> collected = new ReferenceQueue<>();
        try {
            while (true) {
                Object sentinel = new WeakReference<>(new Object(), collected);
                try {
                    collected.remove();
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
        List<Request> requests = running();
        long allowed = RUNTIME_BYTES;
        for (Request request : requests) {
            long limit = request.core.memoryLimit;
            if (limit < 0 || limit > Runtime.getRuntime().maxMemory()) {
                return;
            }
            allowed += limit * OVERHEAD;
        }
        long suspected = usedHeap();
        if (requests.isEmpty() || suspected < Math.max(allowed, quietBelow)) {
            return;
        }
        System.gc();
        boolean over = usedHeap() > allowed;
        quietBelow = Math.min(suspected + suspected / 2, Runtime.getRuntime().maxMemory() / 4 * 3);
        for (int i = 0; over && i < requests.size(); i++) {
            Request request = requests.get(i);
            // A command line has the heap to itself. Elsewhere each request measures what it holds.
            boolean alone = requests.size() == 1 && request.sapi.name().equals("cli");
            request.executor.interrupts.request(() -> {
                if (alone || MemoryLimit.exceeds(MemoryUsage.measure(request))) {
                    throw MemoryLimit.exhausted(Chunk.PAGE_SIZE);
                }
            });
        }
    }
}
