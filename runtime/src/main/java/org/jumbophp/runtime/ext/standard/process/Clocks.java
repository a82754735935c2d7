package org.jumbophp.runtime.ext.standard.process;

import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Interrupts;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.os.Libc;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Tells the time, and waits. */
public final class Clocks {
    /** The length of a {@code struct rusage}, in longs. */
    public static final int USAGE_FIELDS = 18;

    private static final long BILLION = 1_000_000_000;
    private static final long POLL_NANOSECONDS = 20_000_000;
    private static final AtomicLong LAST_UNIQUE = new AtomicLong();

    private Clocks() {}

    private static long microseconds() {
        Instant now = Instant.now();
        return now.getEpochSecond() * 1_000_000 + now.getNano() / 1000;
    }

    private static String padded(String digits, int width) {
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }

    @Builtin(value = "microtime", returns = "string|float")
    static Object microtime(@Default("false") boolean asFloat) {
        long now = microseconds();
        return asFloat
                ? (Object) (now / 1e6)
                : PhpString.of("0." + padded(Long.toString(now % 1_000_000), 6) + "00 " + now / 1_000_000);
    }

    @Builtin(value = "gettimeofday", returns = "array|float")
    static Object timeOfDay(@Default("false") boolean asFloat) {
        long now = microseconds();
        if (asFloat) {
            return now / 1e6;
        }
        Callee date = Callables.resolveOrNull(PhpString.of("date"));
        PhpArray time = new PhpArray();
        time.put("sec", now / 1_000_000);
        time.put("usec", now % 1_000_000);
        time.put("minuteswest", date == null ? 0 : -Convert.toLong(date.call(PhpString.of("Z"))) / 60);
        time.put("dsttime", date == null ? 0 : Convert.toLong(date.call(PhpString.of("I"))));
        return time;
    }

    @Builtin(value = "hrtime", returns = "array|int|float|false")
    static Object monotonic(@Default("false") boolean asNumber) {
        long now = System.nanoTime();
        return asNumber ? (Object) now : PhpArray.of(now / BILLION, now % BILLION);
    }

    @Builtin("uniqid")
    static String uniqueId(@Default("\"\"") String prefix, @Default("false") boolean moreEntropy) {
        long last;
        long now;
        do {
            last = LAST_UNIQUE.get();
            now = Math.max(last + 1, microseconds());
        } while (!LAST_UNIQUE.compareAndSet(last, now));
        String id = Names.printable(prefix)
                + padded(Long.toHexString(now / 1_000_000), 8)
                + padded(Long.toHexString(now % 1_000_000), 5);
        if (!moreEntropy) {
            return id;
        }
        String digits = padded(Long.toString(ThreadLocalRandom.current().nextLong(BILLION)), 9);
        return id + digits.charAt(0) + "." + digits.substring(1);
    }

    /** Returns the nanoseconds that were left when a signal cut the wait short, or 0. */
    private static long pause(Request request, long seconds, long nanoseconds) {
        request.output.flush();
        Interrupts interrupts = request.executor.interrupts;
        long signals = interrupts.signalCount();
        long deadline = System.nanoTime() + Math.min(seconds, Integer.MAX_VALUE) * BILLION + nanoseconds;
        for (long left = deadline - System.nanoTime(); left > 0; left = deadline - System.nanoTime()) {
            if (interrupts.signalCount() != signals) {
                interrupts.runPending();
                return left;
            }
            LockSupport.parkNanos(Math.min(left, POLL_NANOSECONDS));
            interrupts.runPending();
        }
        return 0;
    }

    private static void requireNotNegative(int argument, long value) {
        if (value < 0) {
            throw Errors.argumentError(argument, "must be greater than or equal to 0");
        }
    }

    @Builtin("sleep")
    static long sleep(Request request, long seconds) {
        requireNotNegative(1, seconds);
        return pause(request, seconds, 0) / BILLION;
    }

    @Builtin("usleep")
    static void sleepMicroseconds(Request request, long microseconds) {
        requireNotNegative(1, microseconds);
        pause(request, microseconds / 1_000_000, microseconds % 1_000_000 * 1000);
    }

    @Builtin(value = "time_nanosleep", returns = "array|bool")
    static Object sleepNanoseconds(Request request, long seconds, long nanoseconds) {
        requireNotNegative(1, seconds);
        requireNotNegative(2, nanoseconds);
        if (nanoseconds >= BILLION) {
            throw Errors.valueError("Nanoseconds was not in the range 0 to 999 999 999 or seconds was negative");
        }
        long left = pause(request, seconds, nanoseconds);
        if (left == 0) {
            return true;
        }
        PhpArray rest = new PhpArray();
        rest.put("seconds", left / BILLION);
        rest.put("nanoseconds", left % BILLION);
        return rest;
    }

    @Builtin("time_sleep_until")
    static boolean sleepUntil(Request request, double timestamp) {
        if (!(timestamp >= 0 && timestamp <= 18_446_744_073.0)) {
            throw Errors.argumentError(1, "must be between 0 and 18446744073");
        }
        long target = (long) Math.ceil(timestamp * 1e6);
        if (target <= microseconds()) {
            Errors.builtinWarning("Argument #1 ($timestamp) must be greater than or equal to the current time");
            return false;
        }
        for (long left = target - microseconds(); left > 0; left = target - microseconds()) {
            sleepMicroseconds(request, left);
        }
        return true;
    }

    @Builtin(value = "getrusage", returns = "array|false")
    static PhpArray usage(@Default("0") long mode) {
        long[] fields = new long[USAGE_FIELDS];
        Libc.call("getrusage", mode == 1 ? -1 : 0, fields);
        return describeUsage(fields);
    }

    public static PhpArray describeUsage(long[] fields) {
        String[] names = {
            "oublock",
            "inblock",
            "msgsnd",
            "msgrcv",
            "maxrss",
            "ixrss",
            "idrss",
            "minflt",
            "majflt",
            "nsignals",
            "nvcsw",
            "nivcsw",
            "nswap",
            "utime.tv_usec",
            "utime.tv_sec",
            "stime.tv_usec",
            "stime.tv_sec"
        };
        int[] indexes = {12, 11, 13, 14, 4, 5, 6, 8, 9, 15, 16, 17, 10, 1, 0, 3, 2};
        PhpArray usage = new PhpArray();
        for (int i = 0; i < names.length; i++) {
            usage.put("ru_" + names[i], fields[indexes[i]]);
        }
        return usage;
    }
}
