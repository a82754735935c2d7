package org.jumbophp.runtime.memory;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.Counted;

/** Finds the values that only cycles keep alive. It runs no PHP, and leaves every count as it found it. */
final class TrialDeletion implements Consumer<@Nullable Object> {
    /** The {@code collectorState} of a value that is not yet known to be alive. */
    private static final int DOUBTED = -1;

    private final List<Counted> doubted = new ArrayList<>();
    private final Deque<Counted> pending = new ArrayDeque<>();
    private Phase phase = Phase.SUBTRACT;
    private int survivors;

    private enum Phase {
        SUBTRACT,
        REVIVE,
        RESTORE
    }

    int survivors() {
        return survivors;
    }

    List<Counted> findGarbage(List<Counted> roots) {
        doubted.clear();
        for (Counted root : roots) {
            // A root with no count is being freed further up the stack.
            root.collectorState = 0;
            if (root.count > 0) {
                doubt(root);
            }
        }
        drain(Phase.SUBTRACT);
        for (Counted value : doubted) {
            if (value.count != 0 && value.collectorState == DOUBTED) {
                revive(value);
                drain(Phase.REVIVE);
            }
        }
        List<Counted> garbage = new ArrayList<>();
        for (Counted value : doubted) {
            if (value.collectorState == DOUBTED) {
                garbage.add(value);
                revive(value);
            }
        }
        drain(Phase.RESTORE);
        survivors = doubted.size() - garbage.size();
        return garbage;
    }

    private void doubt(Counted value) {
        value.collectorState = DOUBTED;
        doubted.add(value);
        pending.push(value);
    }

    private void revive(Counted value) {
        value.collectorState = 0;
        pending.push(value);
    }

    private void drain(Phase next) {
        phase = next;
        while (!pending.isEmpty()) {
            pending.pop().visitChildren(this);
        }
    }

    @Override
    public void accept(@Nullable Object child) {
        if (!(child instanceof Counted value) || value.count < Integer.MIN_VALUE / 2) {
            return;
        }
        value.count += phase == Phase.SUBTRACT ? -1 : 1;
        if (phase == Phase.SUBTRACT && value.collectorState != DOUBTED) {
            doubt(value);
        } else if (phase == Phase.REVIVE && value.collectorState == DOUBTED) {
            revive(value);
        }
    }
}
