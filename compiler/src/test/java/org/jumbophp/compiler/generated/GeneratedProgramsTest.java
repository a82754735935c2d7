package org.jumbophp.compiler.generated;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;

/** Generated programs print the same with the optimiser on, with it off and under the count audit. */
class GeneratedProgramsTest {
    private static final int PROGRAMS = 100;

    @Test
    void everyModeAgrees() {
        for (int seed = 0; seed < PROGRAMS; seed++) {
            String program = ProgramGenerator.generate(seed);
            String expected = Engine.UNOPTIMISED.run(program);
            assertFalse(
                    expected.contains("Jumbo failed with") || expected.contains("Parse error"),
                    "Seed " + seed + ": " + expected);
            assertEquals(expected, Engine.OPTIMISED.run(program), "Seed " + seed);
            assertEquals(expected, Engine.AUDITED.run(program), "Seed " + seed);
        }
    }

    @Test
    void shrinkingKeepsOnlyWhatMatters() {
        String program = "echo 1;\nif ($a) {\necho 2;\necho 3;\n}\n";
        assertEquals("echo 3;\n", Shrinker.shrink(program, candidate -> candidate.contains("echo 3")));
    }
}
