package org.jumbophp.runtime.ext.standard;

import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Reads clocks, and waits. */
final class Clocks {
    private static final long MILLION = 1_000_000;
    private static final long BILLION = 1_000_000_000;
    private static final long POLL_NANOSECONDS = 50 * MILLION;
    private static final AtomicLong LAST_IDENTIFIER = new AtomicLong();

    private Clocks() {}

    private static long microseconds() {
        Instant now = Instant.now();
        return now.getEpochSecond() * MILLION + now.getNano() / 1000;
    }

    private static double seconds() {
        return (double) microseconds() / MILLION;
    }

    @Builtin(value = "microtime", returns = "string|float")
    static Object now(@Default("false") boolean asFloat) {
        if (asFloat) {
            return seconds();
        }
        long now = microseconds();
        return PhpString.of("0." + Long.toString(MILLION + now % MILLION).substring(1) + "00 " + now / MILLION);
    }

    @Builtin(value = "gettimeofday", returns = "array|float")
    static Object timeOfDay(@Default("false") boolean asFloat) {
        if (asFloat) {
            return seconds();
        }
        long now = microseconds();
        Callee date = Callables.resolveOrNull(PhpString.of("date"));
        PhpArray result = new PhpArray();
        result.put("sec", now / MILLION);
        result.put("usec", now % MILLION);
        result.put("minuteswest", date == null ? 0 : -Convert.toLong(date.call(PhpString.of("Z"))) / 60);
        result.put("dsttime", date == null ? 0 : Convert.toLong(date.call(PhpString.of("I"))));
        return result;
    }

    @Builtin(value = "hrtime", returns = "array|int|float|false")
    static Object monotonic(@Default("false") boolean asNumber) {
        long now = System.nanoTime();
        return asNumber ? (Object) now : PhpArray.of(now / BILLION, now % BILLION);
    }

    @Builtin("uniqid")
    static String identifier(@Default("\"\"") String prefix, @Default("false") boolean moreEntropy) {
        long now;
        long last;
        do {
            last = LAST_IDENTIFIER.get();
            now = microseconds();
        } while (now == last || !LAST_IDENTIFIER.compareAndSet(last, now));
        String entropy =
                moreEntropy ? DoubleText.fixed(ThreadLocalRandom.current().nextDouble(9.99999999), 8) : "";
        return Names.printable(prefix) + Long.toHexString(now / MILLION << 20 | now % MILLION) + entropy;
    }

    @Builtin("sleep")
    static long sleep(Request request, long seconds) {
        pause(request, TimeUnit.SECONDS.toNanos(notNegative(1, seconds)));
        return 0;
    }

    @Builtin("usleep")
    static void sleepMicroseconds(Request request, long microseconds) {
        pause(request, TimeUnit.MICROSECONDS.toNanos(notNegative(1, microseconds)));
    }

    @Builtin(value = "time_nanosleep", returns = "array|bool")
    static Object sleepNanoseconds(Request request, long seconds, long nanoseconds) {
        notNegative(1, seconds);
        if (notNegative(2, nanoseconds) >= BILLION) {
            throw Errors.valueError("Nanoseconds was not in the range 0 to 999 999 999 or seconds was negative");
        }
        pause(request, TimeUnit.SECONDS.toNanos(seconds));
        pause(request, nanoseconds);
        return true;
    }

    @Builtin("time_sleep_until")
    static boolean sleepUntil(Request request, double timestamp) {
        if (!(timestamp >= 0 && timestamp <= 18_446_744_073D)) {
            throw Errors.argumentError(1, "must be between 0 and 18446744073");
        }
        double left = timestamp - seconds();
        if (left <= 0) {
            Errors.builtinWarning("Argument #1 ($timestamp) must be greater than or equal to the current time");
        }
        pause(request, (long) (left * BILLION));
        return left > 0;
    }

    private static long notNegative(int argument, long value) {
        if (value < 0) {
            throw Errors.argumentError(argument, "must be greater than or equal to 0");
        }
        return value;
    }

    private static void pause(Request request, long nanoseconds) {
        request.output.flush();
        long start = System.nanoTime();
        for (long left = nanoseconds; left > 0; left = nanoseconds - (System.nanoTime() - start)) {
            LockSupport.parkNanos(Math.min(left, POLL_NANOSECONDS));
            request.executor.interrupts.runPending();
        }
    }
}
