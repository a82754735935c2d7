package org.jumbophp.compiler.phpt;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Runs the database drivers against real databases. The servers are those that {@code .ci/databases} starts. */
class DatabaseSuiteTest extends AbstractSuiteTest {
    private static final Path SUITE = Path.of("src/test/databases");

    @TestFactory
    Stream<DynamicTest> sqlite() throws IOException {
        return tests(SUITE, List.of("sqlite.phpt"), List.of());
    }

    @TestFactory
    @EnabledIfEnvironmentVariable(named = "JUMBO_TEST_POSTGRES", matches = ".+")
    Stream<DynamicTest> postgresql() throws IOException {
        return tests(SUITE, List.of("postgresql.phpt"), List.of());
    }

    @TestFactory
    @EnabledIfEnvironmentVariable(named = "JUMBO_TEST_MYSQL", matches = ".+")
    Stream<DynamicTest> mysql() throws IOException {
        return tests(SUITE, List.of("mysql_pdo.phpt", "mysql_mysqli.phpt"), List.of());
    }

    @Override
    void check(PhptRunner runner, String name, String difference) {
        assertTrue(difference.isEmpty(), name + difference);
    }
}
