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

    public static void poll(Frame frame, int line) {
        poller.poll(frame, line);
    }

    /** From any thread: has the request run the action at its next poll. The action may throw. */
    public synchronized void request(Runnable action) {
        actions.add(action);
        pending = true;
        arm();
    }

    /**
     * Makes polls look. A request that expects an interrupt calls this itself: when another thread does, a loop may be
     * recompiled between the loading of the subclass and the assignment, and never see it.
     */
    static void arm() {
        if (poller.getClass() == Poller.class) {
            poller = ArmedPoller.create();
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
