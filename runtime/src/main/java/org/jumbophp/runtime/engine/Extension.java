package org.jumbophp.runtime.engine;

/**
 * The lifecycle hooks of an extension. It starts when one of its members is first used, or with the first request if it
 * overrides {@link #requestStartup}.
 */
public interface Extension {
    default void moduleStartup() {}

    default void requestStartup(Request request) {}

    /** Runs after the output buffers have ended, also for requests that never used the extension. */
    default void requestShutdown(Request request) {}

    default void moduleShutdown() {}
}
