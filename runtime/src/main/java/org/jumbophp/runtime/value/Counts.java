package org.jumbophp.runtime.value;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.memory.Cycles;
import org.jumbophp.runtime.memory.Destructors;

/** Retains and releases values of any type. */
public final class Counts {
    private Counts() {}

    public static <T extends @Nullable Object> T retain(T value) {
        if (value instanceof Counted counted) {
            counted.retain();
        }
        return value;
    }

    /** Drops a count, and throws what a destructor threw once everything due has been freed. */
    public static void release(@Nullable Object value) {
        if (value instanceof Counted counted) {
            counted.drop(0);
            if (Destructors.anyThrew) {
                Destructors.throwPending();
            }
        }
    }

    /** Releases a count that was held only briefly, which cannot be what left a cycle unreachable. */
    public static void releaseTemporary(@Nullable Object value) {
        if (value instanceof Counted counted) {
            int count = counted.count;
            if (count > 1) {
                counted.count = count - 1;
            } else {
                release(counted);
            }
        }
    }

    /** Drops a count and never throws. The caller ends a run of these with {@link Destructors#throwPending}. */
    public static void drop(@Nullable Object value) {
        drop(value, 0);
    }

    public static void drop(@Nullable Object value, int depth) {
        if (value instanceof Counted counted) {
            counted.drop(depth);
        }
    }

    public static void releaseAll(@Nullable Object[] values) {
        for (Object value : values) {
            drop(value);
        }
        Destructors.throwPending();
    }

    /** Whether so many releases leave a value alive. */
    public static boolean outlives(@Nullable Object value, int releases) {
        return !(value instanceof Counted counted) || counted.count > releases || counted.isImmortal();
    }

    /** Frees a new value that nothing stored. */
    public static void discard(@Nullable Object value) {
        release(retain(value));
    }

    /** Gives up a count without freeing, so that an owned value can be returned or stored like a new one. */
    public static <T extends @Nullable Object> T disown(T value) {
        if (value instanceof Counted counted && counted.count > 0) {
            counted.count--;
        }
        return value;
    }

    /** Releases from compiled code, which records its line only when a destructor might ask. */
    public static void releaseAt(@Nullable Object value, Frame frame, int line) {
        if (value instanceof Counted) {
            frame.line = line;
            release(value);
        }
    }

    public static void releaseTemporaryAt(@Nullable Object value, Frame frame, int line) {
        if (value instanceof Counted counted) {
            if (counted.count > 1) {
                counted.count--;
            } else {
                releaseAt(counted, frame, line);
            }
        }
    }

    /*
     * Compiled code splits a release in two, and branches between the halves itself. The JIT then profiles each site on
     * its own, and leaves freeing out of the code that never frees.
     */

    /** Drops a count if that is all there is to do, and returns null. Otherwise returns the value. */
    public static @Nullable Object tryRelease(@Nullable Object value) {
        if (value instanceof Counted counted) {
            int count = counted.count;
            if (count > 1 && (!Cycles.anyTracking || counted.collectorState != 0)) {
                counted.count = count - 1;
            } else if (count > 0) {
                return value;
            }
        }
        return null;
    }

    public static @Nullable Object tryReleaseTemporary(@Nullable Object value) {
        if (!(value instanceof Counted counted) || counted.count <= 0) {
            return null;
        } else if (counted.count == 1) {
            return value;
        }
        counted.count--;
        return null;
    }

    /** Returns null, as the first half does when it is done. */
    public static @Nullable Object finishRelease(Object value, Frame frame, int line) {
        frame.line = line;
        finishDrop(value);
        if (Destructors.anyThrew) {
            Destructors.throwPending();
        }
        return null;
    }

    public static @Nullable Object finishDrop(Object value) {
        ((Counted) value).dispose(0);
        return null;
    }
}
