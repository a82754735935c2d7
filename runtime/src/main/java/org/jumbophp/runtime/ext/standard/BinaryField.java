package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.Convert;

/** The numeric codes of {@code pack} and {@code unpack}. */
final class BinaryField {
    private BinaryField() {}

    /** The width in bytes, or 0 for a code that is not numeric. */
    static int size(int code) {
        return switch (code) {
            case 'c', 'C' -> 1;
            case 's', 'S', 'n', 'v' -> 2;
            case 'i', 'I', 'l', 'L', 'N', 'V', 'f', 'g', 'G' -> 4;
            case 'q', 'Q', 'J', 'P', 'd', 'e', 'E' -> 8;
            default -> 0;
        };
    }

    private static boolean isBigEndian(int code) {
        return code == 'n' || code == 'N' || code == 'J' || code == 'G' || code == 'E';
    }

    static void write(int code, @Nullable Object value, ByteBuilder out) {
        long bits =
                switch (code) {
                    case 'f', 'g', 'G' -> Float.floatToRawIntBits((float) Convert.toDouble(value));
                    case 'd', 'e', 'E' -> Double.doubleToRawLongBits(Convert.toDouble(value));
                    default -> Convert.toLong(value);
                };
        int size = size(code);
        bits = isBigEndian(code) ? Long.reverseBytes(bits) >>> (64 - 8 * size) : bits;
        for (int i = 0; i < size; i++) {
            out.append((int) (bits >>> 8 * i));
        }
    }

    static Object read(int code, byte[] bytes, int at) {
        int size = size(code);
        long bits = 0;
        for (int i = 0; i < size; i++) {
            bits = bits << 8 | (bytes[at + i] & 0xFF);
        }
        bits = isBigEndian(code) ? bits : Long.reverseBytes(bits) >>> (64 - 8 * size);
        return switch (code) {
            case 'f', 'g', 'G' -> Double.valueOf(Float.intBitsToFloat((int) bits));
            case 'd', 'e', 'E' -> Double.valueOf(Double.longBitsToDouble(bits));
            case 'c', 's', 'i', 'l' -> (Object) (bits << (64 - 8 * size) >> (64 - 8 * size));
            default -> (Object) bits;
        };
    }
}
