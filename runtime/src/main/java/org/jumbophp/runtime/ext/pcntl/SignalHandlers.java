package org.jumbophp.runtime.ext.pcntl;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinExtension;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Extension;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.ext.standard.stream.FileGlobals;
import org.jumbophp.runtime.os.Libc;
import org.jumbophp.runtime.os.ProcessFacts;
import org.jumbophp.runtime.os.Signals;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** A request's signal handlers, and the signals that wait for them. */
@BuiltinExtension("pcntl")
public final class SignalHandlers implements Extension {
    private static final int LAST_SIGNAL = 64;
    private static final List<String> NAMES =
            List.of(("HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP"
                            + " TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS")
                    .split(" "));
    private static final RequestLocal<Handlers> CURRENT = new RequestLocal<>() {
        @Override
        protected Handlers create(Request request) {
            return new Handlers(request);
        }
    };

    /** What one request has asked for. Signals arrive on other threads. */
    private static final class Handlers implements Runnable {
        private final Request request;
        /** By signal: a callable, or SIG_IGN. */
        private final Reference bySignal = FileGlobals.keep(Reference.to(PhpArray.EMPTY));

        private final Queue<Integer> waiting = new ConcurrentLinkedQueue<>();
        private volatile boolean asynchronous;
        private volatile long blocked;
        private boolean dispatching;
        private @Nullable ScheduledFuture<?> alarm;

        Handlers(Request request) {
            this.request = request;
            request.executor.tickFunctions.add(this);
        }

        @Nullable
        Object handlerOf(long signal) {
            return ((PhpArray) bySignal.get()).get(signal);
        }

        void receive(int signal) {
            waiting.add(signal);
            request.executor.interrupts.countSignal();
            if (asynchronous) {
                request.executor.interrupts.request(this);
            }
        }

        @Override
        public void run() {
            if (dispatching) {
                return;
            }
            dispatching = true;
            try {
                for (Integer signal : new ArrayList<>(waiting)) {
                    if ((blocked >> (signal - 1) & 1) == 0 && waiting.remove(signal)) {
                        call(signal);
                    }
                }
            } finally {
                dispatching = false;
            }
        }

        private void call(long signal) {
            Object handler = Counts.retain(handlerOf(signal));
            PhpArray details = Counts.retain(new PhpArray());
            details.put("signo", signal);
            details.put("errno", 0L);
            details.put("code", 0L);
            try {
                Callee callee = handler instanceof Long ? null : Callables.resolveOrNull(handler);
                if (callee != null) {
                    Counts.release(callee.callOwned(Frame.top(), signal, details));
                }
            } finally {
                Counts.drop(details);
                Counts.drop(handler);
            }
        }
    }

    private static final class Alarms {
        static final ScheduledExecutorService CLOCK = Executors.newSingleThreadScheduledExecutor(task -> {
            Thread thread = new Thread(task, "jumbo-alarm");
            thread.setDaemon(true);
            return thread;
        });
    }

    @Override
    public void requestShutdown(Request request) {
        Handlers handlers = CURRENT.peek(request);
        if (handlers != null && handlers.alarm != null) {
            handlers.alarm.cancel(false);
        }
    }

    /** Gives a request a signal that it sends itself, and says whether it has a handler for that. */
    public static boolean raise(Request request, int signal) {
        Handlers handlers = CURRENT.peek(request);
        if (handlers == null || handlers.handlerOf(signal) == null) {
            return false;
        }
        handlers.receive(signal);
        request.executor.interrupts.runPending();
        return true;
    }

    @Builtin("pcntl_signal")
    static boolean handle(
            Request request,
            long signal,
            @Type("") @Nullable Object handler,
            @Default("true") boolean restartSyscalls) {
        if (signal < 1 || signal > LAST_SIGNAL) {
            throw Errors.argumentError(
                    1,
                    signal < 1 ? "must be greater than or equal to 1" : "must be less than or equal to " + LAST_SIGNAL);
        }
        if (handler instanceof Long number && number != SignalConstants.SIG_DFL && number != SignalConstants.SIG_IGN) {
            throw Errors.argumentError(2, "must be either SIG_DFL or SIG_IGN when an integer value is given");
        }
        if (!(handler instanceof Long) && !Callables.isCallable(handler)) {
            throw Errors.argumentTypeError(2, "must be of type callable|int, " + TypeNames.ofValue(handler) + " given");
        }
        if (signal == SignalConstants.SIGKILL || signal == SignalConstants.SIGSTOP) {
            throw Errors.fatal("Error installing signal handler for " + signal);
        }
        Handlers handlers = CURRENT.get();
        boolean restores = handler instanceof Long number && number == SignalConstants.SIG_DFL;
        if (restores) {
            handlers.bySignal.writableArray().remove(signal);
        } else {
            handlers.bySignal.writableArray().put(signal, handler);
        }
        // The JVM suspends its own threads with USR2.
        if (request.sapi.ownsStandardStreams() && signal <= NAMES.size() && signal != SignalConstants.SIGUSR2) {
            Signals.handle(NAMES.get((int) signal - 1), restores ? null : () -> handlers.receive((int) signal));
        }
        return true;
    }

    @Builtin(value = "pcntl_signal_get_handler", returns = "-")
    static Object handler(long signal) {
        if (signal < 1 || signal > LAST_SIGNAL) {
            throw Errors.argumentError(1, "must be between 1 and " + LAST_SIGNAL);
        }
        Object handler = CURRENT.get().handlerOf(signal);
        return handler != null ? handler : (Object) (long) SignalConstants.SIG_DFL;
    }

    @Builtin("pcntl_signal_dispatch")
    static boolean dispatch() {
        CURRENT.get().run();
        return true;
    }

    @Builtin("pcntl_async_signals")
    static boolean setAsynchronous(@Default("null") @Nullable Boolean enable) {
        Handlers handlers = CURRENT.get();
        boolean previous = handlers.asynchronous;
        handlers.asynchronous = enable != null ? enable : previous;
        return previous;
    }

    /** Only signals that have a handler can be held back. */
    @Builtin("pcntl_sigprocmask")
    static boolean block(long mode, PhpArray signals, @Default("null") @Nullable Reference oldSignals) {
        if (mode < SignalConstants.SIG_BLOCK || mode > SignalConstants.SIG_SETMASK) {
            throw Errors.argumentError(1, "must be one of SIG_BLOCK, SIG_UNBLOCK, or SIG_SETMASK");
        }
        long mask = 0;
        for (int at = signals.first(); at >= 0; at = signals.next(at)) {
            long signal = Convert.toLong(signals.valueAt(at));
            if (signal < 1 || signal > LAST_SIGNAL) {
                throw Errors.argumentError(2, "signals must be between 1 and " + LAST_SIGNAL);
            }
            mask |= 1L << (signal - 1);
        }
        Handlers handlers = CURRENT.get();
        long old = handlers.blocked;
        PhpArray before = new PhpArray();
        for (long signal = 1; signal <= LAST_SIGNAL; signal++) {
            if ((old >> (signal - 1) & 1) != 0) {
                before.append(signal);
            }
        }
        if (oldSignals != null) {
            oldSignals.set(before);
        }
        handlers.blocked = mode == SignalConstants.SIG_BLOCK
                ? old | mask
                : mode == SignalConstants.SIG_UNBLOCK ? old & ~mask : mask;
        if (handlers.asynchronous) {
            handlers.run();
        }
        return true;
    }

    @Builtin("pcntl_alarm")
    static long alarm(long seconds) {
        Handlers handlers = CURRENT.get();
        long left = handlers.alarm != null && handlers.alarm.cancel(false)
                ? (handlers.alarm.getDelay(TimeUnit.MILLISECONDS) + 500) / 1000
                : 0;
        handlers.alarm = seconds <= 0
                ? null
                : Alarms.CLOCK.schedule(
                        () -> {
                            if (handlers.request.sapi.ownsStandardStreams()) {
                                Libc.call("kill", (int) ProcessFacts.processId(), SignalConstants.SIGALRM);
                            } else {
                                handlers.receive(SignalConstants.SIGALRM);
                            }
                        },
                        seconds,
                        TimeUnit.SECONDS);
        return left;
    }
}
