package org.jumbophp.runtime.memory;

import org.jumbophp.runtime.engine.Request;

public final class CountAudit {
    public static void run(Request request) {}
}
