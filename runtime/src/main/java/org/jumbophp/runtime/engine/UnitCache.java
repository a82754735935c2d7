package org.jumbophp.runtime.engine;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Compiled source, checked against the text at each use so that a rewritten file is never stale. It empties when full. */
final class UnitCache {
    /** What a unit counts for besides its source. */
    private static final int UNIT_BYTES = 4096;

    private final Map<String, Compiled> entries = new ConcurrentHashMap<>();
    private final AtomicLong bytes = new AtomicLong();
    private final long maxBytes;

    @SuppressWarnings("ArrayRecordComponent")
    private record Compiled(byte[] source, CompileOptions options, Unit unit) {}

    UnitCache(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    @Nullable
    Unit find(String key, byte[] source, CompileOptions options) {
        Compiled known = entries.get(key);
        return known != null && known.options.sameAs(options) && Arrays.equals(known.source, source)
                ? known.unit
                : null;
    }

    void add(String key, byte[] source, CompileOptions options, Unit unit) {
        if (bytes.addAndGet((long) source.length + UNIT_BYTES) > maxBytes) {
            entries.clear();
            bytes.set(0);
        }
        entries.put(key, new Compiled(source, options, unit));
    }
}
