package org.jumbophp.runtime.ext.hash;

/** Collet's XXH32. */
final class XxHash32 extends BlockHasher {
    static final int PRIME_1 = 0x9E3779B1;
    static final int PRIME_2 = 0x85EBCA77;
    static final int PRIME_3 = 0xC2B2AE3D;
    private static final int PRIME_4 = 0x27D4EB2F;
    private static final int PRIME_5 = 0x165667B1;
    private static final int[] ROTATIONS = {1, 7, 12, 18};

    XxHash32(long seed) {
        super(16, seed + PRIME_1 + PRIME_2, seed + PRIME_2, seed, seed - PRIME_1);
    }

    @Override
    void compress(byte[] block, int at) {
        for (int lane = 0; lane < 4; lane++) {
            state[lane] =
                    (long) Integer.rotateLeft((int) state[lane] + Words.read32(block, at + 4 * lane) * PRIME_2, 13)
                            * PRIME_1;
        }
    }

    @Override
    public byte[] finish() {
        int hash = (int) (total < buffer.length ? total + state[2] + PRIME_5 : total);
        for (int lane = 0; lane < 4 && total >= buffer.length; lane++) {
            hash += Integer.rotateLeft((int) state[lane], ROTATIONS[lane]);
        }
        int at = 0;
        for (; at + 4 <= buffered; at += 4) {
            hash = Integer.rotateLeft(hash + Words.read32(buffer, at) * PRIME_3, 17) * PRIME_4;
        }
        for (; at < buffered; at++) {
            hash = Integer.rotateLeft(hash + (buffer[at] & 0xFF) * PRIME_5, 11) * PRIME_1;
        }
        hash = (hash ^ hash >>> 15) * PRIME_2;
        hash = (hash ^ hash >>> 13) * PRIME_3;
        return Words.bigEndian(4, hash ^ hash >>> 16);
    }
}
