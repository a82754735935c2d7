package org.jumbophp.runtime.engine;

import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.List;

/**
 * Numbers request slots. A server that evaluates ever-new code would run out, and make each request's table larger, so the
 * number of a slot that has been collected is given out again.
 */
final class SlotNumbers {
    /** Numbers below this are given out once, which spares ordinary programs the bookkeeping. */
    static final int FIRST_REUSED = 1 << 17;

    private static final ReferenceQueue<RequestSlot> COLLECTED = new ReferenceQueue<>();
    /** Keeps each lease alive until it is queued. */
    private static final List<Lease> LEASES = new ArrayList<>();

    private static int next;

    private static final class Lease extends PhantomReference<RequestSlot> {
        final int number;

        Lease(RequestSlot holder, int number) {
            super(holder, COLLECTED);
            this.number = number;
        }
    }

    private SlotNumbers() {}

    static synchronized int allocate(RequestSlot holder) {
        if (next < FIRST_REUSED) {
            return next++;
        }
        if (COLLECTED.poll() instanceof Lease ended) {
            LEASES.set(ended.number - FIRST_REUSED, new Lease(holder, ended.number));
            return ended.number;
        }
        LEASES.add(new Lease(holder, next));
        return next++;
    }
}
