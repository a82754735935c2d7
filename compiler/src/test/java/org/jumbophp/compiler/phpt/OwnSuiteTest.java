package org.jumbophp.compiler.phpt;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the project's own .phpt files. */
class OwnSuiteTest extends AbstractSuiteTest {
    private static final Path SUITE = Path.of("src/test/phpt");

    @TestFactory
    Stream<DynamicTest> optimised() throws IOException {
        return tests(SUITE, List.of(""), List.of());
    }

    @TestFactory
    Stream<DynamicTest> audited() throws IOException {
        return tests(SUITE, List.of("language"), List.of("jumbo.audit=1"));
    }

    @TestFactory
    Stream<DynamicTest> unoptimised() throws IOException {
        return tests(SUITE, List.of("language"), List.of("jumbo.optimize=0"));
    }

    @Override
    void check(PhptRunner runner, String name, String difference) {
        assertTrue(difference.isEmpty(), name + difference);
    }
}
