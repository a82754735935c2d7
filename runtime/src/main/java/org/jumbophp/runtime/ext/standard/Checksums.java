package org.jumbophp.runtime.ext.standard;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.zip.CRC32;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.value.PhpString;

/** {@code crc32}, {@code md5} and {@code sha1}. */
public final class Checksums {
    private Checksums() {}

    @Builtin(value = "crc32", pure = true)
    public static long crc32(PhpString string) {
        CRC32 checksum = new CRC32();
        checksum.update(string.bytes(), 0, string.length());
        return checksum.getValue();
    }

    @Builtin(value = "md5", pure = true)
    public static PhpString md5(PhpString string, @Default("false") boolean binary) {
        return digest("MD5", string, binary);
    }

    @Builtin(value = "sha1", pure = true)
    public static PhpString sha1(PhpString string, @Default("false") boolean binary) {
        return digest("SHA-1", string, binary);
    }

    private static PhpString digest(String algorithm, PhpString string, boolean binary) {
        try {
            MessageDigest digest = MessageDigest.getInstance(algorithm);
            digest.update(string.bytes(), 0, string.length());
            PhpString raw = PhpString.wrap(digest.digest());
            return binary ? raw : BinaryText.toHex(raw);
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
