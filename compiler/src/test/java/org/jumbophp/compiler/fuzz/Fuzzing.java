package org.jumbophp.compiler.fuzz;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Jazzer's way in. It runs only when named, since its agent would instrument every other test in the JVM. */
class Fuzzing {
    private static final FuzzTarget TARGET =
            FuzzTarget.valueOf(System.getProperty("fuzz", "source").toUpperCase(Locale.ROOT));

    static Stream<byte[]> seeds() {
        return TARGET.seeds();
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "10m")
    void noInputIsAFault(byte[] input) {
        TARGET.feed(input);
    }
}
