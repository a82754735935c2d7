package org.jumbophp.runtime.ext.hash;

/** Appleby's MurmurHash3, in its three forms. */
final class Murmur {
    private Murmur() {}

    private static int avalanche(int value) {
        int hash = (value ^ value >>> 16) * 0x85EBCA6B;
        hash = (hash ^ hash >>> 13) * 0xC2B2AE35;
        return hash ^ hash >>> 16;
    }

    /** Adds the other lanes to the first, and then the first to the others. */
    private static void spread(long[] lanes) {
        for (int i = 1; i < lanes.length; i++) {
            lanes[0] += lanes[i];
        }
        for (int i = 1; i < lanes.length; i++) {
            lanes[i] += lanes[0];
        }
    }

    /** 32 bits. */
    static final class Small extends BlockHasher {
        Small(long seed) {
            super(4, seed);
        }

        private static int scramble(byte[] block, int at) {
            return Integer.rotateLeft(Words.read32(block, at) * 0xCC9E2D51, 15) * 0x1B873593;
        }

        @Override
        void compress(byte[] block, int at) {
            state[0] = Integer.rotateLeft((int) state[0] ^ scramble(block, at), 13) * 5L + 0xE6546B64L;
        }

        @Override
        public byte[] finish() {
            return Words.bigEndian(4, avalanche((int) (state[0] ^ total) ^ scramble(tail(), 0)));
        }
    }

    /** 128 bits, in four lanes. */
    static final class Narrow extends BlockHasher {
        private static final int[] FACTORS = {0x239B961B, 0xAB0E9789, 0x38B34AE5, 0xA1E38B93};
        private static final int[] TERMS = {0x561CCD1B, 0x0BCAA747, 0x96CD1C35, 0x32AC3B17};

        Narrow(long seed) {
            super(16, seed, seed, seed, seed);
        }

        private int absorb(int lane, byte[] block, int at) {
            return (int) state[lane]
                    ^ Integer.rotateLeft(Words.read32(block, at + 4 * lane) * FACTORS[lane], 15 + lane)
                            * FACTORS[(lane + 1) % 4];
        }

        @Override
        void compress(byte[] block, int at) {
            for (int lane = 0; lane < 4; lane++) {
                state[lane] = (Integer.rotateLeft(absorb(lane, block, at), 19 - 2 * lane) + state[(lane + 1) % 4]) * 5
                        + TERMS[lane];
            }
        }

        @Override
        public byte[] finish() {
            for (int lane = 0; lane < 4; lane++) {
                state[lane] = absorb(lane, tail(), 0) ^ total;
            }
            spread(state);
            for (int lane = 0; lane < 4; lane++) {
                state[lane] = avalanche((int) state[lane]);
            }
            spread(state);
            return Words.bigEndian(4, state);
        }
    }

    /** 128 bits, in two lanes. */
    static final class Wide extends BlockHasher {
        private static final long[] FACTORS = {0x87C37B91114253D5L, 0x4CF5AD432745937FL};

        Wide(long seed) {
            super(16, seed & 0xFFFF_FFFFL, seed & 0xFFFF_FFFFL);
        }

        private long absorb(int lane, byte[] block, int at) {
            return state[lane]
                    ^ Long.rotateLeft(Words.read64(block, at + 8 * lane) * FACTORS[lane], 31 + 2 * lane)
                            * FACTORS[1 - lane];
        }

        @Override
        void compress(byte[] block, int at) {
            state[0] = (Long.rotateLeft(absorb(0, block, at), 27) + state[1]) * 5 + 0x52DCE729;
            state[1] = (Long.rotateLeft(absorb(1, block, at), 31) + state[0]) * 5 + 0x38495AB5;
        }

        @Override
        public byte[] finish() {
            for (int lane = 0; lane < 2; lane++) {
                state[lane] = absorb(lane, tail(), 0) ^ total;
            }
            spread(state);
            for (int lane = 0; lane < 2; lane++) {
                long hash = (state[lane] ^ state[lane] >>> 33) * 0xFF51AFD7ED558CCDL;
                hash = (hash ^ hash >>> 33) * 0xC4CEB9FE1A85EC53L;
                state[lane] = hash ^ hash >>> 33;
            }
            spread(state);
            return Words.bigEndian(8, state);
        }
    }
}
