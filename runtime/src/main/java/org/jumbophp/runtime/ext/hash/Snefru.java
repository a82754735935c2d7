package org.jumbophp.runtime.ext.hash;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/** Merkle's Snefru with eight passes and 256 bits. Its sixteen standard S-boxes are a resource. */
final class Snefru extends BlockHasher {
    private static final int[] BOXES = readBoxes();
    private static final int[] ROTATIONS = {16, 8, 16, 24};

    Snefru() {
        super(32, new long[8]);
    }

    private static int[] readBoxes() {
        try (InputStream resource = Snefru.class.getResourceAsStream("snefru-sboxes.bin")) {
            int[] boxes = new int[16 * 256];
            ByteBuffer.wrap(resource.readAllBytes()).asIntBuffer().get(boxes);
            return boxes;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    void compress(byte[] block, int at) {
        int[] words = new int[16];
        for (int i = 0; i < state.length; i++) {
            words[i] = (int) state[i];
            words[8 + i] = Integer.reverseBytes(Words.read32(block, at + 4 * i));
        }
        for (int round = 0; round < 32; round++) {
            for (int i = 0; i < words.length; i++) {
                int entry = BOXES[256 * (round / 4 * 2 + i / 2 % 2) + (words[i] & 0xFF)];
                words[(i + 1) & 15] ^= entry;
                words[(i - 1) & 15] ^= entry;
            }
            for (int i = 0; i < words.length; i++) {
                words[i] = Integer.rotateRight(words[i], ROTATIONS[round % 4]);
            }
        }
        for (int i = 0; i < state.length; i++) {
            state[i] ^= words[15 - i];
        }
    }

    @Override
    public byte[] finish() {
        if (buffered > 0) {
            compress(tail(), 0);
        }
        compress(Words.bigEndian(8, 0, 0, 0, total * 8), 0);
        return Words.bigEndian(4, state);
    }
}
