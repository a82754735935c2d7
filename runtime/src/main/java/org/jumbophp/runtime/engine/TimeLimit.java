package org.jumbophp.runtime.engine;

import java.util.Timer;
import java.util.TimerTask;

/** Ends a request that runs past {@code max_execution_time}, by the clock on the wall. */
final class TimeLimit extends TimerTask {
    private static final Timer TIMER = new Timer("jumbo-time-limit", true);
    private static final long MAX_SECONDS = 999_999_999;

    private final Request request;
    private final long seconds;
    private volatile boolean stopped;

    private TimeLimit(Request request, long seconds) {
        this.request = request;
        this.seconds = seconds;
    }

    static TimeLimit start(Request request, long seconds) {
        TimeLimit limit = new TimeLimit(request, seconds);
        TIMER.schedule(limit, Math.min(seconds, MAX_SECONDS) * 1000);
        return limit;
    }

    void stop() {
        stopped = true;
        cancel();
        TIMER.purge();
    }

    @Override
    public void run() {
        request.executor.interrupts.request(() -> {
            if (!stopped) {
                request.core.timedOut = true;
                throw Errors.fatal(
                        "Maximum execution time of " + seconds + (seconds == 1 ? " second" : " seconds") + " exceeded");
            }
        });
    }
}
