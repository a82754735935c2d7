package org.jumbophp.runtime.archive;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipException;

/** A zip archive in memory. The JDK's classes hide the stored bytes, the attributes, and names that are not UTF-8. */
public record ZipContents(List<ZipMember> members, String comment) {
    private static final int LOCAL = 0x04034b50;
    private static final int CENTRAL = 0x02014b50;
    private static final int END = 0x06054b50;
    private static final int END_64 = 0x06064b50;
    private static final int END_64_LOCATOR = 0x07064b50;
    private static final int END_LENGTH = 22;
    private static final int MAX_SHORT = 0xffff;
    private static final int DESCRIPTOR = 0x08074b50;
    private static final int HAS_DESCRIPTOR = 8;
    /** The versions of the format that a reader needs. The only extra field that is kept is that of AES. */
    private static final int DEFLATE_VERSION = 20;

    private static final int AES_VERSION = 51;

    public static ZipContents read(byte[] archive) throws ZipException {
        ByteBuffer in = ByteBuffer.wrap(archive).order(ByteOrder.LITTLE_ENDIAN);
        ZipException failure = new ZipException("Not a zip archive");
        // The comment, which comes last, may itself hold the signature.
        for (int end = archive.length - END_LENGTH;
                end >= Math.max(0, archive.length - END_LENGTH - MAX_SHORT);
                end--) {
            try {
                if (in.getInt(end) == END) {
                    return read(in, end);
                }
            } catch (ZipException inconsistent) {
                failure = inconsistent;
            }
        }
        throw failure;
    }

    private static ZipContents read(ByteBuffer in, int end) throws ZipException {
        try {
            boolean wide = end >= 20 && in.getInt(end - 20) == END_64_LOCATOR;
            int at = wide
                    ? Math.toIntExact(in.getLong(Math.toIntExact(in.getLong(end - 12)) + 48))
                    : end - in.getInt(end + 12);
            // A script may stand in front of the archive, with or without the offsets counting it.
            int shift = wide ? 0 : at - in.getInt(end + 16);
            List<ZipMember> members = new ArrayList<>();
            while (at < end && in.getInt(at) == CENTRAL) {
                members.add(readMember(in, at, shift));
                at += 46 + in.getChar(at + 28) + in.getChar(at + 30) + in.getChar(at + 32);
            }
            if (!wide && (members.size() & MAX_SHORT) != in.getChar(end + 10)) {
                throw new ZipException("Zip archive inconsistent");
            }
            return new ZipContents(
                    members, text(in, end + END_LENGTH, Math.min(in.getChar(end + 20), in.limit() - end - END_LENGTH)));
        } catch (IndexOutOfBoundsException | ArithmeticException damaged) {
            throw new ZipException("Zip archive inconsistent");
        }
    }

    private static String text(ByteBuffer in, int at, int length) {
        return new String(in.array(), at, length, StandardCharsets.ISO_8859_1);
    }

    private static ZipMember readMember(ByteBuffer in, int at, int shift) {
        int extra = at + 46 + in.getChar(at + 28);
        int comment = extra + in.getChar(at + 30);
        int[] sizesAndOffset = {in.getInt(at + 24), in.getInt(at + 20), in.getInt(at + 42)};
        StringBuilder kept = new StringBuilder();
        for (int field = extra; field + 4 <= comment; field += 4 + in.getChar(field + 2)) {
            kept.append(in.getChar(field) == ZipEncryption.AES_FIELD ? text(in, field, 4 + in.getChar(field + 2)) : "");
            int next = field + 4;
            for (int i = 0; in.getChar(field) == 1 && i < sizesAndOffset.length; i++) {
                if (sizesAndOffset[i] == -1) {
                    sizesAndOffset[i] = Math.toIntExact(in.getLong(next));
                    next += Long.BYTES;
                }
            }
        }
        int local = sizesAndOffset[2] + shift;
        return new ZipMember(
                text(in, at + 46, in.getChar(at + 28)),
                in.getChar(at + 10),
                in.getChar(at + 8),
                in.getInt(at + 12),
                in.getInt(at + 16),
                Integer.toUnsignedLong(sizesAndOffset[0]),
                in.get(at + 5) & 0xff,
                in.getInt(at + 38),
                text(in, comment, in.getChar(at + 32)),
                kept.toString(),
                in.slice(local + 30 + in.getChar(local + 26) + in.getChar(local + 28), sizesAndOffset[1]));
    }

    private static ByteBuffer header(int signature, int length) {
        return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN).putInt(signature);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Adds the fields that the local and the central header share. */
    private static ByteBuffer describe(ByteBuffer header, ZipMember member) {
        return header.putChar((char) (member.extra().isEmpty() ? DEFLATE_VERSION : AES_VERSION))
                .putChar((char) (keepsDescriptor(member) ? member.flags() : member.flags() & ~HAS_DESCRIPTOR))
                .putChar((char) member.method())
                .putInt(member.dosTime())
                .putInt(member.checksum())
                .putInt(member.stored().remaining())
                .putInt((int) member.size())
                .putChar((char) member.name().length())
                .putChar((char) member.extra().length());
    }

    public void write(OutputStream out) throws IOException {
        ByteArrayOutputStream directory = new ByteArrayOutputStream();
        long offset = 0;
        for (ZipMember member : members) {
            byte[] name = bytes(member.name() + member.extra());
            ByteBuffer stored = member.stored();
            out.write(
                    describe(header(LOCAL, 30 + name.length), member).put(name).array());
            out.write(stored.array(), stored.arrayOffset() + stored.position(), stored.remaining());
            ByteBuffer central = header(
                            CENTRAL, 46 + name.length + member.comment().length())
                    .put((byte) 63)
                    .put((byte) member.system());
            directory.write(describe(central, member)
                    .putChar((char) member.comment().length())
                    .putInt(0)
                    .putInt(member.attributes())
                    .putInt((int) offset)
                    .put(name)
                    .put(bytes(member.comment()))
                    .array());
            offset += 30L + name.length + stored.remaining();
            if (keepsDescriptor(member)) {
                out.write(header(DESCRIPTOR, 16)
                        .putInt(member.checksum())
                        .putInt(stored.remaining())
                        .putInt((int) member.size())
                        .array());
                offset += 16;
            }
        }
        if (offset + directory.size() > Integer.MAX_VALUE) {
            throw new ZipException("An archive may hold at most 2 GB");
        }
        directory.writeTo(out);
        if (members.size() >= MAX_SHORT) {
            out.write(header(END_64, 56)
                    .putLong(44)
                    .putChar((char) 45)
                    .putChar((char) 45)
                    .putLong(0)
                    .putLong(members.size())
                    .putLong(members.size())
                    .putLong(directory.size())
                    .putLong(offset)
                    .array());
            out.write(header(END_64_LOCATOR, 20)
                    .putInt(0)
                    .putLong(offset + directory.size())
                    .putInt(1)
                    .array());
        }
        char count = (char) Math.min(members.size(), MAX_SHORT);
        out.write(header(END, END_LENGTH + comment.length())
                .putInt(0)
                .putChar(count)
                .putChar(count)
                .putInt(directory.size())
                .putInt((int) offset)
                .putChar((char) comment.length())
                .put(bytes(comment))
                .array());
    }

    /** The flag decides how the password of an encrypted entry is checked, so it cannot be dropped. */
    private static boolean keepsDescriptor(ZipMember member) {
        return (member.flags() & ZipMember.ENCRYPTED) != 0 && (member.flags() & HAS_DESCRIPTOR) != 0;
    }
}
