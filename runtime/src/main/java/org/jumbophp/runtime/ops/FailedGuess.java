package org.jumbophp.runtime.ops;

/** Leaves a function's copy on primitives, which has had no effects, so that the general code can run the call. */
public final class FailedGuess extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Deeper recursion is left to the general code, which holds it to the memory limit. */
    private static final int MAX_DEPTH = 100_000;

    private FailedGuess() {
        super(null, null, false, false);
    }

    public static FailedGuess instance() {
        return new FailedGuess();
    }

    public static int deeper(int depth) {
        if (depth > MAX_DEPTH) {
            throw instance();
        }
        return depth + 1;
    }
}
