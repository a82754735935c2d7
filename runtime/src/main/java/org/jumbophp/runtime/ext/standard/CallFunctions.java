package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.ArgumentList;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.ErrorHandlers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Forwarding;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Calling what a value names: now, at each tick, or as the request ends. */
final class CallFunctions {
    private static final int ABORTED = 1;
    private static final int TIMED_OUT = 2;

    @Constant
    static final int CONNECTION_NORMAL = 0;

    @Constant
    static final int CONNECTION_ABORTED = ABORTED;

    @Constant
    static final int CONNECTION_TIMEOUT = TIMED_OUT;

    private CallFunctions() {}

    /** A call that was registered for later. It counts its callee and its arguments. */
    private static final class Deferred implements Runnable {
        private final Callee callee;
        private final PhpArray arguments;
        private boolean running;

        Deferred(Callee callee, PhpArray arguments) {
            this.callee = callee.retain();
            this.arguments = Counts.retain(arguments);
        }

        @Override
        public void run() {
            if (!running) {
                running = true;
                try {
                    Counts.release(ArgumentList.call(callee, Frame.top(), arguments));
                } finally {
                    running = false;
                }
            }
        }
    }

    @Builtin(value = "call_user_func", named = true)
    static @Nullable Object call(Frame frame, Callee callback, @Nullable Object... args) {
        return Forwarding.call(callback, frame, args);
    }

    @Builtin("call_user_func_array")
    static @Nullable Object callWithArray(Callee callback, PhpArray args) {
        return callback.callWithArray(args);
    }

    private static Callee forwarded(Frame frame, Callee callback) {
        PhpClass called = frame.previous.calledClass();
        boolean forwards = called != null && callback.self() instanceof PhpClass named && called.isSubtypeOf(named);
        return forwards ? new Callee(callback.function(), callback.code(), called) : callback;
    }

    @Builtin("forward_static_call")
    static @Nullable Object forward(Frame frame, Callee callback, @Nullable Object... args) {
        if (frame.previous.scope() == null) {
            throw Errors.error("Cannot call forward_static_call() when no class scope is active");
        }
        return forwarded(frame, callback).call(args);
    }

    @Builtin("forward_static_call_array")
    static @Nullable Object forwardWithArray(Frame frame, Callee callback, PhpArray args) {
        return forwarded(frame, callback).callWithArray(args);
    }

    @Builtin("register_shutdown_function")
    static void atShutdown(Request request, Callee callback, @Nullable Object... args) {
        request.executor.shutdownFunctions.add(new Deferred(callback, PhpArray.of(args)));
    }

    @Builtin("register_tick_function")
    static boolean atTicks(Request request, Callee callback, @Nullable Object... args) {
        return request.executor.tickFunctions.add(new Deferred(callback, PhpArray.of(args)));
    }

    @Builtin("unregister_tick_function")
    static void notAtTicks(Request request, Callee callback) {
        for (Runnable function : request.executor.tickFunctions) {
            if (function instanceof Deferred tick
                    && tick.callee.function().scope == callback.function().scope
                    && tick.callee.function().name.equals(callback.function().name)
                    && tick.callee.self() == callback.self()) {
                if (tick.running) {
                    throw Errors.error("Registered tick function cannot be unregistered while it is being executed");
                }
                request.executor.tickFunctions.remove(tick);
                Counts.releaseAll(new Object[] {tick.callee.self(), tick.arguments});
                return;
            }
        }
    }

    @Builtin("connection_aborted")
    static long isAborted(Request request) {
        return request.output.isAborted() ? ABORTED : 0;
    }

    @Builtin("connection_status")
    static long connectionStatus(Request request) {
        return isAborted(request) | (request.core.timedOut ? TIMED_OUT : 0);
    }

    @Builtin("ignore_user_abort")
    static long ignoreAbort(Request request, @Default("null") @Nullable Boolean enable) {
        boolean previous = request.core.flag("ignore_user_abort");
        if (enable != null) {
            request.core.set("ignore_user_abort", enable ? "1" : "0");
        }
        return previous ? 1 : 0;
    }

    private static final class LastError {
        static final PhpArray KEYS = new PhpArray();

        static {
            for (String key : new String[] {"type", "message", "file", "line"}) {
                KEYS.put(key, null);
            }
            KEYS.makeImmortal();
        }
    }

    @Builtin("error_get_last")
    static @Nullable PhpArray lastError(Request request) {
        ErrorHandlers.Report last = request.executor.errorHandlers.last;
        if (last == null) {
            return null;
        }
        PhpArray report = PhpArray.shapedLike(LastError.KEYS, new Object[] {
            (long) last.level(), PhpString.of(last.message()), PhpString.of(last.file()), (long) last.line()
        });
        if (last.trace() != null) {
            report.put("trace", last.trace());
        }
        return report;
    }

    @Builtin("error_clear_last")
    static void clearLastError(Request request) {
        request.executor.errorHandlers.last = null;
    }
}
