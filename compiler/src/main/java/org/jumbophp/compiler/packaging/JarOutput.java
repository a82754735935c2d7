package org.jumbophp.compiler.packaging;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import org.jumbophp.runtime.archive.ZipContents;
import org.jumbophp.runtime.archive.ZipMember;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.packed.JarIndex;
import org.jumbophp.runtime.packed.PackedFile;
import org.jumbophp.runtime.sapi.cli.JarMain;

/** Gathers a jar's entries, and replaces the destination with them in one step. The same entries give the same bytes. */
final class JarOutput {
    private static final int ENTRY_TIME = ZipMember.toDosTime(LocalDateTime.of(2026, 1, 1, 0, 0));
    private static final int MODE = FileStatus.REGULAR | 0644;

    private final Map<String, ZipMember> members = new LinkedHashMap<>();

    JarOutput() throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, JarMain.class.getName());
        manifest.getMainAttributes().putValue("Add-Exports", "java.base/jdk.internal.vm");
        manifest.getMainAttributes().putValue("Enable-Native-Access", "ALL-UNNAMED");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        manifest.write(bytes);
        add(JarFile.MANIFEST_NAME, bytes.toByteArray(), Deflater.NO_COMPRESSION);
    }

    private void add(String name, byte[] contents, int level) {
        members.putIfAbsent(name, ZipMember.of(name, contents, level, ENTRY_TIME, MODE));
    }

    void addProgram(JarIndex index, List<PackedItem> items) throws IOException {
        long total = items.stream()
                .mapToLong(item -> (long) item.stored().length + item.code().storedUnit().length)
                .sum();
        if (total > Integer.MAX_VALUE - (1 << 28)) {
            throw new IOException("a jar may hold at most 1.8 GB; leave files out with --exclude");
        }
        ByteBuffer data = ByteBuffer.allocate((int) total);
        ByteArrayOutputStream files = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(files);
        out.writeInt(items.size());
        for (PackedItem item : items) {
            new PackedFile(
                            item.source().path(),
                            item.flags(),
                            data.position(),
                            item.stored().length,
                            item.size(),
                            item.code().storedUnit().length,
                            item.code().unitSize())
                    .write(out);
            data.put(item.stored()).put(item.code().storedUnit());
        }
        ByteArrayOutputStream header = new ByteArrayOutputStream();
        index.write(new DataOutputStream(header));
        add(JarIndex.ENTRY, header.toByteArray(), Deflater.NO_COMPRESSION);
        add(JarIndex.FILES, files.toByteArray(), Deflater.NO_COMPRESSION);
        add(JarIndex.DATA, data.array(), Deflater.NO_COMPRESSION);
    }

    /** Adds the runtime, and those optional libraries whose bits are set. */
    void addLibraries(int named) throws IOException {
        for (Path location : Stream.of(Library.values())
                .filter(library -> library.isAmong(named))
                .flatMap(library -> library.locations().stream())
                .distinct()
                .toList()) {
            if (Files.isDirectory(location)) {
                addTree(location, named);
                continue;
            }
            for (ZipMember member : ZipContents.read(Files.readAllBytes(location)).members().stream()
                    .sorted(Comparator.comparing(ZipMember::name))
                    .toList()) {
                if (Library.carries(member.name(), named)) {
                    members.putIfAbsent(
                            member.name(), member.with(member.name(), ENTRY_TIME, ZipMember.UNIX, MODE << 16, ""));
                }
            }
        }
    }

    private void addTree(Path top, int named) throws IOException {
        try (Stream<Path> all = Files.walk(top)) {
            for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
                String name = top.relativize(file).toString();
                if (Library.carries(name, named)) {
                    add(name, Files.readAllBytes(file), Deflater.DEFAULT_COMPRESSION);
                }
            }
        }
    }

    void writeTo(Path destination) throws IOException {
        Path draft = Files.createDirectories(destination.getParent())
                .resolve(".jumbo-" + java.lang.ProcessHandle.current().pid() + "-" + System.nanoTime() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                new ZipContents(new ArrayList<>(members.values()), "").write(out);
                out.flush();
                channel.force(false);
            }
            Files.move(draft, destination, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
