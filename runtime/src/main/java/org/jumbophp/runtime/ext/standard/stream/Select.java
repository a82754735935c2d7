package org.jumbophp.runtime.ext.standard.stream;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Arguments;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.os.Descriptor;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.Reference;

/** {@code stream_select}. */
final class Select {
    private static final int[] EVENTS = {Descriptor.READABLE, Descriptor.WRITABLE, Descriptor.URGENT};

    private final List<Descriptor> descriptors = new ArrayList<>();
    private final List<Watch> watches = new ArrayList<>();

    /** An element of one of the three arrays. Its slot among the descriptors is -1 if it is ready without asking. */
    private record Watch(int set, Object key, Stream stream, int slot) {}

    private Select() {}

    @Builtin(value = "stream_select", returns = "int|false")
    static Object select(
            Request request,
            @Type(value = "?array", checked = false) Reference read,
            @Type(value = "?array", checked = false) Reference write,
            @Type(value = "?array", checked = false) Reference except,
            @Nullable Long seconds,
            @Default("null") @Nullable Long microseconds) {
        Reference[] sets = {read, write, except};
        Select select = new Select();
        for (int set = 0; set < sets.length; set++) {
            if (sets[set].get() != null && !(sets[set].get() instanceof PhpArray)) {
                throw Arguments.mismatch(set, "?array", sets[set].get());
            }
        }
        for (int set = 0; set < sets.length; set++) {
            if (sets[set].get() instanceof PhpArray streams) {
                select.watch(set, Temporaries.hold(streams));
            }
        }
        if (select.watches.isEmpty()) {
            throw Errors.valueError("No stream arrays were passed");
        }
        long milliseconds = timeout(seconds, microseconds);
        request.output.flush();
        try {
            return select.publish(select.await(milliseconds), sets);
        } catch (OsException failure) {
            Errors.builtinWarning("Unable to select [" + failure.errno + "]: " + failure.getMessage());
            return false;
        }
    }

    private static long timeout(@Nullable Long seconds, @Nullable Long microseconds) {
        long fraction = microseconds == null ? 0 : microseconds;
        if (seconds == null) {
            if (fraction != 0) {
                throw Errors.argumentError(5, "must be null when argument #4 ($seconds) is null");
            }
            return -1;
        }
        if (seconds < 0 || fraction < 0) {
            throw Errors.argumentError(seconds < 0 ? 4 : 5, "must be greater than or equal to 0");
        }
        return Math.min(seconds, Integer.MAX_VALUE) * 1000 + fraction / 1000 + Long.signum(fraction % 1000);
    }

    private void watch(int set, PhpArray streams) {
        for (int at = streams.first(); at >= 0; at = streams.next(at)) {
            if (!(streams.valueAt(at) instanceof Stream stream) || stream.isClosed()) {
                String what = streams.valueAt(at) instanceof PhpResource ? "resource" : "argument";
                throw Errors.typeError("stream_select(): supplied " + what + " is not a valid stream resource");
            }
            if (stream instanceof FileStream file && file.standardNumber() >= 0 && file.descriptor(true) == null) {
                watches.add(new Watch(set, streams.keyAt(at), stream, -1));
                continue;
            }
            Descriptor descriptor = stream.exposeDescriptor(true);
            if (descriptor != null) {
                watches.add(new Watch(set, streams.keyAt(at), stream, descriptors.size()));
                descriptors.add(descriptor);
            }
        }
    }

    private List<Watch> await(long milliseconds) throws OsException {
        List<Watch> ready = new ArrayList<>();
        int[] events = new int[descriptors.size()];
        boolean anyAlwaysReady = false;
        for (Watch watch : watches) {
            if (watch.set == 0 && watch.stream.hasPendingInput()) {
                ready.add(watch);
            }
            if (watch.slot >= 0) {
                events[watch.slot] = EVENTS[watch.set];
            }
            anyAlwaysReady |= watch.slot < 0 && watch.set < 2;
        }
        if (ready.isEmpty()) {
            Descriptor.poll(descriptors, events, anyAlwaysReady ? 0 : milliseconds);
            for (Watch watch : watches) {
                int wanted = EVENTS[watch.set] | (watch.set < 2 ? Descriptor.ENDED : 0);
                if (watch.slot < 0 ? watch.set < 2 : (events[watch.slot] & wanted) != 0) {
                    ready.add(watch);
                }
            }
        }
        return ready;
    }

    private long publish(List<Watch> ready, Reference[] sets) {
        for (int set = 0; set < sets.length; set++) {
            if (sets[set].get() != null) {
                PhpArray kept = new PhpArray();
                for (Watch watch : ready) {
                    if (watch.set == set) {
                        kept.put(watch.key, watch.stream);
                    }
                }
                sets[set].set(kept);
            }
        }
        return ready.size();
    }
}
