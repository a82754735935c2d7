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
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jumbophp.runtime.engine.PhpThread;
import org.jumbophp.runtime.sapi.cli.PhpCommand;
import org.jumbophp.runtime.sapi.cli.Terminal;

/** Runs tests in parallel in a scratch copy of their suite, since they write beside themselves. */
final class PhptRunner implements AutoCloseable {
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

    private final Path suite;
    private final Path scratch;
    private final List<String> settings;
    private final ExecutorService pool =
            Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());

    PhptRunner(Path suite, List<String> extraSettings) throws IOException {
        this.suite = suite.toRealPath();
        settings = Stream.concat(SETTINGS.stream(), extraSettings.stream()).toList();
        scratch = Files.createTempDirectory("phpt");
        try (Stream<Path> all = Files.walk(this.suite)) {
            for (Path original : all.filter(
                            file -> !Files.isDirectory(file) && !file.toString().endsWith(".phpt"))
                    .toList()) {
                copy(original);
            }
        }
    }

    private Path copy(Path original) throws IOException {
        Path copy = scratch.resolve(suite.relativize(original));
        Files.createDirectories(copy.getParent());
        return Files.write(copy, Files.readAllBytes(original));
    }

    /** Starts the tests under a folder whose names pass a filter. Each gives its difference from what it expects, or an empty string. */
    Map<String, Future<String>> start(String folder, Predicate<String> filter) throws IOException {
        Map<String, Future<String>> results = new TreeMap<>();
        try (Stream<Path> all = Files.walk(suite.resolve(folder))) {
            for (Path test : all.filter(file -> file.toString().endsWith(".phpt"))
                    .sorted()
                    .toList()) {
                String name = suite.relativize(test).toString();
                if (filter.test(name)) {
                    Path copy = copy(test);
                    results.put(name, pool.submit(() -> check(PhptFile.read(copy))));
                }
            }
        }
        return results;
    }

    private String check(PhptFile test) throws IOException, InterruptedException {
        String output = execute(test, "FILE", ".php");
        if (test.sections().containsKey("CLEAN")) {
            execute(test, "CLEAN", ".clean.php");
        }
        Expectation expectation = new Expectation(test);
        return expectation.accepts(output) ? "" : expectation.difference(output).replace(scratch + "/", "");
    }

    private String execute(PhptFile test, String section, String extension) throws IOException, InterruptedException {
        Path script = Path.of(test.path().toString().replaceFirst("\\.phpt$", extension));
        Files.writeString(script, test.section(section), StandardCharsets.ISO_8859_1);
        List<String> command = new ArrayList<>();
        Stream.concat(settings.stream(), test.assignments("INI").stream())
                .forEach(setting -> command.addAll(List.of("-d", setting)));
        command.addAll(List.of("-f", script.toString(), "--"));
        command.addAll(test.arguments());
        Map<String, String> environment = new LinkedHashMap<>(System.getenv());
        test.assignments("ENV").forEach(line -> environment.put(line.split("=", 2)[0], line.split("=", 2)[1]));

        ByteArrayOutputStream output = new CappedOutput();
        InputStream input = new ByteArrayInputStream(test.section("STDIN").getBytes(StandardCharsets.ISO_8859_1));
        Terminal terminal = new Terminal(
                input, output, output, environment, script.getParent().toString());
        PhpThread thread = new PhpThread(
                () -> new PhpCommand().execute(terminal, command),
                test.path().getFileName().toString());
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((failed, fault) -> fault.printStackTrace(new PrintStream(output)));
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

    @Override
    public void close() throws IOException {
        pool.shutdownNow();
        try (Stream<Path> all = Files.walk(scratch)) {
            all.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        }
    }
}
