package org.jumbophp.runtime.memory;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Variable;

/**
 * What a request holds, in the bytes that PHP would use. It is measured by a walk from the globals, the statics and the
 * arguments of running calls, so it misses what only a local variable holds.
 */
public final class MemoryUsage {
    /** What PHP uses before a script has done anything. */
    private static final long BASE = 400_000;
    /** A walk that takes longer is not repeated until the script has run many times as long. */
    private static final long CHEAP_NANOSECONDS = 2_000_000;

    private static final int CHEAP_VALUES = 500;
    private static final int REST_RATIO = 50;
    private static final RequestLocal<MemoryUsage> STATE = new RequestLocal<>() {
        @Override
        protected MemoryUsage create(Request request) {
            return new MemoryUsage();
        }
    };

    private long current;
    private long peak;
    private long staleAt = System.nanoTime();

    private MemoryUsage() {}

    public static long current(Request request) {
        MemoryUsage usage = STATE.get(request);
        long start = System.nanoTime();
        if (start - usage.staleAt >= 0) {
            Walk walk = new Walk(request);
            usage.current = walk.total();
            usage.peak = Math.max(usage.peak, usage.current);
            long took = Math.max(System.nanoTime() - start, CHEAP_NANOSECONDS);
            usage.staleAt = walk.values <= CHEAP_VALUES ? start : start + took * REST_RATIO;
        }
        return usage.current;
    }

    /** The most that {@link #current} has found. */
    public static long peak(Request request) {
        current(request);
        return STATE.get(request).peak;
    }

    public static void resetPeak(Request request) {
        STATE.get(request).peak = current(request);
    }

    static long measure(Request request) {
        return new Walk(request).total();
    }

    private static final class Walk implements Consumer<@Nullable Object> {
        private static final int LONG_STRING = 256;

        private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        private final Deque<Counted> pending = new ArrayDeque<>();
        private long bytes;
        private int values;

        Walk(Request request) {
            bytes = BASE + request.core.allocator().usedBytes();
            for (Variable variable : request.executor.globals.variables()) {
                accept(variable);
            }
            for (Object storage : request.executor.staticStorage) {
                accept(storage);
            }
            for (Frame frame = Frame.top(); frame != null && frame.code != null; frame = frame.previous) {
                accept(frame.thisObject());
                accept(frame.arguments().toArray());
            }
        }

        @Override
        public void accept(@Nullable Object value) {
            values++;
            if (value instanceof Variable variable) {
                accept(variable.value);
            } else if (value instanceof Object[] table) {
                for (Object element : table) {
                    accept(element);
                }
            } else if (value instanceof PhpString string) {
                // A short string may be a literal that many places share, so only its bytes are counted once.
                bytes += string.length() >= LONG_STRING && seen.add(string) ? 24 + string.length() : 0;
            } else if (value instanceof Counted counted && !counted.isImmortal() && seen.add(counted)) {
                pending.push(counted);
            }
        }

        long total() {
            while (!pending.isEmpty()) {
                Counted value = pending.pop();
                if (value instanceof PhpArray array) {
                    bytes += 56 + array.size() * (array.isPacked() ? 16L : 36L);
                } else {
                    bytes += value instanceof PhpObject object ? 40 + 16L * object.phpClass.slots.size() : 32;
                }
                value.visitChildren(this);
            }
            return bytes;
        }
    }
}
