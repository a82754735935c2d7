package org.jumbophp.compiler.phpt;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jumbophp.runtime.engine.PhpThread;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.sapi.cli.PhpCommand;
import org.jumbophp.runtime.sapi.cli.Terminal;

/** Runs one test in a request of its own. Its script is written beside it, and removed afterwards. */
final class PhptExecution {
    private static final List<String> SETTINGS = List.of(
            "error_reporting=E_ALL",
            "display_errors=1",
            "log_errors=0",
            "html_errors=0",
            "fatal_error_backtraces=0",
            "date.timezone=UTC",
            "docref_ext=.html");
    private static final Duration TIME_LIMIT = Duration.ofSeconds(Integer.getInteger("phpt.seconds", 60));
    private static final int MAX_OUTPUT = 1 << 24;

    private final PhptFile test;
    private final List<String> settings;

    PhptExecution(PhptFile test, List<String> extraSettings) {
        this.test = test;
        settings = Stream.of(SETTINGS, extraSettings, test.assignments("INI"))
                .flatMap(List::stream)
                .toList();
    }

    /** Why the test asks to be skipped, or nothing. */
    String skipReason() throws IOException, InterruptedException {
        String output = test.sections().containsKey("SKIPIF") ? execute("SKIPIF", ".skip.php") : "";
        return output.regionMatches(true, 0, "skip", 0, "skip".length()) ? output : "";
    }

    /** How the output differs from what the test expects, or nothing. */
    String difference() throws IOException, InterruptedException {
        String output = execute("FILE", ".php");
        if (test.sections().containsKey("CLEAN")) {
            execute("CLEAN", ".clean.php");
        }
        Expectation expectation = new Expectation(test);
        return expectation.accepts(output) ? "" : expectation.difference(output);
    }

    private String execute(String section, String extension) throws IOException, InterruptedException {
        Path usual = Path.of(test.path().toString().replaceFirst("\\.phpt$", extension));
        Path script = Files.exists(usual) ? Files.createTempFile(usual.getParent(), "phpt", extension) : usual;
        Files.writeString(script, test.section(section), StandardCharsets.ISO_8859_1);
        List<String> command = new ArrayList<>();
        settings.forEach(setting -> command.addAll(List.of("-d", setting)));
        command.addAll(List.of("-f", BytePaths.fromPath(script), "--"));
        command.addAll(test.arguments());
        Map<String, String> environment = new LinkedHashMap<>(System.getenv());
        test.assignments("ENV").forEach(line -> environment.put(line.split("=", 2)[0], line.split("=", 2)[1]));
        ByteArrayOutputStream output = new CappedOutput();
        InputStream input = new ByteArrayInputStream(test.section("STDIN").getBytes(StandardCharsets.ISO_8859_1));
        Terminal terminal = new Terminal(input, output, output, environment, BytePaths.fromPath(script.getParent()));
        PhpThread thread = new PhpThread(
                () -> new PhpCommand().execute(terminal, command),
                test.path().getFileName().toString());
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler(
                (failed, fault) -> fault.printStackTrace(new PrintStream(output, true, StandardCharsets.UTF_8)));
        thread.start();
        thread.join(TIME_LIMIT.toMillis());
        Files.deleteIfExists(script);
        if (thread.isAlive()) {
            thread.abandonRequest();
            return "(timed out)";
        }
        return Expectation.tidy(output.toString(StandardCharsets.ISO_8859_1));
    }

    private static final class CappedOutput extends ByteArrayOutputStream {
        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            super.write(bytes, from, size() < MAX_OUTPUT ? length : 0);
        }
    }
}
