package org.jumbophp.runtime.archive;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.value.PhpString;

/**
 * One entry of a zip archive, with its bytes as they are stored, so that it can be copied without compressing it again.
 *
 * @param name one byte per char, as are the comment and the extra fields
 * @param dosTime the date in the high half, and the time in the low
 * @param system the system whose attributes it has: 3 for Unix
 */
public record ZipMember(
        String name,
        int method,
        int flags,
        int dosTime,
        int checksum,
        long size,
        int system,
        int attributes,
        String comment,
        String extra,
        ByteBuffer stored) {
    public static final int STORED = 0;
    public static final int DEFLATED = 8;
    public static final int ENCRYPTED = 1;
    public static final int UTF8_NAME = 1 << 11;
    public static final int UNIX = 3;

    /** Deflates the contents at a level other than 0, if that makes them smaller. */
    public static ZipMember of(String name, byte[] contents, int level, int dosTime, int mode) {
        byte[] packed = level == 0 ? contents : Deflation.deflate(contents, level);
        boolean deflated = packed.length < contents.length;
        return new ZipMember(
                name,
                deflated ? DEFLATED : STORED,
                encodingFlag(name),
                dosTime,
                checksumOf(contents),
                contents.length,
                UNIX,
                mode << 16,
                "",
                "",
                ByteBuffer.wrap(deflated ? packed : contents));
    }

    private static int encodingFlag(String name) {
        return BytePaths.isAscii(name) || !PhpString.of(name).isUtf8() ? 0 : UTF8_NAME;
    }

    /** In UTF-8. A name that is not is in the format's own character set, that of the IBM PC. */
    public static String readable(String name) {
        PhpString bytes = PhpString.of(name);
        return bytes.isUtf8()
                ? name
                : PhpString.ofUtf8(new String(bytes.toByteArray(), Charset.forName("IBM437")))
                        .toString();
    }

    public String readableName() {
        return readable(name);
    }

    public static int checksumOf(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    public static int toDosTime(LocalDateTime time) {
        return time.getYear() < 1980
                ? 0x210000
                : (time.getYear() - 1980) << 25
                        | time.getMonthValue() << 21
                        | time.getDayOfMonth() << 16
                        | time.getHour() << 11
                        | time.getMinute() << 5
                        | time.getSecond() / 2;
    }

    /** From seconds since 1970, by the machine's zone. */
    public static int toDosTime(long seconds) {
        return toDosTime(LocalDateTime.ofInstant(
                Instant.ofEpochSecond(Math.max(0, Math.min(seconds, 1L << 32))), ZoneId.systemDefault()));
    }

    public long modified() {
        return time().atZone(ZoneId.systemDefault()).toEpochSecond();
    }

    private LocalDateTime time() {
        return LocalDateTime.of(1980 + (dosTime >>> 25), 1, 1, 0, 0)
                .plusMonths((dosTime >> 21 & 15) - 1L)
                .plusDays((dosTime >> 16 & 31) - 1L)
                .plusHours(dosTime >> 11 & 31)
                .plusMinutes(dosTime >> 5 & 63)
                .plusSeconds((dosTime & 31) * 2L);
    }

    public ZipMember with(String newName, int newDosTime, int newSystem, int newAttributes, String newComment) {
        return new ZipMember(
                newName,
                method,
                (flags & ~UTF8_NAME) | encodingFlag(newName),
                newDosTime,
                checksum,
                size,
                newSystem,
                newAttributes,
                newComment,
                extra,
                stored);
    }

    public byte[] contents() throws ZipException {
        if ((flags & ENCRYPTED) != 0 || (method != STORED && method != DEFLATED)) {
            throw new ZipException("Unsupported entry");
        }
        byte[] contents = new byte[stored.remaining()];
        stored.duplicate().get(contents);
        contents = method == STORED ? contents : Deflation.inflate(contents, size);
        if (checksumOf(contents) != checksum) {
            throw new ZipException("CRC error");
        }
        return contents;
    }
}
