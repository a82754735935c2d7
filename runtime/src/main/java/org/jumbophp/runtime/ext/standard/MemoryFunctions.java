package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.memory.MemoryUsage;

/** Reports the memory that a request holds. */
final class MemoryFunctions {
    private static final long CHUNK = 2 << 20;

    private MemoryFunctions() {}

    @Builtin("memory_get_usage")
    static long usage(Request request, @Default("false") boolean realUsage) {
        return inChunksIf(realUsage, MemoryUsage.current(request));
    }

    @Builtin("memory_get_peak_usage")
    static long peakUsage(Request request, @Default("false") boolean realUsage) {
        return inChunksIf(realUsage, MemoryUsage.peak(request));
    }

    @Builtin("memory_reset_peak_usage")
    static void resetPeak(Request request) {
        MemoryUsage.resetPeak(request);
    }

    private static long inChunksIf(boolean rounds, long bytes) {
        return rounds ? (bytes + CHUNK - 1) / CHUNK * CHUNK : bytes;
    }
}
