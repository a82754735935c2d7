package org.jumbophp.runtime.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.memory.CountAudit;
import org.jumbophp.runtime.memory.MemoryLimit;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Variable;

/**
 * Runs a request through its stages: request startup, the script, then shutdown functions, destructors, output and each
 * extension's shutdown. A failure in one stage is reported as PHP reports it, and the later stages still run.
 */
public final class Lifecycle {
    private static final int STAGES = 7;

    private final Request request;

    private Lifecycle(Request request) {
        this.request = request;
    }

    /** Runs on the calling thread, which should be a PhpThread, and returns the exit status. */
    public static int run(Request request, Runnable script) {
        Request outer = Request.bind(request);
        try {
            begin(request, script);
            return end(request);
        } finally {
            Request.bind(outer);
        }
    }

    /** The first half of {@link #run}, for a request that stays open between calls. It must be the current one. */
    public static void begin(Request request, Runnable script) {
        request.begin();
        new Lifecycle(request).guard(0, script);
    }

    /** The second half, which returns the exit status. */
    public static int end(Request request) {
        try {
            Lifecycle lifecycle = new Lifecycle(request);
            for (int stage = 1; stage < STAGES; stage++) {
                lifecycle.guard(stage, null);
            }
            Inclusion.saveCompiledCode();
            return request.executor.exitStatus;
        } finally {
            request.end();
        }
    }

    private void runStage(int stage, @Nullable Runnable script) {
        switch (stage) {
            case 0 -> start(script);
            case 1 -> runShutdownFunctions();
            case 2 -> runDestructors();
            case 3 -> request.output.endAll();
            case 4 -> runAll(request.executor.completions);
            case 5 -> stop();
            default -> request.output.flush();
        }
    }

    private void guard(int stage, @Nullable Runnable script) {
        try {
            try {
                runStage(stage, script);
            } catch (PhpException uncaught) {
                request.executor.errorHandlers.uncaught(uncaught);
            } catch (StackOverflowError | OutOfMemoryError exhausted) {
                throw MemoryLimit.exhausted(256 * 1024);
            } catch (Exit | FatalError ending) {
                throw ending;
            } catch (RuntimeException | LinkageError fault) {
                throw Errors.internal(fault);
            }
        } catch (Exit | FatalError ended) {
            request.executor.abandonStack();
            if (request.core.timedOut && stage == 0) {
                request.core.limitTime(request, request.core.number("max_execution_time"));
            }
        }
    }

    private void start(Runnable script) {

        Builtins.requestStartup(request);
        request.sapi.populate(request);
        request.executor.keepInputs();
        boolean audits = request.core.flag("jumbo.audit");
        if (audits) {
            request.executor.cycles.startTracking();
        }
        runAll(request.executor.preparations);
        script.run();
        request.executor.root.releaseHeld();
        if (audits) {
            CountAudit.run(request);
        }
    }

    private static void runAll(List<Runnable> actions) {
        for (int i = 0; i < actions.size(); i++) {
            actions.get(i).run();
        }
    }

    private void runShutdownFunctions() {
        List<Runnable> functions = request.executor.shutdownFunctions;
        for (int i = 0; i < functions.size(); i++) {
            try {
                functions.get(i).run();
            } catch (PhpException uncaught) {
                request.executor.errorHandlers.uncaught(uncaught);
            }
        }
    }

    /** Globals that alone hold their object go first, newest first; then every other object, oldest first. */
    private void runDestructors() {
        request.executor.destructors.shuttingDown = true;
        boolean releasedAny = !request.objects.destructorsDisabled;
        while (releasedAny) {
            releasedAny = false;
            List<Variable> globals = request.executor.globals.variables();
            for (int i = globals.size() - 1; i >= 0; i--) {
                if (globals.get(i).value instanceof PhpObject object && object.count == 1) {
                    globals.get(i).unset();
                    releasedAny = true;
                }
            }
        }
        request.objects.destructAll();
    }

    private void stop() {
        request.objects.destructorsDisabled = true;
        try {
            request.objects.closeResources();
        } finally {
            Builtins.requestShutdown(request);
            for (Runnable cleanup : request.executor.cleanups) {
                cleanup.run();
            }
        }
    }
}
