package org.jumbophp.compiler.phpt;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Runs folders of {@code ../shared}, such as {@code -Dphpt=phpt/ext/json,cases}, with any {@code -Dphpt.settings=a=1,b=2}.
 * Only the tests in {@code known-failures.txt} may fail.
 */
@EnabledIfSystemProperty(named = "phpt", matches = ".+")
class SharedSuiteTest extends AbstractSuiteTest {
    private final Set<String> knownFailures = new HashSet<>();

    @TestFactory
    Stream<DynamicTest> conformance() throws IOException {
        knownFailures.addAll(Files.readAllLines(Path.of("src/test/known-failures.txt")));
        return tests(Path.of("../../shared"), listed("phpt"), listed("phpt.settings"));
    }

    private static List<String> listed(String property) {
        return Stream.of(System.getProperty(property, "").split(","))
                .filter(item -> !item.isEmpty())
                .toList();
    }

    @Override
    void check(PhptRunner runner, String name, String difference) throws Exception {
        if (knownFailures.contains(name)) {
            if (difference.isEmpty()) {
                System.out.println("Passes now, so remove it from known-failures.txt: " + name);
            }
        } else if (!difference.isEmpty()) {
            // Some tests share a scratch file or a port with a neighbour, so a failure counts when it repeats.
            assertTrue(runner.start(name, any -> true).get(name).get().isEmpty(), name + difference);
        }
    }
}
