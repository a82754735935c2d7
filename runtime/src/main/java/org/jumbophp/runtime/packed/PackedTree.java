package org.jumbophp.runtime.packed;

import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.archive.Deflation;
import org.jumbophp.runtime.value.PhpString;

/** The files of a jar, at the paths where they appear. */
final class PackedTree {
    final String root;
    private final ProgramStore store;
    private final long modified;
    private final PackedFile[] files;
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
        int at = search(path);
        return at < files.length && files[at].path().equals(path) ? files[at] : null;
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
        return read(file.offset(), file.storedSize(), file.size());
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
