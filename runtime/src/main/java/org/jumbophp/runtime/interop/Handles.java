package org.jumbophp.runtime.interop;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;

/** The PHP objects that Java holds. Each keeps a count until its handle is closed or collected, or the request ends. */
final class Handles {
    private final Bridge bridge;
    private final Map<PhpObject, Link> links = new IdentityHashMap<>();
    private final ReferenceQueue<PhpHandle> collected = new ReferenceQueue<>();

    private static final class Link extends WeakReference<PhpHandle> {
        final PhpObject object;

        Link(PhpHandle handle, ReferenceQueue<PhpHandle> queue) {
            super(handle, queue);
            object = Counts.retain(handle.object());
        }
    }

    Handles(Bridge bridge) {
        this.bridge = bridge;
    }

    PhpHandle of(PhpObject object) {
        Link known = links.get(object);
        PhpHandle handle = known == null ? null : known.get();
        if (handle == null) {
            handle = new PhpHandle(bridge, object);
            links.put(object, new Link(handle, collected));
            if (known != null) {
                Counts.release(object);
            }
            releaseCollected();
        }
        return handle;
    }

    private void releaseCollected() {
        while (collected.poll() instanceof Link link) {
            if (links.remove(link.object, link)) {
                Counts.release(link.object);
            }
        }
    }

    void release(PhpObject object) {
        links.remove(object);
        Counts.release(object);
    }
}
