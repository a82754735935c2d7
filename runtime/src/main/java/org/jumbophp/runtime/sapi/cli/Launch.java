package org.jumbophp.runtime.sapi.cli;

import java.util.List;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.PhpThread;

/** Runs a command as the whole of the process, on a stack that PHP can recurse on. */
public abstract class Launch implements Runnable {
    private String[] decodedArguments = {};

    /** Returns the exit status. Arguments hold one byte per char. */
    protected abstract int execute(Terminal terminal, List<String> arguments);

    protected boolean carriesExtensions() {
        return false;
    }

    public final void start(String[] arguments) {
        decodedArguments = arguments.clone();
        new PhpThread(this, "main").start();
    }

    @Override
    public final void run() {
        // Searching takes longer than a small script does, so it waits for a sign that there is something to find.
        if (carriesExtensions() || System.getProperty("java.class.path").indexOf(java.io.File.pathSeparatorChar) >= 0) {
            Builtins.discover(Launch.class.getClassLoader());
        }
        int status = execute(Terminal.ofProcess(), ProcessText.arguments(decodedArguments));
        Builtins.moduleShutdown();
        System.exit(status);
    }
}
