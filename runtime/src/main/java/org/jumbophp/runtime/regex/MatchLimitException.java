package org.jumbophp.runtime.regex;

/** A match that was given up because it took too much work or memory, or left its bounds. */
public final class MatchLimitException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Which limit was reached. */
    public enum Limit {
        STEPS,
        DEPTH,
        STACK,
        /** A {@code \K} reached from an assertion put the start outside the match. */
        BOUNDS
    }

    public final Limit limit;

    MatchLimitException(Limit limit) {
        super(null, null, false, false);
        this.limit = limit;
    }
}
