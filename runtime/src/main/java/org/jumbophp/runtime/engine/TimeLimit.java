package org.jumbophp.runtime.engine;

import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * Ends a request that runs past {@code max_execution_time}, by the clock on the wall. One thread looks at all limits a
 * few times a second, so that starting a request wakes nothing.
 */
final class TimeLimit {
    private static final long CHECK_MILLISECONDS = 25;
    private static final long MAX_SECONDS = 999_999_999;
    private static final Set<TimeLimit> RUNNING = ConcurrentHashMap.newKeySet();

    static {
        new Timer("jumbo-time-limit", true)
                .schedule(
                        new TimerTask() {
                            @Override
                            public void run() {
                                for (TimeLimit limit : RUNNING) {
                                    limit.check();
                                }
                            }
                        },
                        CHECK_MILLISECONDS,
                        CHECK_MILLISECONDS);
    }

    private final Request request;
    private final long seconds;
    private final long deadline;
    private volatile boolean stopped;

    private TimeLimit(Request request, long seconds) {
        this.request = request;
        this.seconds = seconds;
        deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(Math.min(seconds, MAX_SECONDS));
    }

    static TimeLimit start(Request request, long seconds) {
        TimeLimit limit = new TimeLimit(request, seconds);

        RUNNING.add(limit);
        return limit;
    }

    void stop() {
        stopped = true;
        RUNNING.remove(this);
    }

    private void check() {
        if (System.nanoTime() - deadline >= 0 && RUNNING.remove(this)) {
            request.executor.interrupts.request(() -> {
                if (!stopped) {
                    request.core.timedOut = true;
                    throw Errors.fatal("Maximum execution time of " + seconds + (seconds == 1 ? " second" : " seconds")
                            + " exceeded");
                }
            });
        }
    }
}
