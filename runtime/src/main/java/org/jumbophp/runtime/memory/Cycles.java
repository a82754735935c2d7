package org.jumbophp.runtime.memory;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/**
 * The cycle collector: Bacon and Rajan's trial deletion, as in Zend. A value whose count drops but stays above zero is
 * a possible root. A run subtracts the counts that the roots' descendants hold on each other; what is left at zero,
 * and is not reachable from anything else, is garbage.
 *
 * <p>The JVM frees a cycle's memory by itself, so roots are buffered only once a script could tell: from its first
 * destructor, weak reference or mention of {@code gc_*}.
 */
public final class Cycles {
    /** Whether any request in this JVM has ever buffered roots. */
    public static boolean anyTracking;

    private static final int FIRST_THRESHOLD = 10_001;
    private static final int THRESHOLD_STEP = 10_000;
    private static final int WORTHWHILE = 100;

    /** The value of {@code zend.enable_gc}. */
    public boolean enabled = true;

    /** Whether the request has put anything in a WeakMap. */
    public boolean hasWeakEntries;

    /** A weak map's value needs both its key and its map, so one search takes it for a child of each. */
    public boolean weakValuesBelongToKeys;

    private boolean tracking;
    private boolean running;
    private int freedByDestructors;
    private List<Counted> roots = new ArrayList<>();
    private int threshold = FIRST_THRESHOLD;
    private int runs;
    private long collected;
    private long nanoseconds;

    /** What {@code gc_status} reports. */
    public record Status(boolean running, int runs, long collected, int threshold, int roots, long nanoseconds) {}

    public void startTracking() {
        tracking = true;
        anyTracking = true;
    }

    List<Counted> roots() {
        return roots;
    }

    public Status status() {
        return new Status(running, runs, collected, threshold, roots.size(), nanoseconds);
    }

    public static void suspect(Counted value) {
        Object subject = value instanceof Reference reference ? reference.value : value;
        boolean mayCycle = subject instanceof PhpObject
                || (subject instanceof PhpArray array && array.elementTag() == null && !array.isImmortal());
        Request request = Request.currentOrNull();
        if (mayCycle && request != null && request.executor.cycles.tracking) {
            request.executor.cycles.buffer((Counted) subject);
        }
    }

    private void buffer(Counted value) {
        addRoot(value);
        if (roots.size() >= threshold && enabled && !running) {
            TrialDeletion trial = new TrialDeletion();
            int freed = collect(trial);
            // Waiting for as many roots as there were live values keeps the total cost linear.
            threshold = Math.max(
                    freed < WORTHWHILE || roots.size() >= threshold
                            ? threshold + THRESHOLD_STEP
                            : threshold - THRESHOLD_STEP,
                    Math.max(FIRST_THRESHOLD, trial.survivors()));
        }
    }

    private void addRoot(Counted value) {
        if (value.collectorState == 0) {
            roots.add(value);
            value.collectorState = roots.size();
        }
    }

    /** Takes a root that has been freed out of the buffer. */
    public static void forget(Counted value) {
        List<Counted> roots = Request.current().executor.cycles.roots;
        Counted last = roots.remove(roots.size() - 1);
        if (last != value) {
            roots.set(value.collectorState - 1, last);
            last.collectorState = value.collectorState;
        }
        value.collectorState = 0;
    }

    /** Frees the unreachable cycles, and returns how many arrays and objects they had. A destructor's exception is left pending. */
    public int collect() {
        return running || roots.isEmpty() ? 0 : collect(new TrialDeletion());
    }

    private int collect(TrialDeletion trial) {
        long start = System.nanoTime();
        running = true;
        try {
            List<Counted> garbage = findGarbage(trial);
            if (runDestructors(garbage)) {
                // A destructor may have stored any of it somewhere.
                garbage = findGarbage(trial);
                garbage = runDestructors(garbage) ? List.of() : garbage;
            }
            int freed = free(garbage) + freedByDestructors;
            freedByDestructors = 0;
            collected += freed;
            return freed;
        } finally {
            running = false;
            nanoseconds += System.nanoTime() - start;
        }
    }

    private List<Counted> findGarbage(TrialDeletion trial) {
        List<Counted> suspects = roots;
        roots = new ArrayList<>();
        runs++;
        List<Counted> garbage = trial.findGarbage(suspects);
        if (!hasWeakEntries) {
            return garbage;
        }
        Set<Counted> all = Collections.newSetFromMap(new IdentityHashMap<>());
        all.addAll(garbage);
        weakValuesBelongToKeys = true;
        for (Counted value : trial.findGarbage(suspects)) {
            if (all.add(value)) {
                garbage.add(value);
            }
        }
        weakValuesBelongToKeys = false;
        return garbage;
    }

    private boolean runDestructors(List<Counted> garbage) {
        List<PhpObject> due = new ArrayList<>();
        for (Counted value : garbage) {
            if (value instanceof PhpObject object && object.awaitsDestructor()) {
                due.add(object);
            }
        }
        for (Counted value : due.isEmpty() ? List.<Counted>of() : garbage) {
            addRoot(value);
        }
        for (PhpObject object : due) {
            object.runDestructor();
            if (object.count == 0) {
                freedByDestructors++;
                object.free(0);
            }
        }
        return !due.isEmpty();
    }

    private static int free(List<Counted> garbage) {
        int freed = 0;
        for (Counted value : garbage) {
            value.condemn();
            freed += value instanceof PhpArray || value instanceof PhpObject ? 1 : 0;
        }
        for (Counted value : garbage) {
            if (value instanceof PhpObject object
                    && object.dynamicProperties() != PhpArray.EMPTY
                    && object.dynamicProperties().isImmortal()) {
                // PHP takes an object's table of properties for part of the object.
                freed--;
            }
        }
        for (Counted value : garbage) {
            value.free(0);
        }
        return freed;
    }
}
