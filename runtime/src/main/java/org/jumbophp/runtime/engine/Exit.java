package org.jumbophp.runtime.engine;

/** Ends the script for {@code exit}, or unwinds a fiber or generator that is destroyed while suspended. */
public final class Exit extends Unwind {
    private static final long serialVersionUID = 1L;

    private final boolean runsFinally;

    public Exit(boolean runsFinally) {
        this.runsFinally = runsFinally;
    }

    @Override
    public boolean runsFinally() {
        return runsFinally;
    }
}
