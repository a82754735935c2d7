package org.jumbophp.runtime.ext.hash;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Anderson and Biham's Tiger, with three or four passes. */
final class Tiger extends BlockHasher {
    private static final long[] BOXES = makeBoxes();

    private final int size;
    private final int passes;

    Tiger(int size, int passes) {
        super(64, initialState());
        this.size = size;
        this.passes = passes;
    }

    private static long[] initialState() {
        return new long[] {0x0123456789ABCDEFL, 0xFEDCBA9876543210L, 0xF096A5B4C3B2E187L};
    }

    /** The paper defines the boxes by this shuffle, which the hash itself drives. */
    private static long[] makeBoxes() {
        byte[] seed =
                "Tiger - A Fast New Hash Function, by Ross Anderson and Eli Biham".getBytes(StandardCharsets.US_ASCII);
        long[] boxes = new long[1024];
        for (int i = 0; i < boxes.length; i++) {
            boxes[i] = (i & 0xFF) * 0x0101010101010101L;
        }
        long[] state = initialState();
        for (int step = 0; step < 5 * boxes.length; step++) {
            if (step % 3 == 0) {
                compress(boxes, state, seed, 0, 3);
            }
            int box = step % 4 * 256;
            int entry = box + step / 4 % 256;
            for (int shift = 0; shift < Long.SIZE; shift += 8) {
                int other = box + (int) (state[step % 3] >>> shift & 0xFF);
                long difference = (boxes[entry] ^ boxes[other]) & 0xFFL << shift;
                boxes[entry] ^= difference;
                boxes[other] ^= difference;
            }
        }
        return boxes;
    }

    @Override
    void compress(byte[] block, int at) {
        compress(BOXES, state, block, at, passes);
    }

    private static void compress(long[] boxes, long[] state, byte[] block, int at, int passes) {
        long[] x = new long[8];
        for (int i = 0; i < x.length; i++) {
            x[i] = Words.read64(block, at + 8 * i);
        }
        long a = state[0];
        long b = state[1];
        long c = state[2];
        for (int pass = 0; pass < passes; pass++) {
            for (long word : x) {
                c ^= word;
                long next = a
                        - (boxes[(int) c & 0xFF]
                                ^ boxes[256 + ((int) (c >> 16) & 0xFF)]
                                ^ boxes[512 + ((int) (c >> 32) & 0xFF)]
                                ^ boxes[768 + ((int) (c >> 48) & 0xFF)]);
                b += boxes[768 + ((int) (c >> 8) & 0xFF)]
                        ^ boxes[512 + ((int) (c >> 24) & 0xFF)]
                        ^ boxes[256 + ((int) (c >> 40) & 0xFF)]
                        ^ boxes[(int) (c >>> 56)];
                a = b * Math.min(5 + 2 * pass, 9);
                b = c;
                c = next;
            }
            schedule(x);
        }
        state[0] ^= a;
        state[1] = b - state[1];
        state[2] += c;
    }

    private static void schedule(long[] x) {
        x[0] -= x[7] ^ 0xA5A5A5A5A5A5A5A5L;
        x[1] ^= x[0];
        x[2] += x[1];
        x[3] -= x[2] ^ ~x[1] << 19;
        x[4] ^= x[3];
        x[5] += x[4];
        x[6] -= x[5] ^ ~x[4] >>> 23;
        x[7] ^= x[6];
        x[0] += x[7];
        x[1] -= x[0] ^ ~x[7] << 19;
        x[2] ^= x[1];
        x[3] += x[2];
        x[4] -= x[3] ^ ~x[2] >>> 23;
        x[5] ^= x[4];
        x[6] += x[5];
        x[7] -= x[6] ^ 0x0123456789ABCDEFL;
    }

    @Override
    public byte[] finish() {
        pad(Words.littleEndian(8, total * 8));
        return Arrays.copyOf(Words.littleEndian(8, state), size);
    }
}
