package org.jumbophp.runtime.object;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.value.PhpResource;

/** Numbers a request's objects and resources, reusing object ids as PHP does, and lists those that need finishing. */
public final class ObjectStore {
    /** With this many objects alive, unreachable cycles are worth finding even if nothing can observe them. */
    private static final int CROWDED = 1 << 23;

    /** The open resources by id, oldest first. */
    public final Map<Integer, PhpResource> resources = new LinkedHashMap<>();

    /** Set after a fatal error, and once the request's destructors have run. */
    public boolean destructorsDisabled;

    /** Set once a fatal error has ended the script. */
    public boolean hasFailed;

    private int[] freeIds = new int[64];
    private int freeCount;
    private int lastId;
    /** The first three are the standard streams'. */
    private int lastResourceId = 3;

    private boolean reusesIds = true;
    private @Nullable PhpObject[] destructible = {};

    int allocateId() {
        return freeCount > 0 ? freeIds[--freeCount] : newId();
    }

    private int newId() {
        if (++lastId == CROWDED) {
            Request.current().executor.cycles.startTracking();
        }
        return lastId;
    }

    void releaseId(int id) {
        if (freeCount == freeIds.length) {
            freeIds = Arrays.copyOf(freeIds, freeCount * 2);
        }
        if (reusesIds) {
            freeIds[freeCount++] = id;
        }
    }

    public int register(PhpResource resource) {
        resources.put(++lastResourceId, resource);
        return lastResourceId;
    }

    /** Leaves ids unused, where PHP makes resources that Jumbo has no need of. */
    public void skipResourceIds(int count) {
        lastResourceId += count;
    }

    void addDestructible(PhpObject object) {
        if (object.id >= destructible.length) {
            destructible = Arrays.copyOf(destructible, object.id * 2 + 16);
        }
        destructible[object.id] = object;
    }

    void removeDestructible(PhpObject object) {
        destructible[object.id] = null;
    }

    /** Runs the destructors of the objects that are still alive, oldest id first. */
    public void destructAll() {
        reusesIds = false;
        freeCount = 0;
        for (int id = 1; id < destructible.length; id++) {
            PhpObject object = destructible[id];
            if (object != null) {
                object.runDestructor();
                Destructors.throwPending();
            }
        }
    }

    /** Closes every resource, newest first. */
    public void closeResources() {
        List<PhpResource> open = new ArrayList<>(resources.values());
        for (int i = open.size() - 1; i >= 0; i--) {
            open.get(i).close();
        }
    }
}
