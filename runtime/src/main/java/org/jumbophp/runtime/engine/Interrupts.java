package org.jumbophp.runtime.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Lets another thread stop a request between two steps: for a time limit, a signal or memory pressure.
 *
 * <p>Loops and calls poll through a method that is empty until the JVM's first interrupt. The JIT inlines it to nothing
 * because no subclass is loaded, and recompiles the running loops when one is.
 */
public final class Interrupts {
    private static Poller poller = new Poller();

    private final Deque<Runnable> actions = new ArrayDeque<>();
    private volatile boolean pending;
    private long signals;

    private static class Poller {
        void poll(Frame frame, int line) {}

        void touch() {}
    }

    private static final class ArmedPoller extends Poller {
        /** Declared to return the superclass, so that verifying its caller does not load this class. */
        static Poller create() {
            return new ArmedPoller();
        }

        @Override
        void poll(Frame frame, int line) {
            Interrupts interrupts = frame.request.executor.interrupts;
            if (interrupts.pending) {
                frame.line = line;
                interrupts.runPending();
            }
        }
    }

    /**
     * A loop that is recompiled between the loading of ArmedPoller and its assignment may keep the old poller for ever. It has inlined {@code touch} too, so loading an override of that after the assignment recompiles it once more. */
    private static final class Tripwire extends Poller {
        static void spring() {}

        @Override
        void touch() {}
    }

    public static void poll(Frame frame, int line) {
        Poller current = poller;
        current.touch();
        current.poll(frame, line);
    }

    /** From any thread: has the request run the action at its next poll. The action may throw. */
    public synchronized void request(Runnable action) {
        actions.add(action);
        pending = true;
        arm();
    }

    /** Makes polls look. */
    private static synchronized void arm() {
        if (poller.getClass() == Poller.class) {
            poller = ArmedPoller.create();
            Tripwire.spring();
        }
    }

    /** Built-ins that wait or loop for long call this. */
    public void runPending() {
        for (Runnable action = take(); action != null; action = take()) {
            action.run();
        }
    }

    private synchronized @Nullable Runnable take() {
        Runnable action = actions.poll();
        pending = !actions.isEmpty();
        return action;
    }

    /** Notes that a signal has come, which cuts a sleep short. */
    public synchronized void countSignal() {
        signals++;
    }

    public synchronized long signalCount() {
        return signals;
    }
}
