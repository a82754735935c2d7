package org.jumbophp.runtime.object;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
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

    /** A link that keeps a value for as long as the object lives. */
    public interface Entry {
        @Nullable
        Object value();
    }

    static void visitValues(List<Runnable> links, Consumer<@Nullable Object> visitor) {
        for (int i = 0; i < links.size() && Request.current().executor.cycles.weakValuesBelongToKeys; i++) {
            if (links.get(i) instanceof Entry entry) {
                visitor.accept(entry.value());
            }
        }
    }
}
