package org.jumbophp.runtime.memory;

import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.FatalError;
import org.jumbophp.runtime.engine.Request;

/**
 * Enforces {@code memory_limit} with no bookkeeping on hot paths. A big allocation is checked before it is made, and
 * {@link HeapWatch} catches growth in small steps.
 */
public final class MemoryLimit {
    /** Allocations of at least this many bytes are checked before they are made. */
    public static final int LARGE_ALLOCATION = 1 << 20;

    private MemoryLimit() {}

    /** There may be no current request. An impossible size is one that no Java array can have. */
    public static void checkAllocation(long bytes, boolean impossible) {
        if (Request.currentOrNull() == null) {
            if (impossible) {
                throw new OutOfMemoryError();
            }
        } else if (impossible || exceeds(bytes)) {
            throw exhausted(bytes);
        }
    }

    /** Whether this many bytes alone are over the request's limit. */
    public static boolean exceeds(long bytes) {
        long limit = Request.current().core.memoryLimit;
        return limit >= 0 && bytes > limit;
    }

    /** Reports PHP's fatal error, and returns what the caller must throw. */
    public static FatalError exhausted(long attempted) {
        Request request = Request.current();
        long limit = request.core.memoryLimit;
        request.output.discardAll();
        String attempt = " (tried to allocate " + Long.toUnsignedString(attempted) + " bytes)";
        if (limit < 0) {
            return Errors.fatal(
                    "Out of memory (allocated " + Runtime.getRuntime().totalMemory() + " bytes)" + attempt);
        }
        return Errors.fatal("Allowed memory size of " + limit + " bytes exhausted" + attempt);
    }
}
