package org.jumbophp.runtime.ext.session;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpString;

/** Where sessions are kept: one of PHP's save handlers. A session stays locked from its reading until the store closes. */
interface SessionStore {
    String name();

    boolean open(String path, String sessionName);

    boolean close();

    /** Empty for a new session, and null on failure. */
    @Nullable
    PhpString read(String id);

    boolean write(String id, PhpString data);

    boolean destroy(String id);

    /** How many expired sessions it removed, or -1. */
    long collectGarbage(long maxLifetime);

    boolean exists(String id);

    /** Marks a session as used, though its data is unchanged. */
    boolean touch(String id, PhpString data);

    default String createId() {
        return SessionIds.create();
    }

    /** Lets go of locks however the request ended, and runs no PHP. */
    default void abandon() {
        close();
    }
}
