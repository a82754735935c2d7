package org.jumbophp.runtime.memory;

public final class MemoryLimit {
    /** Allocations of at least this many bytes are checked before they are made. */
    public static final int LARGE_ALLOCATION = 1 << 20;

    public static void checkAllocation(long bytes, boolean impossible) {}
}
