package org.jumbophp.compiler.fuzz;

import static org.junit.jupiter.api.Assertions.assertAll;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each fuzz target takes its seeds, and seeded splices of them, with no fault. */
class MutatedInputsTest {
    private static final int MUTANTS = 300;
    private static final int MAX_SPLICE = 8;

    @ParameterizedTest
    @EnumSource
    void noInputIsAFault(FuzzTarget target) {
        List<byte[]> seeds = target.seeds().toList();
        List<byte[]> inputs = new ArrayList<>(seeds);
        Random random = new Random(1);
        for (int i = 0; i < MUTANTS; i++) {
            inputs.add(splice(seeds.get(i % seeds.size()), seeds.get(random.nextInt(seeds.size())), random));
        }
        assertAll(inputs.stream().<Executable>map(input -> () -> target.feed(input)));
    }

    private static byte[] splice(byte[] host, byte[] donor, Random random) {
        int cut = random.nextInt(host.length);
        int resume = Math.min(host.length, cut + random.nextInt(MAX_SPLICE));
        int from = random.nextInt(donor.length);
        ByteArrayOutputStream spliced = new ByteArrayOutputStream();
        spliced.write(host, 0, cut);
        spliced.write(donor, from, Math.min(donor.length - from, random.nextInt(MAX_SPLICE)));
        spliced.write(host, resume, host.length - resume);
        return spliced.toByteArray();
    }
}
