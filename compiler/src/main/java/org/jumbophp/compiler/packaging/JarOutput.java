package org.jumbophp.compiler.packaging;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jumbophp.compiler.PhpCompiler;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.sapi.cli.JarMain;
import org.objectweb.asm.ClassWriter;

/** A jar being written beside its destination, which it replaces in one step. The same entries give the same bytes. */
final class JarOutput implements AutoCloseable {
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2026, 1, 1, 0, 0);

    /** One class from each library that a program needs. */
    private static final List<Class<?>> CARRIED =
            List.of(Request.class, PhpCompiler.class, ClassWriter.class, java_cup.runtime.Symbol.class);

    private final Path destination;
    private final Path draft;
    private final ZipOutputStream zip;
    private final DataOutputStream data;
    private final Set<String> names = new HashSet<>();

    JarOutput(Path destination) throws IOException {
        this.destination = destination;
        draft = Files.createDirectories(destination.getParent())
                .resolve(".jumbo-" + ProcessHandle.current().pid() + "-"
                        + Thread.currentThread().getId() + ".tmp");
        zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)));
        data = new DataOutputStream(new BufferedOutputStream(zip));
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, JarMain.class.getName());
        manifest.getMainAttributes().putValue("Add-Exports", "java.base/jdk.internal.vm");
        manifest.write(open(JarFile.MANIFEST_NAME));
    }

    /** Starts an entry, which lasts until the next. */
    DataOutputStream open(String name) throws IOException {
        data.flush();
        names.add(name);
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(ENTRY_TIME);
        zip.putNextEntry(entry);
        return data;
    }

    void addRuntime() throws IOException {
        Set<Path> locations = new LinkedHashSet<>();
        for (Class<?> carried : CARRIED) {
            locations.add(Path.of(URI.create(
                    carried.getProtectionDomain().getCodeSource().getLocation().toString())));
        }
        for (Path location : locations) {
            if (Files.isDirectory(location)) {
                addTree(location);
            } else {
                try (java.nio.file.FileSystem archive = java.nio.file.FileSystems.newFileSystem(location)) {
                    addTree(archive.getPath("/"));
                }
            }
        }
    }

    private void addTree(Path top) throws IOException {
        try (Stream<Path> all = Files.walk(top)) {
            for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
                String name = top.relativize(file).toString();
                if (!names.contains(name) && !name.equals("module-info.class") && !name.startsWith("META-INF/maven/")) {
                    Files.copy(file, open(name));
                }
            }
        }
    }

    void commit() throws IOException {
        data.close();
        Files.move(draft, destination, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(draft);
        data.close();
    }
}
