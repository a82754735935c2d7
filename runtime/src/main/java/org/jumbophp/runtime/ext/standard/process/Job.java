package org.jumbophp.runtime.ext.standard.process;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Sapi;
import org.jumbophp.runtime.ext.standard.stream.FileGlobals;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.os.ChildProcess;
import org.jumbophp.runtime.os.Descriptor;
import org.jumbophp.runtime.os.OpenFlags;
import org.jumbophp.runtime.os.OsException;

/** A child process as a request starts it: with the request's directory, environment and standard streams. */
final class Job {
    private static final long RELAY_GRACE_MILLISECONDS = 1000;

    /** What the child gets, by number. */
    final Map<Integer, Descriptor> descriptors = new LinkedHashMap<>();

    private final Request request;
    private final List<Descriptor> childEnds = new ArrayList<>();
    private final List<Thread> relays = new ArrayList<>();
    private @Nullable ChildProcess process;

    Job(Request request) {
        this.request = request;
    }

    static List<String> inShell(String command) {
        return List.of("/bin/sh", "-c", command);
    }

    /** Gives the child a descriptor that this process then has no more use for. */
    void handOver(int number, Descriptor descriptor) {
        descriptors.put(number, descriptor);
        childEnds.add(descriptor);
    }

    /** Gives the child one end of a pipe, and returns the other. */
    Descriptor pipe(int number, boolean childWrites) throws OsException {
        Descriptor[] ends = Descriptor.pipe();
        handOver(number, ends[childWrites ? 1 : 0]);
        return ends[childWrites ? 0 : 1];
    }

    /** Gives the child one of the request's standard streams, through a thread if that is not the process's own. */
    void share(int number, int standard) throws OsException {
        Sapi sapi = request.sapi;
        if (sapi.ownsStandardStreams() || (standard > 0 && !sapi.name().equals("cli"))) {
            descriptors.put(number, new Descriptor(standard));
        } else if (standard == 0) {
            handOver(number, Descriptor.open("/dev/null", OpenFlags.READ_ONLY, 0));
        } else {
            Descriptor source = pipe(number, true);
            Thread relay = new Thread(
                    () -> relay(source, standard == 1 ? sapi.output() : sapi.errorOutput()), "jumbo-child-output");
            relay.setDaemon(true);
            relay.start();
            relays.add(relay);
        }
    }

    private static void relay(Descriptor source, OutputStream target) {
        byte[] chunk = new byte[Stream.DEFAULT_CHUNK_SIZE];
        try {
            for (int count = source.read(chunk, 0, chunk.length);
                    count > 0;
                    count = source.read(chunk, 0, chunk.length)) {
                target.write(chunk, 0, count);
            }
        } catch (IOException readerGone) { // Closing the pipe tells the child.
        } finally {
            source.close();
        }
    }

    void start(List<String> words, @Nullable List<String> environment, @Nullable String directory) throws OsException {
        try {
            for (int number = 0; number < 3; number++) {
                if (!descriptors.containsKey(number)) {
                    share(number, number);
                }
            }
            List<String> inherited = new ArrayList<>();
            for (Map.Entry<String, String> variable : request.os.environment().entrySet()) {
                inherited.add(variable.getKey() + "=" + variable.getValue());
            }
            request.output.flush();
            String place = directory == null ? request.os.workingDirectory() : request.os.expand(directory);
            // PHP_BINARY sees the packed tree for itself.
            if (request.compiler.packedUnits != null && !String.join(" ", words).contains(request.sapi.binary())) {
                request.os.files.prepareForCommand(words, place);
            }
            process = ChildProcess.start(
                    request.os, words, environment != null ? environment : inherited, place, descriptors);
        } finally {
            closeChildEnds();
        }
    }

    void closeChildEnds() {
        for (Descriptor end : childEnds) {
            end.close();
        }
    }

    ChildProcess process() {
        return Objects.requireNonNull(process);
    }

    /** Waits for the end, and returns the exit code. */
    int await() {
        int code = process().await();
        FileGlobals.get().statusCache.clear();
        try {
            for (Thread relay : relays) {
                relay.join(RELAY_GRACE_MILLISECONDS);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return code;
    }
}
