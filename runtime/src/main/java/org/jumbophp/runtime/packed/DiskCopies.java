package org.jumbophp.runtime.packed;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.Disk;
import org.jumbophp.runtime.os.DiskMetadata;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OsException;

/** Copies packed files to the disk, for writes, native code and child processes. */
final class DiskCopies {
    /**
     * The modification time of a copy that was made only for a child process to see. Until something writes to it, it does not
     * win, or a command that merely names a folder would freeze its files across upgrades. Later releases must keep the value.
     */
    private static final long UNCHANGED_TIME = 315_619_201;

    private static final Disk DISK = Disk.INSTANCE;

    private final PackedTree tree;

    DiskCopies(PackedTree tree) {
        this.tree = tree;
    }

    static boolean isAbsentOrUnchanged(@Nullable FileStatus copy) {
        return copy == null
                || (copy.type() == FileStatus.REGULAR && copy.get(FileStatus.Field.MTIME) == UNCHANGED_TIME);
    }

    /** Makes the disk's copy the one that counts, unless the file is PHP. */
    void copyOut(PackedFile file) throws OsException {
        copyOut(file, file.has(PackedFile.PHP));
    }

    /** Others see the whole file or none of it. */
    void copyOut(PackedFile file, boolean onlyToShow) throws OsException {
        Path target = BytePaths.toPath(file.path());
        FileStatus copy = DISK.status(file.path(), false);
        if (file.has(PackedFile.STRIPPED) || !isAbsentOrUnchanged(copy)) {
            return;
        }
        try {
            Files.createDirectories(file.has(PackedFile.DIRECTORY) ? target : target.getParent());
            if (file.has(PackedFile.LINK)) {
                DiskMetadata.link(tree.target(file.path()), file.path(), true);
            } else if (!file.has(PackedFile.DIRECTORY)
                    && (copy == null || !Arrays.equals(DISK.readAll(file.path()), tree.contents(file)))) {
                write(target, file, copy != null, onlyToShow);
            } else if (copy != null && !onlyToShow) {
                Files.setLastModifiedTime(target, FileTime.from(Instant.now()));
            }
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    private void write(Path target, PackedFile file, boolean replaces, boolean onlyToShow) throws IOException {
        Path draft = Files.createTempFile(
                target.getParent(), ".jumbo-", ".tmp", Disk.attributeOf(file.permissions() | 0200));
        try {
            Files.write(draft, tree.contents(file));
            if (onlyToShow) {
                Files.setLastModifiedTime(draft, FileTime.from(UNCHANGED_TIME, TimeUnit.SECONDS));
            }
            // Unlike a move, a link cannot replace a copy that another process has made and changed meanwhile.
            if (replaces) {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.createLink(target, draft);
            }
        } catch (FileSystemException cannotLink) {
            if (!Files.exists(target)) {
                Files.move(draft, target);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
