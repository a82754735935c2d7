package org.jumbophp.runtime.sapi.cli;

import java.util.List;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.PhpThread;

/** Runs a command as the whole of the process, on a stack that PHP can recurse on. */
public abstract class Launch implements Runnable {
    private String[] decodedArguments = {};

    /** Returns the exit status. Arguments hold one byte per char. */
    protected abstract int execute(Terminal terminal, List<String> arguments);

    public final void start(String[] arguments) {
        decodedArguments = arguments.clone();
        new PhpThread(this, "main").start();
    }

    @Override
    public final void run() {
        int status = execute(Terminal.ofProcess(), ProcessText.arguments(decodedArguments));
        Builtins.moduleShutdown();
        System.exit(status);
    }
}
