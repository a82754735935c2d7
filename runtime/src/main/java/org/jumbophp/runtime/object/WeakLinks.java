package org.jumbophp.runtime.object;

import java.util.ArrayList;
import java.util.List;
import org.jumbophp.runtime.engine.Request;

/** What weak references and weak maps hang on an object, so that they hear when it is freed. */
public final class WeakLinks {
    private WeakLinks() {}

    public static List<Runnable> of(PhpObject object) {
        ObjectExtras extras = object.extras();
        if (extras.onFree == null) {
            extras.onFree = new ArrayList<>(1);
            Request.current().executor.cycles.startTracking();
        }
        return extras.onFree;
    }
}
