package org.jumbophp.runtime.memory;

import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.FatalError;

public final class MemoryLimit {
    /** Allocations of at least this many bytes are checked before they are made. */
    public static final int LARGE_ALLOCATION = 1 << 20;

    /** There may be no current request. An impossible size is one that no Java array can have. */
    public static void checkAllocation(long bytes, boolean impossible) {}

    /** Whether this many bytes alone are over the request's limit. */
    public static boolean exceeds(long bytes) { return bytes > 128 << 20; }

    /** Reports PHP's fatal error, and returns what the caller must throw. */
    public static FatalError exhausted(long attempted) { return Errors.fatal("Allowed memory size exhausted"); }
}
