package org.jumbophp.runtime.memory;

import org.jumbophp.runtime.value.Counted;

public final class Destructors {
    public static boolean anyThrew;

    public static void throwPending() {}

    public static void freeLater(Counted value, int depth) {
        value.free(depth);
    }
}
