package org.jumbophp.runtime.value;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.memory.Cycles;
import org.jumbophp.runtime.memory.Destructors;

/**
 * An array, object, reference or resource. The JVM frees the memory; the count gives PHP's semantics: destructors on
 * time, copy-on-write, and references that stop being references.
 *
 * <p>A new value has a count of 0 until something stores or retains it. A negative count marks an immortal value, which
 * is never written, so threads may share it.
 */
public abstract class Counted {
    protected static final int IMMORTAL = Integer.MIN_VALUE;

    /** How deep frees may nest before the rest is queued. */
    private static final int MAX_FREE_DEPTH = 4096;

    public int count;

    /** The cycle collector's colour and root position; 0 when it is not a root. */
    public int collectorState;

    public final void retain() {
        int current = count;
        if (current >= 0) {
            count = current + 1;
        }
    }

    /** Drops one count. An exception from a destructor is left pending; see {@link Counts#release}. */
    public final void drop(int depth) {
        int current = count;
        if (current > 1 && (!Cycles.anyTracking || collectorState != 0)) {
            count = current - 1;
        } else if (current > 0) {
            dispose(depth);
        }
    }

    /** Drops the last count, or one that may have been the last way in to a cycle. */
    final void dispose(int depth) {
        if (--count > 0) {
            Cycles.suspect(this);
            return;
        }
        if (depth < MAX_FREE_DEPTH) {
            free(depth + 1);
        } else {
            Destructors.freeLater(this, MAX_FREE_DEPTH / 2);
        }
    }

    /** Runs when the count reaches 0: drops everything that this value holds, at the given depth. */
    public abstract void free(int depth);

    /** Ends {@link #free}. A stale pointer to this value can then do no harm. */
    protected final void markFreed() {
        count = IMMORTAL;
        if (collectorState != 0) {
            Cycles.forget(this);
        }
    }

    /** For the members of a dead cycle, so that freeing one does not free the others again. */
    public final void condemn() {
        count = IMMORTAL;
    }

    public final boolean isImmortal() {
        return count < 0;
    }

    /** Shows each value that this one holds a count on. Cycle collection and the audit rely on it. */
    public abstract void visitChildren(Consumer<@Nullable Object> visitor);
}
