package org.jumbophp.runtime.engine;

/** A stack that can be left and entered again: a continuation where the JDK has them, and otherwise a thread. */
public abstract class Coroutine {
    public static Coroutine of(Runnable body) {
        return ContinuationCoroutine.isAvailable() ? new ContinuationCoroutine(body) : new ThreadCoroutine(body);
    }

    /** Runs the body until it suspends or ends. The body must not throw. */
    public abstract void resume();

    /** From inside the body: returns to whoever resumed it. */
    public abstract void suspend();

    /** Gives up a suspended body without running any more of it. */
    public abstract void abandon();
}
