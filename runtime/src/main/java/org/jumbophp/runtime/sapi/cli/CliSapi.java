package org.jumbophp.runtime.sapi.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Sapi;
import org.jumbophp.runtime.engine.SymbolTable;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/**
 * The command line as a request sees it.
 *
 * @param script the path as the user gave it, or empty for code from an option or from standard input
 */
record CliSapi(Terminal terminal, String script, List<String> arguments) implements Sapi {
    static final String STANDARD_INPUT = "Standard input code";

    @Override
    public String name() {
        return "cli";
    }

    @Override
    public OutputStream output() {
        return terminal.output();
    }

    @Override
    public void writeChecked(byte[] bytes, int from, int count) throws IOException {
        if (terminal.output() instanceof StandardOutput standard) {
            standard.writeChecked(bytes, from, count);
        } else {
            terminal.output().write(bytes, from, count);
        }
    }

    @Override
    public OutputStream errorOutput() {
        return terminal.errors();
    }

    @Override
    public InputStream input() {
        return terminal.input();
    }

    @Override
    public Map<String, String> environment() {
        return terminal.environment();
    }

    @Override
    public String workingDirectory() {
        return terminal.directory();
    }

    @Override
    public String binary() {
        return PhpBinary.path();
    }

    @Override
    public void populate(Request request) {
        PhpString self = PhpString.of(script.isEmpty() ? STANDARD_INPUT : script);
        PhpArray argv = PhpArray.of(self);
        for (String argument : arguments) {
            argv.append(PhpString.of(argument));
        }
        PhpArray environment = new PhpArray();
        for (Map.Entry<String, String> entry : environment().entrySet()) {
            environment.put(entry.getKey(), PhpString.of(entry.getValue()));
        }
        PhpArray server = environment.copy();
        Instant now = Instant.now();
        server.put("PHP_SELF", self);
        server.put("SCRIPT_NAME", self);
        server.put("SCRIPT_FILENAME", PhpString.of(script));
        server.put("PATH_TRANSLATED", PhpString.of(script));
        server.put("DOCUMENT_ROOT", PhpString.EMPTY);
        server.put("REQUEST_TIME_FLOAT", now.getEpochSecond() + TimeUnit.NANOSECONDS.toMicros(now.getNano()) * 1e-6);
        server.put("REQUEST_TIME", now.getEpochSecond());
        server.put("argv", argv);
        server.put("argc", (long) argv.size());

        SymbolTable globals = request.executor.globals;
        globals.variable("argv").assign(argv);
        globals.variable("argc").assign((long) argv.size());
        for (String name : List.of("_GET", "_POST", "_COOKIE", "_FILES")) {
            globals.variable(name).assign(PhpArray.EMPTY);
        }
        globals.variable("_SERVER").assign(server);
        globals.offer("_ENV", request.core.string("variables_order").contains("E") ? environment : PhpArray.EMPTY);
        globals.offer("_REQUEST", PhpArray.EMPTY);
    }

    @Override
    public boolean ownsStandardStreams() {
        return terminal.output() instanceof StandardOutput;
    }
}
