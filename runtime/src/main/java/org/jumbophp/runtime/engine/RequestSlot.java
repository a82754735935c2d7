package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;

/**
 * A place in which shared code keeps something for each request. One request at a time may also keep its value in the
 * slot itself, which compiled code reaches with two loads.
 */
public final class RequestSlot {
    private final int number = SlotNumbers.allocate(this);

    /** What some request has found, which any other may try first. Requests overwrite it without a lock. */
    public @Nullable Object hint;

    /** Only the request that leads writes these two. */
    private @Nullable Request leader;

    private @Nullable Object leaderValue;

    public @Nullable Object get(Request request) {
        return leader == request ? leaderValue : request.slot(number);
    }

    public void set(Request request, @Nullable Object value) {
        if (number >= SlotNumbers.FIRST_REUSED && request.slot(number) == null) {
            request.pin(this);
        }
        request.setSlot(number, value);
        if (request.ledSlots != null) {
            if (leader != request) {
                request.ledSlots.add(this);
            }
            leader = request;
            leaderValue = value;
        }
    }

    void forgetLeader() {
        leader = null;
        leaderValue = null;
    }
}
