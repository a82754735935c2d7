package org.jumbophp.runtime.engine;

/** Abandons the script after a fatal error has been reported. Nothing is released, and no destructor runs. */
public final class FatalError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public FatalError(String message) {
        super(message, null, false, false);
    }
}
