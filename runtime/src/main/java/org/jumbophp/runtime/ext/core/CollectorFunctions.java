package org.jumbophp.runtime.ext.core;

import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.memory.Cycles;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.value.PhpArray;

/** {@code gc_*}. */
final class CollectorFunctions {
    private static final long BUFFER_SIZE = 16_384;

    private CollectorFunctions() {}

    /** The allocator's chunks go back as a request ends, so there is nothing to reclaim. */
    @Builtin("gc_mem_caches")
    static long reclaimCaches() {
        return 0;
    }

    @Builtin("gc_collect_cycles")
    static long collect(Request request) {
        request.executor.cycles.startTracking();
        int freed = request.executor.cycles.collect();
        Destructors.throwPending();
        return freed;
    }

    @Builtin("gc_enabled")
    static boolean isEnabled(Request request) {
        return request.executor.cycles.enabled;
    }

    @Builtin("gc_enable")
    static void enable(Request request) {
        request.core.set("zend.enable_gc", "1");
    }

    @Builtin("gc_disable")
    static void disable(Request request) {
        request.core.set("zend.enable_gc", "0");
    }

    @Builtin("gc_status")
    static PhpArray status(Request request) {
        Cycles.Status status = request.executor.cycles.status();
        PhpArray report = new PhpArray();
        report.put("running", status.running());
        report.put("protected", false);
        report.put("full", false);
        report.put("runs", (long) status.runs());
        report.put("collected", status.collected());
        report.put("threshold", (long) status.threshold());
        report.put("buffer_size", Math.max(BUFFER_SIZE, Long.highestOneBit(status.threshold()) * 2));
        report.put("roots", (long) status.roots());
        report.put("application_time", (System.nanoTime() - request.startNanoseconds) / 1e9);
        report.put("collector_time", status.nanoseconds() / 1e9);
        report.put("destructor_time", 0.0);
        report.put("free_time", 0.0);
        return report;
    }
}
