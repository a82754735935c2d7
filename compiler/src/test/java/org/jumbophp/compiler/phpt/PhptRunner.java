package org.jumbophp.compiler.phpt;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Runs tests in parallel in a scratch copy of their suite, since they write beside themselves. */
final class PhptRunner implements AutoCloseable {

    private final Path suite;
    private final Path scratch;
    private final List<String> settings;
    private final ExecutorService pool =
            Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());

    PhptRunner(Path suite, List<String> extraSettings) throws IOException {
        this.suite = suite.toRealPath();
        settings = extraSettings;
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
        return new PhptExecution(test, settings).difference().replace(scratch + "/", "");
    }

    @Override
    public void close() throws IOException {
        pool.shutdownNow();
        try (Stream<Path> all = Files.walk(scratch)) {
            all.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        }
    }
}
