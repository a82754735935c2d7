package org.jumbophp.runtime.memory;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Exit;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Unwind;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;

/**
 * What freeing leaves for later. A destructor's exception waits until everything due has been freed, as it does in PHP,
 * and values nested too deep to free by recursion wait in a queue.
 */
public final class Destructors {
    /** Whether any destructor in this JVM has ever thrown. Until then, nobody looks for an exception. */
    public static boolean anyThrew;

    private final Deque<Counted> queue = new ArrayDeque<>();
    /** Set as the request ends. With no PHP code left to catch it, a destructor's exception is then reported at once. */
    public boolean shuttingDown;

    private boolean draining;
    private @Nullable Unwind pending;

    private static Destructors current() {
        return Request.current().executor.destructors;
    }

    /** Runs an object's destructor, and leaves what it throws pending. */
    public static void run(PhpObject object) {
        Destructors state = current();
        Unwind earlier = state.pending;
        if (earlier instanceof Exit exit && !exit.runsFinally()) {
            return;
        }
        boolean wasDraining = state.draining;
        state.pending = null;
        state.draining = false;
        try {
            object.destruct();
            state.pending = earlier;
        } catch (Unwind thrown) {
            Request request = Request.current();
            if (state.shuttingDown && thrown instanceof PhpException uncaught && Frame.top() == request.executor.root) {
                request.executor.errorHandlers.uncaught(uncaught);
                state.pending = earlier;
            } else {
                anyThrew = true;
                state.pending = earlier == null ? thrown : combine(thrown, earlier);
            }
        } finally {
            state.draining = wasDraining;
        }
    }

    private static Unwind combine(Unwind later, Unwind earlier) {
        if (later instanceof PhpException exception && earlier instanceof PhpException previous) {
            return exception.replacing(previous);
        }
        return later;
    }

    private static @Nullable Unwind takePending() {
        if (!anyThrew) {
            return null;
        }
        Destructors state = current();
        Unwind thrown = state.pending;
        state.pending = null;
        return thrown;
    }

    public static void throwPending() {
        Unwind thrown = takePending();
        if (thrown != null) {
            throw thrown;
        }
    }

    /** Ends a function whose variables have been dropped: returns its result, or drops that too and throws. */
    public static @Nullable Object returning(@Nullable Object result) {
        Unwind thrown = takePending();
        if (thrown != null) {
            Counts.drop(result);
            throw chainPending(thrown);
        }
        return result;
    }

    /** What goes on unwinding after variables have been dropped on its account. */
    public static Unwind chainPending(Unwind unwinding) {
        Unwind thrown = takePending();
        return thrown == null ? unwinding : combine(thrown, unwinding);
    }

    public static void freeLater(Counted value, int depth) {
        Destructors state = current();
        state.queue.push(value);
        if (!state.draining) {
            state.draining = true;
            while (!state.queue.isEmpty()) {
                state.queue.pop().free(depth);
            }
            state.draining = false;
        }
    }
}
