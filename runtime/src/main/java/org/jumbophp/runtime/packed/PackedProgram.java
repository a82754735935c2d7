package org.jumbophp.runtime.packed;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipFile;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.Inclusion;
import org.jumbophp.runtime.engine.PackedUnits;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.value.PhpString;

/** The files of the running jar, at the paths where they appear. */
public final class PackedProgram implements PackedUnits {
    private final ZipFile jar;
    private final JarIndex index;
    private final String root;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<String, Unit> loaded = new ConcurrentHashMap<>();

    private PackedProgram(java.io.File location) throws IOException {
        jar = new ZipFile(location);
        index = JarIndex.read(ByteBuffer.wrap(entry(JarIndex.ENTRY)));
        String moved = System.getProperty("jumbo.root");
        root = moved != null
                ? bytesOf(new java.io.File(moved))
                : bytesOf(location.getParentFile()) + "/" + index.name() + ".jumbo";
        for (JarIndex.File file : index.files()) {
            numbers.put(placed(file.path()), numbers.size());
        }
    }

    public static PackedProgram ofRunningJar() throws IOException {
        String location = PackedProgram.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString();
        return new PackedProgram(new java.io.File(URI.create(location)));
    }

    private static String bytesOf(java.io.File folder) throws IOException {
        String path = PhpString.ofUtf8(folder.getCanonicalPath()).toString();
        return path.equals("/") ? "" : path;
    }

    private String placed(String text) {
        return text.replace(Origin.ROOT_MARKER, root);
    }

    private byte[] entry(String name) {
        try (InputStream in = jar.getInputStream(jar.getEntry(name))) {
            return in.readAllBytes();
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    public String main() {
        return placed(index.main());
    }

    public List<String> definitions() {
        return index.definitions();
    }

    public boolean computes() {
        return index.computes();
    }

    @Override
    public boolean contains(String path) {
        return numbers.containsKey(path);
    }

    @Override
    public Unit load(String path) {
        int number = numbers.get(path);
        if (!index.files().get(number).compiled()) {
            // Compiling it now raises the error that the build put off, or runs a file that is not named like PHP.
            return Inclusion.compile(entry(JarIndex.contentEntry(number)), path, CompileOptions.Kind.INCLUDED);
        }
        if (!loaded.containsKey(path)) {
            loaded.putIfAbsent(path, StoredUnit.load(entry(JarIndex.unitEntry(number)), root));
        }
        return loaded.get(path);
    }
}
