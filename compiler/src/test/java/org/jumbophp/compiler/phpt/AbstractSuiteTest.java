package org.jumbophp.compiler.phpt;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;

/** Turns folders of .phpt files into JUnit tests, which run in parallel while JUnit collects them in order. */
abstract class AbstractSuiteTest {
    private static final List<PhptRunner> RUNNERS = new ArrayList<>();

    /** Receives a test's name and its difference from what it expects, which is empty for a pass. */
    abstract void check(PhptRunner runner, String name, String difference) throws Exception;

    Stream<DynamicTest> tests(Path suite, List<String> folders, List<String> settings) throws IOException {
        PhptRunner runner = new PhptRunner(suite, settings);
        RUNNERS.add(runner);
        Map<String, Future<String>> results = new TreeMap<>();
        for (String folder : folders) {
            results.putAll(runner.start(folder, name -> true));
        }
        return results.entrySet().stream()
                .map(test -> DynamicTest.dynamicTest(
                        test.getKey(),
                        () -> check(runner, test.getKey(), test.getValue().get())));
    }

    @AfterAll
    static void close() throws IOException {
        for (PhptRunner runner : RUNNERS) {
            runner.close();
        }
        RUNNERS.clear();
    }
}
