package org.jumbophp.compiler.packaging;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import org.jumbophp.runtime.archive.ZipContents;
import org.jumbophp.runtime.archive.ZipMember;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.packed.JarIndex;
import org.jumbophp.runtime.packed.PackedFile;
import org.jumbophp.runtime.sapi.cli.JarMain;

/** Gathers a jar's entries, and replaces the destination with them in one step. The same entries give the same bytes. */
final class JarOutput {
    private static final String SERVICES = "META-INF/services/";
    /** What describes or signs another jar, and would be untrue of this one. */
    private static final Pattern NOT_CARRIED =
            Pattern.compile(".*/|.*module-info\\.class|META-INF/([^/]+\\.(SF|RSA|DSA|EC)|INDEX\\.LIST)");

    private static final int MODE = FileStatus.REGULAR | 0644;

    private final Map<String, ZipMember> members = new LinkedHashMap<>();

    private final int time;
    private final Manifest manifest = new Manifest();

    JarOutput(JavaSide java) {
        time = ZipMember.toDosTime(java.time());
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(Attributes.Name.MAIN_CLASS, Objects.requireNonNullElse(java.mainClass(), JarMain.class.getName()));
        manifest.getMainAttributes().putValue("Add-Exports", "java.base/jdk.internal.vm");
        manifest.getMainAttributes().putValue("Enable-Native-Access", "ALL-UNNAMED");
        /* This keeps the first place for it. */
        add(JarFile.MANIFEST_NAME, new byte[0], Deflater.NO_COMPRESSION);
    }

    private void add(String name, byte[] contents, int level) {
        members.putIfAbsent(name, ZipMember.of(name, contents, level, time, MODE));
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
            for (ZipMember member : membersOf(location)) {
                if (Library.carries(member.name(), named)
                        && !NOT_CARRIED.matcher(member.name()).matches()) {
                    members.putIfAbsent(member.name(), member);
                }
            }
        }
    }

    /** The first to have a name keeps it, as on a class path, but lists of services add up. */
    void addClassPath(List<Path> classPath) throws IOException {
        for (Path location : classPath) {
            for (ZipMember member : membersOf(location)) {
                ZipMember earlier = NOT_CARRIED.matcher(member.name()).matches()
                        ? null
                        : members.putIfAbsent(member.name(), member);
                if (earlier != null && member.name().startsWith(SERVICES)) {
                    ByteArrayOutputStream joined = new ByteArrayOutputStream();
                    joined.write(earlier.contents());
                    joined.write('\n');
                    joined.write(member.contents());
                    members.put(
                            member.name(),
                            ZipMember.of(
                                    member.name(), joined.toByteArray(), Deflater.DEFAULT_COMPRESSION, time, MODE));
                } else if (member.name().startsWith("META-INF/versions/") && members.containsKey(member.name())) {
                    manifest.getMainAttributes().put(Attributes.Name.MULTI_RELEASE, "true");
                }
            }
        }
    }

    private List<ZipMember> membersOf(Path location) throws IOException {
        List<ZipMember> found = new ArrayList<>();
        if (Files.isDirectory(location)) {
            try (java.util.stream.Stream<Path> all = Files.walk(location)) {
                for (Path file : all.filter(Files::isRegularFile).toList()) {
                    found.add(ZipMember.of(
                            BytePaths.fromPath(location.relativize(file)),
                            Files.readAllBytes(file),
                            Deflater.DEFAULT_COMPRESSION,
                            time,
                            MODE));
                }
            }
        } else {
            for (ZipMember member :
                    ZipContents.read(Files.readAllBytes(location)).members()) {
                found.add(member.with(member.name(), time, ZipMember.UNIX, MODE << 16, ""));
            }
        }
        found.sort(Comparator.comparing(ZipMember::name));
        return found;
    }

    /** Writes the program alone under a folder of classes. What has not changed keeps its time. */
    void writeProgramTo(Path classes) throws IOException {
        for (String name : List.of(JarIndex.DATA, JarIndex.FILES, JarIndex.ENTRY)) {
            Path file = classes.resolve(name);
            byte[] contents = members.get(name).contents();
            if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), contents)) {
                Files.createDirectories(file.getParent());
                Files.write(file, contents);
            }
        }
    }

    void writeTo(Path destination) throws IOException {
        ByteArrayOutputStream header = new ByteArrayOutputStream();
        manifest.write(header);
        members.put(
                JarFile.MANIFEST_NAME,
                ZipMember.of(JarFile.MANIFEST_NAME, header.toByteArray(), Deflater.NO_COMPRESSION, time, MODE));
        if (Files.exists(destination) && !Files.isRegularFile(destination)) {
            // The move would replace a device such as /dev/null.
            throw new IOException("it is not a regular file");
        }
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
        } catch (FileSystemException failure) {
            throw new IOException(OsException.of(failure).getMessage(), failure);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
