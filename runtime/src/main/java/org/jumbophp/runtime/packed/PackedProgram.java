package org.jumbophp.runtime.packed;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.Inclusion;
import org.jumbophp.runtime.engine.PackedUnits;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.FileSystem;
import org.jumbophp.runtime.value.PhpString;

/** The program in the running jar. */
public final class PackedProgram implements PackedUnits {
    /** Moves the folder that the packed tree appears in. */
    public static final String ROOT_PROPERTY = "jumbo.root";

    private final ZipFile jar;
    private final JarIndex index;
    private final String root;
    private final Map<String, Unit> loaded = new ConcurrentHashMap<>();
    /** Read on first use, which a JVM that only starts another never makes. */
    private volatile @Nullable PackedTree tree;

    private volatile @Nullable Overlay overlay;

    private PackedProgram(java.io.File location) throws IOException {
        jar = new ZipFile(location);
        index = JarIndex.read(ByteBuffer.wrap(PackedTree.entry(jar, JarIndex.ENTRY)));
        String moved = System.getProperty(ROOT_PROPERTY);
        java.io.File folder = moved != null
                ? new java.io.File(moved)
                : new java.io.File(
                        location.getParentFile(), PhpString.of(index.name()).toUtf8() + ".jumbo");
        root = PhpString.ofUtf8(folder.getCanonicalPath()).toString();
    }

    public static PackedProgram ofRunningJar() throws IOException {
        String location = PackedProgram.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString();
        return new PackedProgram(new java.io.File(URI.create(location)));
    }

    /** Null when the runtime was not loaded from a jar that Jumbo built. */
    public static @Nullable PackedProgram ofRunningJarOrNull() {
        try {
            return PackedProgram.class.getResource("/" + JarIndex.ENTRY) == null ? null : ofRunningJar();
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    public String root() {
        return root;
    }

    /** The entry script, or the document root of a site. */
    public String main() {
        return PackedFile.placed(index.main(), root);
    }

    public boolean isSite() {
        return index.isSite();
    }

    public List<String> definitions() {
        return index.definitions();
    }

    public boolean computes() {
        return index.computes();
    }

    private synchronized PackedTree readTree() {
        if (tree == null) {
            PackedTree read = new PackedTree(jar, root);
            overlay = new Overlay(read);
            tree = read;
        }
        return tree;
    }

    private PackedTree tree() {
        return tree != null ? tree : readTree();
    }

    @Override
    public FileSystem fileSystem() {
        tree();
        return overlay;
    }

    @Override
    public boolean contains(String path) {
        PackedFile file = tree().find(path);
        return file != null && file.has(PackedFile.PHP);
    }

    @Override
    public Unit load(String path) {
        Unit unit = loaded.get(path);
        if (unit != null) {
            return unit;
        }
        PackedFile file = tree().find(path);
        if (file.unitSize() == 0) {
            return Inclusion.compile(tree().contents(file), path, CompileOptions.Kind.INCLUDED);
        }
        loaded.putIfAbsent(path, StoredUnit.load(tree().unit(file), root));
        return loaded.get(path);
    }

    @Override
    public boolean isStoredIn(String path) {
        return BytePaths.lastName(path)
                .equals(BytePaths.lastName(PhpString.ofUtf8(jar.getName()).toString()));
    }
}
