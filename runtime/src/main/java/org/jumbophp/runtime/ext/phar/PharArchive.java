package org.jumbophp.runtime.ext.phar;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.ZipException;
import org.jumbophp.runtime.archive.ZipContents;
import org.jumbophp.runtime.archive.ZipMember;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.file.Replacement;
import org.jumbophp.runtime.ext.zlib.Compression;
import org.jumbophp.runtime.ext.zlib.Decompression;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.value.PhpString;

/** An archive in memory. Names have no leading slash, and directories exist by having entries of their own or below. */
final class PharArchive {
    static final int PHAR = 1;
    static final int TAR = 2;
    static final int ZIP = 3;
    static final int GZIP = 0x1000;
    static final int COMPRESSION_MASK = 0xf000;
    static final String HALT = "__HALT_COMPILER();";

    final String path;
    final NavigableMap<String, Entry> entries = new TreeMap<>();
    int format;
    boolean isGzipped;
    String stub = "";
    String alias = "";
    /** Serialized, or empty. */
    String metadata = "";
    /** One of the constants of Phar, or 0 for none. */
    int signatureKind;

    byte[] signature = {};
    boolean isBuffering;

    /** A file or a directory. The flags are its permissions and its compression. */
    record Entry(ZipMember data, boolean isDirectory, int flags, long modified, String metadata) {
        static Entry of(byte[] contents, boolean isDirectory, int flags, long modified) {
            return new Entry(
                    ZipMember.of("", contents, (flags & GZIP) != 0 ? Deflater.DEFAULT_COMPRESSION : 0, 0, 0),
                    isDirectory,
                    flags,
                    modified,
                    "");
        }

        static Entry ofNow(byte[] contents, boolean isDirectory) {
            return of(contents, isDirectory, isDirectory ? 0755 : 0644, System.currentTimeMillis() / 1000);
        }

        Entry with(int newFlags, String newMetadata) {
            return new Entry(
                    ((flags ^ newFlags) & COMPRESSION_MASK) == 0
                            ? data
                            : of(contents().toByteArray(), isDirectory, newFlags, modified).data,
                    isDirectory,
                    newFlags,
                    modified,
                    newMetadata);
        }

        PhpString contents() {
            try {
                return PhpString.wrap(data.contents());
            } catch (ZipException damaged) {
                throw Errors.exception(
                        "PharException", "phar error: cannot read an entry (" + damaged.getMessage() + ")");
            }
        }
    }

    PharArchive(String path, int format) {
        this.path = path;
        this.format = format;
    }

    /** No name leads out of the archive. */
    static String normalize(String name) {
        return BytePaths.normalize("/" + name).substring(1);
    }

    static PharArchive read(String path, byte[] file) throws ZipException {
        byte[] bytes = file;
        boolean gzipped = file.length > 2 && file[0] == 0x1f && file[1] == (byte) 0x8b;
        try {
            bytes = gzipped ? Decompression.all(PhpString.wrap(file), 31, 0).toByteArray() : file;
        } catch (DataFormatException damaged) {
            throw new ZipException("unable to decompress phar archive \"" + path + "\"");
        }
        boolean isZip = bytes.length > 4 && bytes[0] == 'P' && bytes[1] == 'K';
        PharArchive archive = new PharArchive(path, isZip ? ZIP : TarFormat.recognizes(bytes) ? TAR : PHAR);
        archive.isGzipped = gzipped;
        try {
            if (archive.format == PHAR) {
                PharFormat.read(archive, bytes);
                return archive;
            }
            if (isZip) {
                archive.readZip(bytes);
            } else {
                TarFormat.read(archive, bytes);
            }
        } catch (IndexOutOfBoundsException
                | BufferUnderflowException
                | IllegalArgumentException
                | NegativeArraySizeException damaged) {
            throw new ZipException("internal corruption of phar \"" + path + "\" (truncated entry)");
        }
        archive.stub = archive.takeSpecial("stub.php");
        archive.alias = archive.takeSpecial("alias.txt");
        archive.metadata = archive.takeSpecial(".metadata.bin");
        archive.below(".phar").clear();
        archive.entries.remove(".phar");
        return archive;
    }

    private String takeSpecial(String name) {
        Entry entry = entries.remove(".phar/" + name);
        return entry == null ? "" : entry.contents().toString();
    }

    private void readZip(byte[] bytes) throws ZipException {
        for (ZipMember member : ZipContents.read(bytes).members()) {
            int permissions = member.attributes() >> 16 & 0777;
            entries.put(
                    normalize(member.name()),
                    new Entry(
                            member,
                            member.name().endsWith("/"),
                            (permissions == 0 ? 0777 : permissions)
                                    | (member.method() == ZipMember.DEFLATED ? GZIP : 0),
                            member.modified(),
                            ""));
        }
    }

    SortedMap<String, Entry> below(String directory) {
        return directory.isEmpty() ? entries : entries.subMap(directory + "/", directory + (char) ('/' + 1));
    }

    boolean isDirectory(String name) {
        return name.isEmpty()
                || (entries.containsKey(name)
                        ? entries.get(name).isDirectory
                        : !below(name).isEmpty());
    }

    boolean isExecutable() {
        return !stub.isEmpty();
    }

    String urlOf(String name) {
        return "phar://" + path + (name.isEmpty() ? "" : "/" + name);
    }

    /** Rewrites the file, in one step. */
    void save() {
        if (isBuffering) {
            return;
        }
        Map<String, Entry> all = new LinkedHashMap<>(entries);
        Map.of("stub.php", stub, "alias.txt", alias, ".metadata.bin", metadata).entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .filter(special -> !special.getValue().isEmpty())
                .forEach(special -> all.put(
                        ".phar/" + special.getKey(),
                        Entry.ofNow(PhpString.of(special.getValue()).toByteArray(), false)));
        try {
            PhpString bytes =
                    format == PHAR ? PharFormat.write(this) : format == TAR ? TarFormat.write(all) : writeZip(all);
            Replacement.write(path, isGzipped ? Compression.all(bytes, 31, -1) : bytes);
        } catch (IOException failure) {
            throw Errors.exception("PharException", "unable to write phar \"" + path + "\": " + failure.getMessage());
        }
    }

    private static PhpString writeZip(Map<String, Entry> all) throws IOException {
        List<ZipMember> members = new ArrayList<>();
        all.forEach((name, entry) -> members.add(entry.data.with(
                name + (entry.isDirectory ? "/" : ""),
                ZipMember.toDosTime(entry.modified),
                ZipMember.UNIX,
                ((entry.isDirectory ? FileStatus.DIRECTORY : FileStatus.REGULAR) | (entry.flags & 0777)) << 16,
                "")));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ZipContents(members, "").write(bytes);
        return PhpString.wrap(bytes.toByteArray());
    }
}
