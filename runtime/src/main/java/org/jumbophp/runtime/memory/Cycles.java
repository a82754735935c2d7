package org.jumbophp.runtime.memory;

import org.jumbophp.runtime.value.Counted;

public final class Cycles {
    public static boolean anyTracking;

    public static void suspect(Counted value) {}

    public static void forget(Counted value) {}

    public void startTracking() {}
}
