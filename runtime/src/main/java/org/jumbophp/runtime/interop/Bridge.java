package org.jumbophp.runtime.interop;

import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Exit;
import org.jumbophp.runtime.engine.FatalError;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/**
 * The way from Java into one request. It lets in one thread at a time, converts what goes in and out, and turns
 * PHP's exceptions and fatal errors into {@link PhpFailure}.
 */
public final class Bridge {
    private static final RequestLocal<Bridge> ALL = new RequestLocal<>() {
        @Override
        protected Bridge create(Request request) {
            return new Bridge(request);
        }
    };
    private static final AtomicReferenceFieldUpdater<Bridge, Thread> RUNNER =
            AtomicReferenceFieldUpdater.newUpdater(Bridge.class, Thread.class, "runner");

    final JavaValues values = new JavaValues(this);
    final Failures failures = new Failures(this);
    final Handles handles = new Handles(this);

    private final Request request;
    /** Null while an embedded request waits for its next call. */
    private volatile @Nullable Thread runner = Thread.currentThread();

    private boolean stopped;

    private Bridge(Request request) {
        this.request = request;
    }

    public static Bridge of(Request request) {
        return ALL.get(request);
    }

    static Bridge current() {
        return ALL.get();
    }

    /** Says that no PHP is running, so that any thread may call in. */
    public void becomeIdle() {
        runner = null;
    }

    /** False once the script has exited or failed fatally, or the request has ended. */
    public boolean isOpen() {
        return !stopped && !request.hasEnded();
    }

    /** Runs the stages that end the request, which destructors may call Java from. */
    public void finish(Runnable ending) {
        stopped = false;
        run(() -> {
            ending.run();
            return this;
        });
    }

    /** Runs PHP for a value that it has a count on, and converts that. */
    public @Nullable Object evaluate(Supplier<@Nullable Object> action) {
        return run(() -> toJava(Reference.consume(action.get()), JavaType.ANY));
    }

    /** Converts a value, and lends it to PHP. */
    public void store(@Nullable Object value, Consumer<@Nullable Object> action) {
        run(() -> {
            action.accept(Frame.top().hold(Counts.retain(values.fromArgument(value))));
            return this;
        });
    }

    /** Returns null if the script exits. */
    public <T extends @Nullable Object> T run(Supplier<T> action) {
        Request outer = Request.bind(request);
        boolean enters = outer != request && enter(outer);
        try {
            return action.get();
        } catch (RuntimeException | VirtualMachineError thrown) {
            fail(thrown, enters);
            return null;
        } finally {
            leave(outer, enters);
        }
    }

    /** For code that {@link #run} runs. */
    public PhpHandle handleOf(PhpObject object) {
        return handles.of(object);
    }

    public @Nullable Object call(Callee callee, @Nullable Object[] arguments) {
        return call(callee, arguments, JavaType.ANY);
    }

    /** Like {@link #run}, for the calls that must be quick. */
    @Nullable
    Object call(Callee callee, @Nullable Object[] arguments, JavaType type) {
        Request outer = Request.bind(request);
        boolean enters = outer != request && enter(outer);
        try {
            Frame top = Frame.top(request);
            Object result =
                    switch (arguments.length) {
                        case 1 -> callee.callOwned(top, values.fromArgument(arguments[0]));
                        case 2 ->
                            callee.callOwned(top, values.fromArgument(arguments[0]), values.fromArgument(arguments[1]));
                        default -> callee.callOwned(top, convertAll(arguments));
                    };
            return toJava(result, type);
        } catch (RuntimeException | VirtualMachineError thrown) {
            fail(thrown, enters);
            return null;
        } finally {
            leave(outer, enters);
        }
    }

    private @Nullable Object[] convertAll(@Nullable Object[] arguments) {
        Object[] converted = new Object[arguments.length];
        for (int i = 0; i < converted.length; i++) {
            converted[i] = values.fromArgument(arguments[i]);
        }
        return converted;
    }

    private @Nullable Object toJava(@Nullable Object owned, JavaType type) {
        try {
            if (type.raw == void.class) {
                return null;
            } else if (type.raw == boolean.class) {
                return Convert.toBool(owned);
            } else if (type != JavaType.ANY && !type.accepts(owned)) {
                throw Errors.typeError(
                        "Return value must be of Java type " + type + ", " + TypeNames.ofValue(owned) + " returned");
            }
            return type.convert(owned, this);
        } finally {
            Counts.release(owned);
        }
    }

    /** Returns whether no PHP of this request lies below on the stack. */
    private boolean enter(@Nullable Request outer) {
        Thread thread = Thread.currentThread();
        if (isOpen() && RUNNER.compareAndSet(this, null, thread)) {
            return true;
        } else if (isOpen() && runner == thread) {
            return false;
        }
        Request.bind(outer);
        throw new IllegalStateException(
                isOpen() ? "This PHP request is running on another thread" : "This PHP request has ended");
    }

    private void leave(@Nullable Request outer, boolean entered) {
        try {
            if (entered) {
                request.executor.root.dropHeld();
                RUNNER.lazySet(this, null);
            }
        } finally {
            Request.bind(outer);
        }
    }

    /** An exit or a fatal error passes through Java frames that have PHP below them, and ends the request here. It returns only for an exit. */
    private void fail(Throwable thrown, boolean outermost) {
        if (thrown instanceof PhpException exception) {
            throw failures.toJava(exception);
        } else if (outermost
                && (thrown instanceof Exit || thrown instanceof FatalError || thrown instanceof VirtualMachineError)) {
            stopped = true;
            if (thrown instanceof VirtualMachineError) {
                Errors.fatal(
                        thrown instanceof StackOverflowError
                                ? "The thread's stack is exhausted"
                                : "The JVM's heap is exhausted");
            }
            request.executor.abandonStack();
            if (thrown instanceof Exit) {
                return;
            }
            throw new PhpFailure(request.executor.errorHandlers.last, null, null);
        } else if (thrown instanceof VirtualMachineError error) {
            throw error;
        }
        throw (RuntimeException) thrown;
    }
}
