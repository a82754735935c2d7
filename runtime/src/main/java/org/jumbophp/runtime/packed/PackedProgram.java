package org.jumbophp.runtime.packed;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.FunctionCatalogue;
import org.jumbophp.runtime.engine.Inclusion;
import org.jumbophp.runtime.engine.PackedUnits;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.Disk;
import org.jumbophp.runtime.os.FileSystem;
import org.jumbophp.runtime.value.PhpString;

/** A compiled program, in the running jar or on a class path. */
public final class PackedProgram implements PackedUnits {
    /** Moves the folder that the packed tree appears in. */
    public static final String ROOT_PROPERTY = "jumbo.root";

    private final ProgramStore store;
    private final JarIndex index;
    private final String root;
    private final FunctionCatalogue functions = new FunctionCatalogue();
    private final Map<String, Unit> loaded = new ConcurrentHashMap<>();
    /** Read on first use, which a JVM that only starts another never makes. */
    private volatile @Nullable PackedTree tree;

    private volatile @Nullable Overlay overlay;

    private PackedProgram(ProgramStore store, java.io.@Nullable File directory) throws IOException {
        this.store = store;
        index = JarIndex.read(ByteBuffer.wrap(store.read(JarIndex.ENTRY)));
        String moved = System.getProperty(ROOT_PROPERTY);
        java.io.File folder =
                moved != null ? new java.io.File(moved) : directory != null ? directory : new java.io.File("");
        // The name stays in bytes, which the JVM's own paths lose when LANG is unset.
        String path = PhpString.ofUtf8(folder.getCanonicalPath()).toString();
        root = real(moved != null ? path : BytePaths.join(path, index.name() + ".jumbo"));
    }

    /** The program of the jar that the runtime was loaded from, or else the one on its class path. */
    public static PackedProgram ofRunningJar() throws IOException {
        PackedProgram program = ofRuntimeJar();
        return program != null
                ? program
                : Objects.requireNonNull(ofRunningJarOrNull(), "no compiled PHP is on the class path");
    }

    private static @Nullable PackedProgram ofRuntimeJar() throws IOException {
        URI location = URI.create(PackedProgram.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString());
        if (!"file".equals(location.getScheme()) || location.getPath().endsWith("/")) {
            return null;
        }
        java.io.File file = new java.io.File(location);
        ZipFile jar = new ZipFile(file);
        if (jar.getEntry(JarIndex.ENTRY) == null) {
            jar.close();
            return null;
        }
        return new PackedProgram(new ProgramStore(jar), file.getParentFile());
    }

    public static @Nullable PackedProgram ofRunningJarOrNull() {
        return find(PackedProgram.class.getClassLoader());
    }

    /** Null when there is none. Outside a jar that Jumbo built, the packed tree appears in the working directory. */
    public static @Nullable PackedProgram find(ClassLoader loader) {
        try {
            URL index = loader.getResource(JarIndex.ENTRY);
            PackedProgram own = index != null && loader == PackedProgram.class.getClassLoader() ? ofRuntimeJar() : null;
            return own != null || index == null ? own : new PackedProgram(new ProgramStore(index), null);
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    public boolean carriesExtensions() {
        return store.mayHave("META-INF/services/org.jumbophp.runtime.builtin.Registry");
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
            PackedTree read = new PackedTree(store, root);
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
        return publish(path, StoredUnit.load(tree().unit(file), root));
    }

    private synchronized Unit publish(String path, Unit unit) {
        if (!loaded.containsKey(path)) {
            functions.add(unit);
            loaded.put(path, unit);
        }
        return loaded.get(path);
    }

    @Override
    public FunctionCatalogue functions() {
        return functions;
    }

    @Override
    public boolean isStoredIn(String path) {
        return BytePaths.lastName(path)
                .equals(BytePaths.lastName(PhpString.ofUtf8(store.name()).toString()));
    }

    /** The folder may be a link to one elsewhere. */
    private static String real(String path) throws IOException {
        return Disk.INSTANCE.status(path, true) == null ? path : Disk.INSTANCE.realPath(path);
    }
}
