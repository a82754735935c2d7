package org.jumbophp.compiler.generated;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jumbophp.runtime.engine.PhpThread;

/** {@code PHP FIRST_SEED COUNT}: runs generated programs on PHP and on Jumbo, and prints each one that differs, shrunk. */
public final class CompareWithPhp {
    /** The first two share their compiled code, provided that they run one after the other. */
    private static final List<Map.Entry<String, Engine>> ENGINES = List.of(
            Map.entry("optimised", Engine.OPTIMISED),
            Map.entry("under audit", Engine.AUDITED),
            Map.entry("unoptimised", Engine.UNOPTIMISED));

    private static final int CONTEXT = 160;

    private CompareWithPhp() {}

    public static void main(String[] arguments) throws IOException {
        Engine php = new ForkingPhp(arguments[0]);
        long first = Long.parseLong(arguments[1]);
        long count = Long.parseLong(arguments[2]);
        new PhpThread(() -> System.exit(compareAll(php, first, count) ? 0 : 1), "main").start();
    }

    private static boolean compareAll(Engine php, long first, long count) {
        long inARow = 0;
        for (long done = 1; done <= count; done++) {
            inARow = agrees(php, first + done - 1) ? inARow + 1 : 0;
            if (done % 100 == 0 || done == count) {
                System.out.println(done + " programs, the last " + inARow + " with no difference");
            }
        }
        return inARow == count;
    }

    private static boolean agrees(Engine php, long seed) {
        String program = ProgramGenerator.generate(seed);
        String expected = php.run(program);
        for (Map.Entry<String, Engine> named : ENGINES) {
            Engine jumbo = named.getValue();
            if (!jumbo.run(program).equals(expected)) {
                String small = Shrinker.shrink(program, candidate -> {
                    String output = php.run(candidate);
                    return !isBroken(output, expected) && !jumbo.run(candidate).equals(output);
                });
                System.out.println("Seed " + seed + " differs, " + named.getKey() + ":\n" + small
                        + difference(php.run(small), jumbo.run(small)));
                return false;
            }
        }
        return true;
    }

    private static String difference(String expected, String actual) {
        int from = Math.max(0, Arrays.mismatch(expected.toCharArray(), actual.toCharArray()) - CONTEXT / 2);
        return "PHP:   " + excerpt(expected, from) + "\nJumbo: " + excerpt(actual, from);
    }

    private static String excerpt(String output, int from) {
        return output.substring(from, Math.min(output.length(), from + 2 * CONTEXT))
                .replace("\n", "\\n");
    }

    /** A cut that loses a variable or a function tends to drift to some other difference. */
    private static boolean isBroken(String output, String original) {
        return output.contains("Parse error")
                || output.split("ndefined [vf]", -1).length > original.split("ndefined [vf]", -1).length;
    }
}
