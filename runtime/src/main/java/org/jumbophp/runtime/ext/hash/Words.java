package org.jumbophp.runtime.ext.hash;

/** Reads and writes the integers that hashes are made of. */
final class Words {
    private Words() {}

    /** Little-endian, as are the other reads. */
    static int read32(byte[] data, int at) {
        return (data[at] & 0xFF) | (data[at + 1] & 0xFF) << 8 | (data[at + 2] & 0xFF) << 16 | data[at + 3] << 24;
    }

    static long readUnsigned32(byte[] data, int at) {
        return read32(data, at) & 0xFFFF_FFFFL;
    }

    static long read64(byte[] data, int at) {
        return readUnsigned32(data, at) | (long) read32(data, at + 4) << 32;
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
