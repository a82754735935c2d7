package org.jumbophp.runtime.ext.hash;

import java.util.Arrays;
import org.jumbophp.runtime.value.PhpString;

/** HMAC, and the key derivations that are built on it. */
public record Hmac(Hasher inner, Hasher outer) implements Hasher {
    public static Hmac of(Algorithm algorithm, byte[] key) {
        byte[] pad = Arrays.copyOf(
                key.length > algorithm.blockSize()
                        ? algorithm.start().update(key).finish()
                        : key,
                algorithm.blockSize());
        Hasher inner = algorithm.start().update(xor(pad, 0x36));
        return new Hmac(inner, algorithm.start().update(xor(pad, 0x36 ^ 0x5C)));
    }

    private static byte[] xor(byte[] bytes, int mask) {
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] ^= (byte) mask;
        }
        return bytes;
    }

    @Override
    public void update(byte[] data, int from, int length) {
        inner.update(data, from, length);
    }

    @Override
    public byte[] finish() {
        return outer.update(inner.finish()).finish();
    }

    @Override
    public Hasher copy() {
        return new Hmac(inner.copy(), outer.copy());
    }

    /** PBKDF2, with the key as the password. */
    public byte[] stretch(PhpString salt, long iterations, long length) {
        byte[] result = PhpString.allocate(length);
        for (int at = 0, index = 1; at < result.length; index++) {
            byte[] link = copy().update(salt).update(Words.bigEndian(4, index)).finish();
            int count = Math.min(link.length, result.length - at);
            for (long round = 0; round < iterations; round++) {
                link = round == 0 ? link : copy().update(link).finish();
                for (int i = 0; i < count; i++) {
                    result[at + i] ^= link[i];
                }
            }
            at += count;
        }
        return result;
    }

    /** HKDF's second step. */
    byte[] expand(PhpString info, int length) {
        byte[] result = new byte[length];
        byte[] block = {};
        for (int at = 0, index = 1; at < length; at += block.length, index++) {
            block = copy().update(block)
                    .update(info)
                    .update(new byte[] {(byte) index})
                    .finish();
            System.arraycopy(block, 0, result, at, Math.min(block.length, length - at));
        }
        return result;
    }
}
