package org.jumbophp.runtime.os;

import java.io.IOException;
import java.lang.reflect.Proxy;

/** Process signals, by name without the {@code SIG}. */
public final class Signals {
    private Signals() {}

    /** Runs the handler on a thread of its own for each delivery. Returns false for a signal that the JVM keeps. */
    public static boolean handle(String name, Runnable handler) {
        // The JDK exports this API for the purpose, but javac warns of each direct use.
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
            Object proxy = Proxy.newProxyInstance(null, new Class<?>[] {handlerType}, (self, method, arguments) -> {
                handler.run();
                return null;
            });
            signal.getMethod("handle", signal, handlerType)
                    .invoke(null, signal.getConstructor(String.class).newInstance(name), proxy);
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
