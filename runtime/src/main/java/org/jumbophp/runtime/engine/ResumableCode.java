package org.jumbophp.runtime.engine;

import org.jumbophp.runtime.declaration.FunctionDeclaration;

/** Code that keeps its variables in an {@link Activation}: a generator, or a function too large for one JVM method. */
public abstract class ResumableCode extends Code {
    /** What {@link #step} returns to go on at the activation's next op. */
    public static final int CONTINUE = 0;

    public static final int RETURNED = 1;
    public static final int SUSPENDED = 2;

    protected ResumableCode(FunctionDeclaration declaration) {
        super(declaration);
    }

    /** Runs the piece of the function that holds the activation's next op. */
    public abstract int step(Frame frame, Activation activation);
}
