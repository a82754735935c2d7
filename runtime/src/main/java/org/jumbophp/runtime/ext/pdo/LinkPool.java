package org.jumbophp.runtime.ext.pdo;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Request;

/** Keeps persistent database links between requests. A link serves one request at a time. */
public final class LinkPool {
    private static final int MAX_IDLE = 256;
    private static final long IDLE_NANOSECONDS = TimeUnit.MINUTES.toNanos(5);
    /** The most recently used is first, so links that a burst opened go unused and expire. */
    private static final Deque<Idle> IDLE = new ArrayDeque<>();

    /** A connection that can outlive a request. */
    public interface Link extends Connections.Open {
        /** Asks the server, if there is one. */
        boolean isAlive();

        /** Lets go of all that belongs to this request. False if the link cannot serve another. */
        boolean recycle();
    }

    private record Idle(List<?> key, Link link, long since) {}

    private LinkPool() {}

    /** A live link that was kept under an equal key, or null. */
    public static @Nullable Link take(List<?> key) {
        for (Link link = remove(key); link != null; link = remove(key)) {
            if (link.isAlive()) {
                return link;
            }
            link.close();
        }
        return null;
    }

    private static synchronized @Nullable Link remove(List<?> key) {
        for (Iterator<Idle> all = IDLE.iterator(); all.hasNext(); ) {
            Idle idle = all.next();
            if (idle.key().equals(key)) {
                all.remove();
                return idle.link();
            }
        }
        return null;
    }

    /** Keeps a link for a later request, or closes it. A fatal error may have struck in the middle of a command. */
    public static void giveBack(List<?> key, Link link) {
        if (Request.current().objects.hasFailed || !link.recycle()) {
            link.close();
            return;
        }
        for (Link expired : add(new Idle(key, link, System.nanoTime()))) {
            expired.close();
        }
    }

    private static synchronized List<Link> add(Idle newest) {
        IDLE.addFirst(newest);
        List<Link> expired = new ArrayList<>();
        while (IDLE.size() > MAX_IDLE || newest.since() - IDLE.getLast().since() > IDLE_NANOSECONDS) {
            expired.add(IDLE.removeLast().link());
        }
        return expired;
    }
}
