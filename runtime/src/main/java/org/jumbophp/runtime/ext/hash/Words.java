package org.jumbophp.runtime.ext.hash;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes the integers that hashes are made of. */
final class Words {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    /** Little-endian, as are the other reads. */
    static int read32(byte[] data, int at) {
        return (int) INTS.get(data, at);
    }

    static long readUnsigned32(byte[] data, int at) {
        return read32(data, at) & 0xFFFF_FFFFL;
    }

    static long read64(byte[] data, int at) {
        return (long) LONGS.get(data, at);
    }

    /** The low bytes of each word. */
    static byte[] bigEndian(int width, long... words) {
        byte[] bytes = new byte[width * words.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (words[i / width] >>> 8 * (width - 1 - i % width));
        }
        return bytes;
    }

    static byte[] littleEndian(int width, long... words) {
        byte[] bytes = new byte[width * words.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (words[i / width] >>> 8 * (i % width));
        }
        return bytes;
    }
}
