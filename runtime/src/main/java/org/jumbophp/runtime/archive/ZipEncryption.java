package org.jumbophp.runtime.archive;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.zip.ZipException;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpString;

/** WinZip's AES, both ways, and the decryption of PKWARE's older cipher. */
public final class ZipEncryption {
    static final int AES_FIELD = 0x9901;
    private static final int AES_METHOD = 99;
    private static final int BLOCK = 16;
    private static final int TAG_LENGTH = 10;
    private static final int OLD_HEADER = 12;

    private ZipEncryption() {}

    /** From 1 to 3 for keys of 128 to 256 bits, or 0 when the entry does not use AES. */
    public static int strengthOf(ZipMember member) {
        return member.method() == AES_METHOD && member.extra().length() >= 11
                ? member.extra().charAt(8) & 3
                : 0;
    }

    /** The method of compression under any encryption. */
    public static int methodOf(ZipMember member) {
        return strengthOf(member) == 0 ? member.method() : member.extra().charAt(9);
    }

    private static ZipMember with(ZipMember member, int method, int flags, int checksum, String extra, byte[] stored) {
        return new ZipMember(
                member.name(),
                method,
                flags,
                member.dosTime(),
                checksum,
                member.size(),
                member.system(),
                member.attributes(),
                member.comment(),
                extra,
                ByteBuffer.wrap(stored));
    }

    private static byte[] storedBytes(ZipMember member) {
        byte[] bytes = new byte[member.stored().remaining()];
        member.stored().duplicate().get(bytes);
        return bytes;
    }

    public static ZipMember encrypt(ZipMember member, int strength, PhpString password)
            throws GeneralSecurityException {
        byte[] salt = new byte[4 + 4 * strength];
        new SecureRandom().nextBytes(salt);
        byte[] keys = deriveKeys(password, salt);
        byte[] data = storedBytes(member);
        applyKeyStream(keys, data);
        byte[] stored = ByteBuffer.allocate(salt.length + 2 + data.length + TAG_LENGTH)
                .put(salt)
                .put(keys, keys.length - 2, 2)
                .put(data)
                .put(tag(keys, data))
                .array();
        return with(
                member,
                AES_METHOD,
                member.flags() | ZipMember.ENCRYPTED,
                0,
                "\1\u0099\7\0\2\0AE" + (char) strength + (char) member.method() + "\0",
                stored);
    }

    /** The entry's contents, or null when the password is wrong. */
    public static byte @Nullable [] decrypt(ZipMember member, PhpString password) throws ZipException {
        byte[] stored = storedBytes(member);
        int saltLength = 4 + 4 * strengthOf(member);
        if (stored.length < (strengthOf(member) == 0 ? OLD_HEADER : saltLength + 2 + TAG_LENGTH)) {
            throw new ZipException("Premature end of data");
        }
        if (strengthOf(member) == 0) {
            return decryptOld(member, stored, password);
        }
        try {
            byte[] keys = deriveKeys(password, Arrays.copyOf(stored, saltLength));
            byte[] data = Arrays.copyOfRange(stored, saltLength + 2, stored.length - TAG_LENGTH);
            if (!MessageDigest.isEqual(
                    tag(keys, data), Arrays.copyOfRange(stored, stored.length - TAG_LENGTH, stored.length))) {
                return null;
            }
            applyKeyStream(keys, data);
            return methodOf(member) == ZipMember.STORED ? data : Deflation.inflate(data, member.size());
        } catch (GeneralSecurityException unusable) {
            return null;
        }
    }

    /** The cipher's key, the tag's key, and two bytes that check the password. */
    private static byte[] deriveKeys(PhpString password, byte[] salt) throws GeneralSecurityException {
        return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA1")
                .generateSecret(new PBEKeySpec(password.toUtf8().toCharArray(), salt, 1000, 8 * (4 * salt.length + 2)))
                .getEncoded();
    }

    /** Counter mode, but with a little-endian counter. */
    private static void applyKeyStream(byte[] keys, byte[] data) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
        SecretKeySpec key = new SecretKeySpec(keys, 0, keys.length / 2 - 1, "AES");
        ByteBuffer counter = ByteBuffer.allocate(BLOCK).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at < data.length; at += BLOCK) {
            cipher.init(
                    Cipher.ENCRYPT_MODE,
                    key,
                    new IvParameterSpec(counter.putInt(0, at / BLOCK + 1).array()));
            cipher.doFinal(data, at, Math.min(BLOCK, data.length - at), data, at);
        }
    }

    private static byte[] tag(byte[] keys, byte[] data) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA1");
        mac.init(new SecretKeySpec(keys, keys.length / 2 - 1, keys.length / 2 - 1, "HmacSHA1"));
        return Arrays.copyOf(mac.doFinal(data), TAG_LENGTH);
    }

    private static byte @Nullable [] decryptOld(ZipMember member, byte[] stored, PhpString password)
            throws ZipException {
        int[] keys = {0x12345678, 0x23456789, 0x34567890};
        for (byte next : password.toByteArray()) {
            stir(keys, next);
        }
        for (int i = 0; i < stored.length; i++) {
            stored[i] = (byte) (stored[i] ^ ((keys[2] | 2) * ((keys[2] | 2) ^ 1) >>> 8));
            stir(keys, stored[i]);
        }
        byte check = stored[OLD_HEADER - 1];
        if (check != (byte) (member.checksum() >>> 24) && check != (byte) (member.dosTime() >>> 8)) {
            return null;
        }
        return with(
                        member,
                        member.method(),
                        0,
                        member.checksum(),
                        "",
                        Arrays.copyOfRange(stored, OLD_HEADER, stored.length))
                .contents();
    }

    private static void stir(int[] keys, byte next) {
        keys[0] = stepChecksum(keys[0], next);
        keys[1] = (keys[1] + (keys[0] & 0xff)) * 134775813 + 1;
        keys[2] = stepChecksum(keys[2], keys[1] >>> 24);
    }

    private static int stepChecksum(int checksum, int next) {
        int value = checksum ^ (next & 0xff);
        for (int bit = 0; bit < 8; bit++) {
            value = (value >>> 1) ^ (-(value & 1) & 0xedb88320);
        }
        return value;
    }
}
