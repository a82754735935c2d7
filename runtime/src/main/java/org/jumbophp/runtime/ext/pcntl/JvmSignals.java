package org.jumbophp.runtime.ext.pcntl;

import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Hears the process's signals. The JDK's class for that is no public API, so it is reached by reflection. */
final class JvmSignals {
    private static final List<String> NAMES = List.of(
            "HUP", "INT", "QUIT", "ILL", "TRAP", "ABRT", "BUS", "FPE", "KILL", "USR1", "SEGV", "USR2", "PIPE", "ALRM",
            "TERM", "STKFLT", "CHLD", "CONT", "STOP", "TSTP", "TTIN", "TTOU", "URG", "XCPU", "XFSZ", "VTALRM", "PROF",
            "WINCH", "IO", "PWR", "SYS");
    private static final Map<Integer, Object> ORIGINALS = new HashMap<>();

    private JvmSignals() {}

    /** A null listener restores what the JVM did before. */
    static synchronized void listen(int signal, @Nullable IntConsumer listener) {
        // The JVM suspends its own threads with USR2.
        if (signal > NAMES.size()
                || signal == SignalConstants.SIGUSR2
                || (listener == null && !ORIGINALS.containsKey(signal))) {
            return;
        }
        try {
            Class<?> signalType = Class.forName("sun.misc.Signal");
            Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
            Object handler = listener == null
                    ? ORIGINALS.get(signal)
                    : Proxy.newProxyInstance(
                            handlerType.getClassLoader(), new Class<?>[] {handlerType}, (proxy, method, arguments) -> {
                                listener.accept(signal);
                                return null;
                            });
            ORIGINALS.putIfAbsent(
                    signal,
                    signalType
                            .getMethod("handle", signalType, handlerType)
                            .invoke(
                                    null,
                                    signalType.getConstructor(String.class).newInstance(NAMES.get(signal - 1)),
                                    handler));
        } catch (
                ReflectiveOperationException
                        reserved) { // The JVM keeps some for itself. A script still gets those that it sends to itself.
        }
    }
}
