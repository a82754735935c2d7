package org.jumbophp.runtime.ext.phar;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.ZipException;
import org.jumbophp.runtime.archive.ZipMember;
import org.jumbophp.runtime.engine.LiteralCodec;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpString;

/** Phar's own format: a PHP stub, a manifest, the contents, and a signature. */
final class PharFormat {
    private static final int SIGNED = 0x10000;
    private static final int MAGIC = 0x424d4247;
    private static final int OPENSSL = 16;
    private static final int UNKNOWN_METHOD = 12;

    private PharFormat() {}

    private static String text(ByteBuffer in) {
        return LiteralCodec.readText(in);
    }

    static void read(PharArchive archive, byte[] bytes) throws ZipException {
        String file = PhpString.wrap(bytes).toString();
        int start = file.indexOf(PharArchive.HALT);
        if (start < 0) {
            throw new ZipException(
                    "internal corruption of phar \"" + archive.path + "\" (__HALT_COMPILER(); not found)");
        }
        start += PharArchive.HALT.length();
        if (file.startsWith("?>", start + 1)) {
            start += file.startsWith("\r\n", start + 3) ? 5 : file.startsWith("\n", start + 3) ? 4 : 3;
        }
        archive.stub = file.substring(0, start);
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(start);
        int offset = start + Integer.BYTES + in.getInt();
        int count = in.getInt();
        in.getShort();
        boolean signed = (in.getInt() & SIGNED) != 0;
        archive.alias = text(in);
        archive.metadata = text(in);
        for (int i = 0; i < count; i++) {
            String name = text(in);
            int size = in.getInt();
            long modified = Integer.toUnsignedLong(in.getInt());
            int storedSize = in.getInt();
            int checksum = in.getInt();
            int flags = in.getInt();
            int method = (flags & PharArchive.GZIP) != 0
                    ? ZipMember.DEFLATED
                    : (flags & PharArchive.COMPRESSION_MASK) != 0 ? UNKNOWN_METHOD : ZipMember.STORED;
            ZipMember data = new ZipMember(
                    name, method, 0, 0, checksum, size, ZipMember.UNIX, 0, "", "", in.slice(offset, storedSize));
            archive.entries.put(
                    PharArchive.normalize(name),
                    new PharArchive.Entry(data, name.endsWith("/"), flags, modified, text(in)));
            offset += storedSize;
        }
        if (signed) {
            verify(archive, in);
        } else if (Request.current().core.flag("phar.require_hash")) {
            throw new ZipException("phar \"" + archive.path + "\" does not have a signature");
        }
    }

    /** The name of a digest for the JDK, or of a signature's. */
    static String algorithm(int kind) {
        return switch (kind) {
            case 1 -> "MD5";
            case 2, OPENSSL -> "SHA-1";
            case 3, OPENSSL + 1 -> "SHA-256";
            case 4, OPENSSL + 2 -> "SHA-512";
            default -> "unknown";
        };
    }

    private static void verify(PharArchive archive, ByteBuffer in) throws ZipException {
        int end = in.limit() - 8;
        int kind = in.getInt(end);
        archive.signatureKind = kind;
        try {
            MessageDigest digest = MessageDigest.getInstance(algorithm(kind));
            int start = kind >= OPENSSL ? end - 4 - in.getInt(end - 4) : end - digest.getDigestLength();
            archive.signature = Arrays.copyOfRange(in.array(), start, kind >= OPENSSL ? end - 4 : end);
            digest.update(in.array(), 0, start);
            if (in.getInt(end + 4) == MAGIC
                    && (kind >= OPENSSL
                            ? isSignedByKey(archive, in.slice(0, start))
                            : MessageDigest.isEqual(digest.digest(), archive.signature))) {
                return;
            }
        } catch (GeneralSecurityException | OsException unverifiable) {
            throw new ZipException("phar \"" + archive.path + "\" has a broken or unsupported signature");
        }
        throw new ZipException("phar \"" + archive.path + "\" "
                + algorithm(kind).replace("-", "") + " signature could not be verified: broken signature");
    }

    private static boolean isSignedByKey(PharArchive archive, ByteBuffer signed)
            throws GeneralSecurityException, OsException {
        String key = PhpString.wrap(Request.current().os.files.readAll(archive.path + ".pubkey"))
                .toString()
                .replaceAll("-----[A-Z ]+-----", "");
        java.security.Signature verifier = java.security.Signature.getInstance(
                algorithm(archive.signatureKind).replace("-", "") + "withRSA");
        verifier.initVerify(KeyFactory.getInstance("RSA")
                .generatePublic(new X509EncodedKeySpec(Base64.getMimeDecoder().decode(key))));
        verifier.update(signed);
        return verifier.verify(archive.signature);
    }

    private static ByteBuilder number(ByteBuilder out, long... values) {
        for (long value : values) {
            out.append((int) value)
                    .append((int) value >> 8)
                    .append((int) value >> 16)
                    .append((int) value >> 24);
        }
        return out;
    }

    private static void putText(ByteBuilder out, String text) {
        number(out, text.length()).append(text);
    }

    static PhpString write(PharArchive archive) {
        ByteBuilder manifest =
                number(new ByteBuilder(), archive.entries.size()).append(0x11).append(0x10);
        ByteBuilder contents = new ByteBuilder();
        number(
                manifest,
                SIGNED
                        | (archive.entries.values().stream()
                                        .anyMatch(entry -> entry.data().method() == ZipMember.DEFLATED)
                                ? PharArchive.GZIP
                                : 0));
        putText(manifest, archive.alias);
        putText(manifest, archive.metadata);
        archive.entries.forEach((name, entry) -> {
            ByteBuffer stored = entry.data().stored();
            putText(manifest, name + (entry.isDirectory() ? "/" : ""));
            number(
                    manifest,
                    entry.data().size(),
                    entry.modified(),
                    stored.remaining(),
                    entry.data().checksum(),
                    entry.data().method() == ZipMember.STORED ? entry.flags() & 0777 : entry.flags());
            putText(manifest, entry.metadata());
            contents.append(stored.array(), stored.arrayOffset(), stored.arrayOffset() + stored.remaining());
        });
        ByteBuilder file = number(new ByteBuilder().append(archive.stub), manifest.length())
                .append(manifest.finish())
                .append(contents.finish());
        archive.signatureKind =
                archive.signatureKind == 0 || archive.signatureKind >= OPENSSL ? 3 : archive.signatureKind;
        try {
            archive.signature = MessageDigest.getInstance(algorithm(archive.signatureKind))
                    .digest(file.snapshot().toByteArray());
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
        return number(file.append(archive.signature, 0, archive.signature.length), archive.signatureKind, MAGIC)
                .finish();
    }
}
