package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.Counts;

/** Lets a built-in use scratch arrays and objects with no counting of its own. */
public final class Temporaries {
    private Temporaries() {}

    /** Keeps a value alive until the running built-in returns or throws, then frees it unless something stored it. */
    public static <T extends @Nullable Object> T hold(T value) {
        return Frame.top().hold(Counts.retain(value));
    }
}
