package org.jumbophp.runtime.packed;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.archive.Deflation;
import org.jumbophp.runtime.value.PhpString;

/** The files of a jar, at the paths where they appear. */
final class PackedTree {
    private static final int READ_BYTES = 32 * 1024;

    final String root;
    private final ProgramStore store;
    private final long modified;
    private final PackedFile[] files;
    /** A server asks for the same files in every request. */
    private final Map<String, PackedFile> found = new ConcurrentHashMap<>();

    private final Map<String, PackedFile> links = new HashMap<>();

    PackedTree(ProgramStore store, String root) {
        this.store = store;
        modified = store.modified() / 1000;
        this.root = root;
        ByteBuffer in = ByteBuffer.wrap(store.read(JarIndex.FILES));
        files = new PackedFile[in.getInt()];
        for (int i = 0; i < files.length; i++) {
            files[i] = PackedFile.read(in, root);
            if (files[i].has(PackedFile.LINK)) {
                links.put(files[i].path(), files[i]);
            }
        }
        Arrays.sort(files);
    }

    /** The position of the first file whose path does not come before this one. */
    private int search(String path) {
        int low = 0;
        int high = files.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (files[middle].path().compareTo(path) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    @Nullable
    PackedFile find(String path) {
        PackedFile known = found.get(path);
        if (known != null) {
            return known;
        }
        int at = search(path);
        if (at == files.length || !files[at].path().equals(path)) {
            return null;
        }
        found.put(files[at].path(), files[at]);
        return files[at];
    }

    /** Everything under a directory, at any depth. */
    List<PackedFile> below(String directory) {
        String bare = directory.equals("/") ? "" : directory;
        return Arrays.asList(files).subList(search(bare + "/"), search(bare + (char) ('/' + 1)));
    }

    boolean hasLinks() {
        return !links.isEmpty();
    }

    /** Null for anything but a packed link. */
    @Nullable
    String target(String path) {
        PackedFile link = links.get(path);
        return link == null
                ? null
                : PackedFile.placed(PhpString.wrap(contents(link)).toString(), root);
    }

    byte[] contents(PackedFile file) {
        return file.has(PackedFile.RAW)
                ? store.readData(file.offset(), file.size())
                : read(file.offset(), file.storedSize(), file.size());
    }

    /** Reads as little at a time as is asked for. The stream may go on past the file's end. */
    InputStream open(PackedFile file) throws IOException {
        InputStream stored = store.openData(file.offset());
        return file.has(PackedFile.RAW) ? stored : Deflation.inflating(stored, Math.min(file.storedSize(), READ_BYTES));
    }

    byte[] unit(PackedFile file) {
        return read((long) file.offset() + file.storedSize(), file.storedUnitSize(), file.unitSize());
    }

    private byte[] read(long offset, int storedSize, int size) {
        try {
            return Deflation.inflate(store.readData(offset, storedSize), size);
        } catch (java.util.zip.ZipException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    /** When the jar was made, which stands for the time of each file, so that a new jar outdates what was derived from the old. */
    long modified() {
        return modified;
    }
}
