package org.jumbophp.runtime.os;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Process signals, by name without the {@code SIG}. */
public final class Signals {
    private Signals() {}

    private static final Map<String, Object> ORIGINALS = new HashMap<>();

    /**
     * Runs the handler on a thread of its own for each delivery, or with null restores what the JVM did before. Returns false
     * for a signal that the JVM keeps.
     */
    public static synchronized boolean handle(String name, @Nullable Runnable handler) {
        if (handler == null && !ORIGINALS.containsKey(name)) {
            return true;
        }
        // The JDK exports this API for the purpose, but javac warns of each direct use.
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
            Object proxy = handler == null
                    ? ORIGINALS.get(name)
                    : Proxy.newProxyInstance(null, new Class<?>[] {handlerType}, (self, method, arguments) -> {
                        handler.run();
                        return null;
                    });
            ORIGINALS.putIfAbsent(
                    name,
                    signal.getMethod("handle", signal, handlerType)
                            .invoke(null, signal.getConstructor(String.class).newInstance(name), proxy));
            return true;
        } catch (ReflectiveOperationException refused) {
            return false;
        }
    }

    public static void send(String name, long processId) {
        try {
            new ProcessBuilder("/bin/sh", "-c", "kill -s \"$0\" \"$1\"", name, Long.toString(processId)).start();
        } catch (IOException noShell) {
            ProcessHandle.of(processId).ifPresent(ProcessHandle::destroy);
        }
    }
}
