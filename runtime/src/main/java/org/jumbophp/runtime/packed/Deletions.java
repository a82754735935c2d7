package org.jumbophp.runtime.packed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.Disk;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpString;

/**
 * The packed files that the program has deleted or moved. They are listed in a file of the data folder, each path followed
 * by a NUL byte, and relative to that folder if it lies inside. Later releases must go on reading that format.
 */
final class Deletions {
    static final String FILE_NAME = ".jumbo-deleted";

    private final String root;
    private final String path;
    private Set<String> snapshot = Set.of();
    /** The list only grows, so its length tells whether another process has added to it. */
    private long knownLength;

    Deletions(String root) {
        this.root = root;
        path = root + "/" + FILE_NAME;
    }

    /** An up-to-date view. */
    Set<String> current() {
        FileStatus status = Disk.INSTANCE.status(path, true);
        return status == null ? Set.of() : read(status.size());
    }

    private synchronized Set<String> read(long actualLength) {
        long length = actualLength;
        if (length != knownLength) {
            Set<String> deleted = new HashSet<>();
            try {
                for (String entry :
                        PhpString.wrap(Disk.INSTANCE.readAll(path)).toString().split("\0", -1)) {
                    if (!entry.isEmpty()) {
                        deleted.add(entry.startsWith("/") ? entry : root + "/" + entry);
                    }
                }
            } catch (OsException removed) {
                length = 0;
            }
            knownLength = length;
            snapshot = deleted;
        }
        return snapshot;
    }

    synchronized void add(List<PackedFile> files) throws OsException {
        StringBuilder entries = new StringBuilder();
        for (PackedFile file : files) {
            entries.append(file.path().startsWith(root + "/") ? file.path().substring(root.length() + 1) : file.path())
                    .append('\0');
        }
        try {
            Files.createDirectories(BytePaths.toPath(root));
            Files.write(
                    BytePaths.toPath(path),
                    PhpString.of(entries.toString()).toByteArray(),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }
}
