package org.jumbophp.runtime.engine;

/** Leaves PHP frames in good order, releasing their variables: a PHP exception, {@code exit}, or a fiber's end. */
public abstract class Unwind extends RuntimeException {
    private static final long serialVersionUID = 1L;

    protected Unwind() {
        super(null, null, false, false);
    }

    /** Whether {@code finally} blocks run on the way. */
    public abstract boolean runsFinally();
}
