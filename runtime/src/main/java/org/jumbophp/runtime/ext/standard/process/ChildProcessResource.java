package org.jumbophp.runtime.ext.standard.process;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.ResourceType;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.os.ChildProcess;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** What {@code proc_open} returns, and the functions that take it. */
@ResourceType("process")
final class ChildProcessResource extends PhpResource {
    private final Job job;
    private final String command;
    private final List<Stream> pipes = new ArrayList<>();
    private boolean waitsOnClose;
    private long exitCode = -1;

    private ChildProcessResource(Job job, String command) {
        this.job = job;
        this.command = command;
    }

    @Builtin("proc_open")
    static @Nullable PhpResource open(
            Request request,
            @Type("array|string") Object command,
            PhpArray descriptorSpec,
            Reference pipes,
            @Default("null") @Nullable String cwd,
            @Default("null") @Nullable PhpArray envVars,
            @Default("null") @Nullable PhpArray options) {
        List<String> words = command instanceof PhpArray array ? words(array) : Job.inShell(command.toString());
        Job job = new Job(request);
        Plumbing plumbing = new Plumbing(job);
        boolean started = false;
        try {
            if (!plumbing.connect(descriptorSpec)) {
                return null;
            }
            job.start(words, envVars == null ? null : environment(envVars), cwd);
            started = true;
        } catch (OsException failure) {
            Errors.builtinWarning("posix_spawn() failed: " + failure.getMessage());
            return null;
        } finally {
            if (!started) {
                plumbing.abandon();
            }
        }
        PhpArray streams = plumbing.streams();
        ChildProcessResource handle = Temporaries.hold(
                new ChildProcessResource(job, command instanceof PhpArray ? words.get(0) : command.toString()));
        for (int at = streams.first(); at >= 0; at = streams.next(at)) {
            handle.pipes.add(Counts.retain((Stream) streams.valueAt(at)));
        }
        pipes.set(streams);
        return handle;
    }

    private static List<String> words(PhpArray command) {
        if (command.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        List<String> words = new ArrayList<>();
        for (int at = command.first(); at >= 0; at = command.next(at)) {
            String word = Convert.toName(command.valueAt(at));
            if (words.isEmpty() && word.isEmpty()) {
                throw Errors.valueError("First element must contain a non-empty program name");
            }
            words.add(word);
            if (word.indexOf(0) >= 0) {
                throw Errors.valueError("Command array element " + words.size() + " contains a null byte");
            }
        }
        return words;
    }

    private static List<String> environment(PhpArray variables) {
        List<String> entries = new ArrayList<>();
        for (int at = variables.first(); at >= 0; at = variables.next(at)) {
            String value = Convert.toName(variables.valueAt(at));
            PhpString name = variables.nameAt(at);
            if (!value.isEmpty()) {
                entries.add(name == null || name.isEmpty() ? value : name + "=" + value);
            }
        }
        return entries;
    }

    @Builtin("proc_close")
    static long finish(ChildProcessResource process) {
        process.waitsOnClose = true;
        process.close();
        return process.exitCode;
    }

    @Builtin("proc_terminate")
    static boolean terminate(ChildProcessResource process, @Default("15") long signal) {
        return process.job.process().signal((int) signal);
    }

    @Builtin("proc_get_status")
    static PhpArray status(ChildProcessResource process) {
        ChildProcess child = process.job.process();
        Integer known = child.status(false);
        int status = known == null ? -1 : known;
        boolean exited = (status & 0x7f) == 0;
        PhpArray facts = new PhpArray();
        facts.put("command", PhpString.of(process.command));
        facts.put("pid", (long) child.id);
        facts.put("cached", exited);
        facts.put("running", !child.hasEnded());
        facts.put("signaled", ChildProcess.signalOf(status) != 0);
        facts.put("stopped", ChildProcess.isStopped(status));
        facts.put("exitcode", exited ? (long) (status >> 8) : -1L);
        facts.put("termsig", (long) ChildProcess.signalOf(status));
        facts.put("stopsig", ChildProcess.isStopped(status) ? (long) (status >> 8) : 0L);
        return facts;
    }

    @Override
    protected String openTypeName() {
        return "process";
    }

    @Override
    protected void onClose() {
        for (Stream pipe : pipes) {
            pipe.close();
            Counts.drop(pipe);
        }
        pipes.clear();
        if (waitsOnClose) {
            exitCode = job.await();
        } else {
            job.process().status(false);
        }
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {
        pipes.forEach(visitor);
    }
}
