package org.jumbophp.runtime.ext.hash;

import java.util.Arrays;

/** A hash that works on blocks of one size, and whose whole state is one array. */
abstract class BlockHasher implements Hasher, Cloneable {
    long[] state;
    byte[] buffer;
    int buffered;
    long total;

    BlockHasher(int blockSize, long... state) {
        this.state = state;
        buffer = new byte[blockSize];
    }

    abstract void compress(byte[] block, int at);

    @Override
    public final void update(byte[] data, int from, int length) {
        total += length;
        int at = from;
        for (int end = from + length; at < end; ) {
            int count = Math.min(buffer.length - buffered, end - at);
            if (count == buffer.length) {
                compress(data, at);
            } else {
                System.arraycopy(data, at, buffer, buffered, count);
                buffered = (buffered + count) % buffer.length;
                if (buffered == 0) {
                    compress(buffer, 0);
                }
            }
            at += count;
        }
    }

    /** Adds a 1, then zeros, so that the trailer ends a block. */
    final void pad(byte[] trailer) {
        byte[] padding = new byte[1 + Math.floorMod(-(buffered + 1 + trailer.length), buffer.length)];
        padding[0] = 1;
        update(padding).update(trailer);
    }

    /** The bytes that make no whole block, followed by zeros. */
    final byte[] tail() {
        Arrays.fill(buffer, buffered, buffer.length, (byte) 0);
        return buffer;
    }

    @Override
    public final Hasher copy() {
        try {
            BlockHasher copy = (BlockHasher) clone();
            copy.state = state.clone();
            copy.buffer = buffer.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
