package org.jumbophp.runtime.ext.hash;

/** Collet's XXH64. */
final class XxHash64 extends BlockHasher {
    static final long PRIME_1 = 0x9E3779B185EBCA87L;
    static final long PRIME_2 = 0xC2B2AE3D27D4EB4FL;
    static final long PRIME_3 = 0x165667B19E3779F9L;
    static final long PRIME_4 = 0x85EBCA77C2B2AE63L;
    static final long PRIME_5 = 0x27D4EB2F165667C5L;

    XxHash64(long seed) {
        super(32, seed + PRIME_1 + PRIME_2, seed + PRIME_2, seed, seed - PRIME_1);
    }

    private static long round(long lane, long input) {
        return Long.rotateLeft(lane + input * PRIME_2, 31) * PRIME_1;
    }

    static long avalanche(long value) {
        long hash = (value ^ value >>> 33) * PRIME_2;
        hash = (hash ^ hash >>> 29) * PRIME_3;
        return hash ^ hash >>> 32;
    }

    @Override
    void compress(byte[] block, int at) {
        for (int lane = 0; lane < 4; lane++) {
            state[lane] = round(state[lane], Words.read64(block, at + 8 * lane));
        }
    }

    @Override
    public byte[] finish() {
        long hash = state[2] + PRIME_5;
        if (total >= buffer.length) {
            hash = Long.rotateLeft(state[0], 1)
                    + Long.rotateLeft(state[1], 7)
                    + Long.rotateLeft(state[2], 12)
                    + Long.rotateLeft(state[3], 18);
            for (long lane : state) {
                hash = (hash ^ round(0, lane)) * PRIME_1 + PRIME_4;
            }
        }
        hash += total;
        int at = 0;
        for (; at + 8 <= buffered; at += 8) {
            hash = Long.rotateLeft(hash ^ round(0, Words.read64(buffer, at)), 27) * PRIME_1 + PRIME_4;
        }
        for (; at + 4 <= buffered; at += 4) {
            hash = Long.rotateLeft(hash ^ Words.readUnsigned32(buffer, at) * PRIME_1, 23) * PRIME_2 + PRIME_3;
        }
        for (; at < buffered; at++) {
            hash = Long.rotateLeft(hash ^ (buffer[at] & 0xFF) * PRIME_5, 11) * PRIME_1;
        }
        return Words.bigEndian(8, avalanche(hash));
    }
}
