package org.jumbophp.runtime.ext.standard.process;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.net.SocketStream;
import org.jumbophp.runtime.ext.standard.stream.FileStream;
import org.jumbophp.runtime.ext.standard.stream.Opening;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.os.Descriptor;
import org.jumbophp.runtime.os.NativeSocket;
import org.jumbophp.runtime.os.OpenFlags;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.TypeNames;

/** Reads the descriptors that {@code proc_open} is asked for, and keeps this process's ends of them. */
final class Plumbing {
    private record End(int number, Descriptor descriptor, String mode) {}

    private static final String SOCKET = "socket";

    private final Job job;
    private final List<End> ends = new ArrayList<>();
    private Descriptor @Nullable [] terminal;

    Plumbing(Job job) {
        this.job = job;
    }

    /** Warns and returns false when one cannot be made. */
    boolean connect(PhpArray specification) throws OsException {
        for (int at = specification.first(); at >= 0; at = specification.next(at)) {
            if (specification.nameAt(at) != null) {
                throw Errors.argumentError(2, "must be an integer indexed array only");
            }
            int number = (int) specification.numberAt(at);
            Object entry = specification.valueAt(at);
            if (!(entry instanceof PhpResource) && !(entry instanceof PhpArray)) {
                throw Errors.argumentError(2, "must only contain arrays and streams");
            }
            if (!(entry instanceof PhpArray array ? connectNamed(number, array) : connectStream(number, entry))) {
                return false;
            }
        }
        return true;
    }

    private boolean connectStream(int number, @Nullable Object resource) throws OsException {
        if (!(resource instanceof Stream stream) || stream.isClosed()) {
            throw Errors.typeError("proc_open(): supplied resource is not a valid stream resource");
        }
        if (stream instanceof FileStream file && file.standardNumber() >= 0) {
            job.share(number, file.standardNumber());
            return true;
        }
        Descriptor descriptor = stream.exposeDescriptor(false);
        if (descriptor != null) {
            job.descriptors.put(number, descriptor);
        }
        return descriptor != null;
    }

    private static String element(PhpArray entry, long index, String what) {
        if (!entry.containsKey(index)) {
            throw Errors.valueError("Missing " + what);
        }
        return Convert.toName(entry.get(index));
    }

    private boolean connectNamed(int number, PhpArray entry) throws OsException {
        String kind = element(entry, 0, "handle qualifier in array");
        switch (kind) {
            case "pipe" -> {
                boolean childWrites =
                        element(entry, 1, "mode parameter for 'pipe'").startsWith("w");
                ends.add(new End(number, job.pipe(number, childWrites), childWrites ? "r" : "w"));
            }
            case SOCKET -> {
                NativeSocket[] pair = NativeSocket.pair(NativeSocket.UNIX, NativeSocket.STREAM, 0);
                job.handOver(number, pair[1]);
                ends.add(new End(number, pair[0], "r+"));
            }
            case "file" -> {
                Stream file = Temporaries.hold(Streams.openWith(
                        element(entry, 1, "file name parameter for 'file'"),
                        element(entry, 2, "mode parameter for 'file'"),
                        Opening.REPORT_ERRORS,
                        null));
                return file != null && connectStream(number, file);
            }
            case "null" -> job.handOver(number, Descriptor.open("/dev/null", OpenFlags.READ_WRITE, 0));
            case "pty" -> connectTerminal(number);
            case "redirect" -> {
                return redirect(number, entry);
            }
            default -> {
                Errors.builtinWarning(kind + " is not a valid descriptor spec/mode");
                return false;
            }
        }
        return true;
    }

    private void connectTerminal(int number) throws OsException {
        boolean first = terminal == null;
        if (terminal == null) {
            terminal = Descriptor.terminalPair();
        }
        job.handOver(number, terminal[1]);
        ends.add(new End(number, first ? terminal[0] : terminal[0].duplicate(0), "r+"));
    }

    private boolean redirect(int number, PhpArray entry) throws OsException {
        if (!entry.containsKey(1L)) {
            throw Errors.valueError("Missing redirection target");
        }
        if (!(entry.get(1) instanceof Long target)) {
            throw Errors.typeError(
                    "Redirection target must be of type int, " + TypeNames.ofValue(entry.get(1)) + " given");
        }
        Descriptor earlier = job.descriptors.get(target.intValue());
        if (earlier != null) {
            job.descriptors.put(number, earlier);
        } else if (target == 1 || target == 2) {
            job.share(number, target.intValue());
        } else {
            Errors.builtinWarning("Redirection target " + target + " not found");
            return false;
        }
        return true;
    }

    void abandon() {
        job.closeChildEnds();
        for (End end : ends) {
            end.descriptor.close();
        }
    }

    PhpArray streams() {
        PhpArray streams = new PhpArray();
        for (End end : ends) {
            streams.put(
                    end.number,
                    end.descriptor instanceof NativeSocket socket
                            ? new SocketStream(socket, "generic_socket")
                            : new FileStream(end.descriptor, end.mode));
        }
        return streams;
    }
}
