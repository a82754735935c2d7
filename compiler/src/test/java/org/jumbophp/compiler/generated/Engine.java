package org.jumbophp.compiler.generated;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jumbophp.runtime.sapi.cli.PhpCommand;
import org.jumbophp.runtime.sapi.cli.Terminal;

/** A way to run the prelude and a program, which it reads from standard input. */
interface Engine {
    List<String> SETTINGS = List.of(
            "-n",
            "-d",
            "display_errors=1",
            "-d",
            "log_errors=0",
            "-d",
            "fatal_error_backtraces=0",
            "-d",
            "max_execution_time=60");
    Engine OPTIMISED = jumbo("jumbo.optimize=1");
    Engine UNOPTIMISED = jumbo("jumbo.optimize=0");
    Engine AUDITED = jumbo("jumbo.audit=1");

    /** What the program prints, then its exit status. */
    String run(String program);

    /** Runs in this JVM, on the calling thread. */
    static Engine jumbo(String setting) {
        List<String> arguments =
                Stream.concat(SETTINGS.stream(), Stream.of("-d", setting)).toList();
        return program -> {
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            InputStream input =
                    new ByteArrayInputStream((Grammar.PRELUDE + program).getBytes(StandardCharsets.ISO_8859_1));
            int status = new PhpCommand().execute(new Terminal(input, output, output, Map.of(), "/"), arguments);
            return output.toString(StandardCharsets.ISO_8859_1) + "\nexit " + status;
        };
    }
}
