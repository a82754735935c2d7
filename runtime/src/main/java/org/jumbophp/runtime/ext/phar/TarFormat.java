package org.jumbophp.runtime.ext.phar;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** Archives in the tar format, with GNU's and POSIX's long names. */
final class TarFormat {
    private static final int BLOCK = 512;
    private static final int MAX_NAME = 100;

    private TarFormat() {}

    static boolean recognizes(byte[] bytes) {
        return bytes.length >= BLOCK && bytes[0] != '<' && number(bytes, 148, 8) == checksum(bytes, 0);
    }

    private static long checksum(byte[] bytes, int header) {
        long sum = 0;
        for (int i = 0; i < BLOCK; i++) {
            sum += i >= 148 && i < 156 ? ' ' : bytes[header + i] & 0xff;
        }
        return sum;
    }

    private static String text(byte[] bytes, int at, int length) {
        return Names.printable(PhpString.copyOf(bytes, at, at + length).toString());
    }

    private static long number(byte[] bytes, int at, int length) {
        String digits = text(bytes, at, length).strip();
        return digits.matches("[0-7]+") ? Long.parseLong(digits, 8) : 0;
    }

    static void read(PharArchive archive, byte[] bytes) throws ZipException {
        String longName = null;
        int at = 0;
        while (at + BLOCK <= bytes.length && bytes[at] != 0) {
            long size = number(bytes, at + 124, 12);
            if (number(bytes, at + 148, 8) != checksum(bytes, at) || size > bytes.length - at - BLOCK) {
                throw new ZipException("phar error: \"" + archive.path + "\" is a corrupted tar file (truncated)");
            }
            byte[] contents = Arrays.copyOfRange(bytes, at + BLOCK, at + BLOCK + (int) size);
            int type = bytes[at + 156];
            if (type == 'L' || type == 'x') {
                Matcher path = Pattern.compile(type == 'L' ? "([^\\x00]+)" : "(?m)^\\d+ path=(.*)$")
                        .matcher(PhpString.wrap(contents).toString());
                longName = path.find() ? path.group(1) : longName;
            } else if (type != 'g' && type != 'K') {
                String prefix = text(bytes, at + 257, 6).equals("ustar") ? text(bytes, at + 345, 155) : "";
                String name = longName != null ? longName : prefix + "/" + text(bytes, at, MAX_NAME);
                PharArchive.Entry linked = type == '1'
                        ? archive.entries.get(PharArchive.normalize(text(bytes, at + 157, MAX_NAME)))
                        : null;
                archive.entries.put(
                        PharArchive.normalize(name),
                        linked != null
                                ? linked
                                : PharArchive.Entry.of(
                                        contents,
                                        type == '5' || name.endsWith("/"),
                                        (int) number(bytes, at + 100, 8) & 0777,
                                        number(bytes, at + 136, 12)));
                longName = null;
            }
            at += BLOCK + ((int) size + BLOCK - 1) / BLOCK * BLOCK;
        }
        archive.entries.remove("");
    }

    static PhpString write(Map<String, PharArchive.Entry> entries) {
        ByteBuilder out = new ByteBuilder();
        entries.forEach((name, entry) -> {
            if (name.length() >= MAX_NAME) {
                member(out, "././@LongLink", 'L', entry, PhpString.of(name + "\0"));
            }
            member(
                    out,
                    name.substring(0, Math.min(name.length(), MAX_NAME)),
                    entry.isDirectory() ? '5' : '0',
                    entry,
                    entry.contents());
        });
        return out.repeat(0, 2 * BLOCK).finish();
    }

    private static void member(ByteBuilder out, String name, char type, PharArchive.Entry entry, PhpString contents) {
        ByteBuffer header = ByteBuffer.allocate(BLOCK).put(PhpString.of(name).toByteArray());
        header.put(
                100,
                PhpString.of(String.format(
                                Locale.ROOT,
                                "%07o\0%07o\0%07o\0%011o\0%011o\0        %c",
                                entry.flags() & 0777,
                                0,
                                0,
                                contents.length(),
                                entry.modified(),
                                type))
                        .toByteArray());
        header.put(257, PhpString.of("ustar\0" + "00").toByteArray());
        header.put(
                148,
                PhpString.of(String.format(Locale.ROOT, "%07o\0", checksum(header.array(), 0)))
                        .toByteArray());
        out.append(header.array(), 0, BLOCK).append(contents).repeat(0, Math.floorMod(-contents.length(), BLOCK));
    }
}
