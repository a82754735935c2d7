package org.jumbophp.runtime.ext.core;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.ArgumentList;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Coroutine;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Exit;
import org.jumbophp.runtime.engine.Forwarding;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.engine.Unwind;
import org.jumbophp.runtime.memory.MemoryLimit;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/** A function with a stack of frames of its own, which it can leave and come back to. */
@BuiltinClass(value = "Fiber", modifiers = Modifiers.OPAQUE)
public class Fiber extends PhpObject {
    /** What one costs against {@code memory_limit}: less than in PHP. */
    private static final long BYTES_EACH = 8192;

    private static final RequestLocal<Fibers> FIBERS = new RequestLocal<>() {
        @Override
        protected Fibers create(Request request) {
            Fibers fibers = new Fibers();
            request.executor.cleanups.add(fibers);
            return fibers;
        }
    };

    private State state = State.NEW;
    private @Nullable Callee callee;
    private @Nullable Object callable;
    private @Nullable Coroutine coroutine;
    private @Nullable Frame root;

    /** Where it suspended, or where it resumed another fiber. */
    private @Nullable Frame top;

    /** What crosses a switch in either direction: a value with a count, or something thrown. */
    private @Nullable Object passed;

    private @Nullable Throwable thrown;
    private @Nullable Object result;
    private boolean closing;

    private enum State {
        NEW,
        RUNNING,
        /** It has started or resumed another fiber. */
        WAITING,
        SUSPENDED,
        RETURNED,
        THREW,
        FAILED
    }

    /** A request's fibers. Those that a fatal error leaves suspended are abandoned as it ends. */
    private static final class Fibers implements Runnable {
        private final Set<Fiber> unfinished = new HashSet<>();
        private @Nullable Fiber active;

        @Override
        public void run() {
            for (Fiber fiber : unfinished) {
                if (fiber.state == State.SUSPENDED) {
                    fiber.coroutine.abandon();
                }
            }
        }
    }

    public Fiber(PhpClass phpClass) {
        super(phpClass);
    }

    private static PhpException misuse(String message) {
        return Errors.exception("FiberError", message);
    }

    @Method("__construct")
    void construct(Frame frame, Callee callback) {
        if (state != State.NEW || callee != null) {
            throw misuse("Cannot call constructor twice");
        }
        callee = callback.retain();
        callable = Counts.retain(frame.argument(0));
    }

    @Method(named = true)
    @Nullable
    Object start(Frame frame, @Nullable Object... args) {
        if (state != State.NEW) {
            throw misuse("Cannot start a fiber that has already been started");
        }
        if (MemoryLimit.exceeds(FIBERS.get(frame.request).unfinished.size() * BYTES_EACH)) {
            throw MemoryLimit.exhausted(BYTES_EACH);
        }
        PhpArray arguments = Temporaries.hold(Forwarding.arguments(frame, args));
        root = Frame.newStack(frame.request, frame);
        top = root;
        coroutine = Coroutine.of(new Runnable() {
            @Override
            public void run() {
                runBody(arguments);
            }
        });
        FIBERS.get(frame.request).unfinished.add(this);
        needDestructor();
        return enter(frame);
    }

    private void runBody(PhpArray arguments) {
        CoreGlobals settings = root.request.core;
        settings.errorReporting =
                settings.value("error_reporting") == null ? ErrorLevel.ALL : (int) settings.number("error_reporting");
        try {
            try {
                result = Reference.consume(ArgumentList.call(callee, root, arguments));
                state = State.RETURNED;
            } catch (Unwind unwind) {
                thrown = unwind instanceof Exit exit && exit.runsFinally() ? null : unwind;
                state = State.THREW;
            }
            Object[] held = {callee.self(), callable};
            callee = null;
            callable = null;
            Counts.releaseAll(held);
        } catch (Unwind fromDestructor) {
            thrown = fromDestructor;
        } catch (RuntimeException | Error fatal) {
            thrown = fatal;
            state = State.FAILED;
        }
    }

    /** Switches to this fiber, and returns what it passes back. The given frame holds that. */
    private @Nullable Object enter(Frame frame) {
        Request request = frame.request;
        Fibers fibers = FIBERS.get(request);
        Fiber outer = fibers.active;
        int errorReporting = request.core.errorReporting;
        if (outer != null) {
            outer.state = State.WAITING;
            outer.top = frame;
        }
        fibers.active = this;
        state = State.RUNNING;
        root.previous = frame;
        request.executor.stackHint = top;
        coroutine.resume();
        request.executor.stackHint = frame;
        request.core.errorReporting = errorReporting;
        root.previous = null;
        fibers.active = outer;
        if (outer != null) {
            outer.state = State.RUNNING;
        }
        if (isTerminated()) {
            fibers.unfinished.remove(this);
            skipDestructor();
        }
        return receive(frame);
    }

    private @Nullable Object receive(Frame frame) {
        Object value = passed;
        Throwable failure = thrown;
        passed = null;
        thrown = null;
        if (failure instanceof Error error) {
            throw error;
        } else if (failure != null) {
            throw (RuntimeException) failure;
        }
        return frame.hold(value);
    }

    private void requireSuspended() {
        if (state != State.SUSPENDED) {
            throw misuse("Cannot resume a fiber that is not suspended");
        }
    }

    @Method
    @Nullable
    Object resume(Frame frame, @Default("null") @Nullable Object value) {
        requireSuspended();
        passed = Counts.retain(value);
        return enter(frame);
    }

    @Method("throw")
    @Nullable
    Object throwInto(Frame frame, @Type("Throwable") PhpObject exception) {
        requireSuspended();
        thrown = new PhpException(exception);
        return enter(frame);
    }

    @Method
    public boolean isStarted() {
        return state != State.NEW;
    }

    @Method
    boolean isSuspended() {
        return state == State.SUSPENDED;
    }

    @Method
    public boolean isRunning() {
        return state == State.RUNNING || state == State.WAITING;
    }

    @Method
    public boolean isTerminated() {
        return state.compareTo(State.RETURNED) >= 0;
    }

    @Method
    @Nullable
    Object getReturn() {
        String obstacle =
                switch (state) {
                    case RETURNED -> null;
                    case NEW -> "has not been started";
                    case THREW -> "threw an exception";
                    case FAILED -> "exited with a fatal error";
                    default -> "has not returned";
                };
        if (obstacle != null) {
            throw misuse("Cannot get fiber return value: The fiber " + obstacle);
        }
        return result;
    }

    @Method
    static @Nullable Fiber getCurrent(Request request) {
        return FIBERS.get(request).active;
    }

    @Method
    static @Nullable Object suspend(Frame frame, @Default("null") @Nullable Object value) {
        Fiber fiber = getCurrent(frame.request);
        if (fiber == null) {
            throw misuse("Cannot suspend outside of a fiber");
        } else if (fiber.closing) {
            throw misuse("Cannot suspend in a force-closed fiber");
        }
        int errorReporting = frame.request.core.errorReporting;
        fiber.passed = Counts.retain(value);
        fiber.state = State.SUSPENDED;
        fiber.top = frame;
        fiber.coroutine.suspend();
        frame.request.core.errorReporting = errorReporting;
        return fiber.receive(frame);
    }

    /** For Reflection: the innermost frame of a fiber that has started and has not ended. */
    public Frame top() {
        return state == State.RUNNING ? Frame.top() : top;
    }

    public Frame root() {
        return root;
    }

    /** Null once it has ended. */
    public @Nullable Object callable() {
        return callable;
    }

    /** Unwinds a suspended fiber, running its {@code finally} blocks. */
    @Override
    public void destruct() {
        if (state == State.SUSPENDED) {
            closing = true;
            thrown = new Exit(true);
            enter(Frame.top());
        }
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(callee == null ? null : callee.self());
        visitor.accept(callable);
        visitor.accept(result);
    }
}
