package org.jumbophp.runtime.os;

import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileTime;

/** The calls that only make sense on the disk itself. {@link FileSystem#materialize} comes first. */
public final class DiskMetadata {
    private DiskMetadata() {}

    public static void link(String target, String link, boolean symbolic) throws OsException {
        try {
            if (symbolic) {
                Files.createSymbolicLink(BytePaths.toPath(link), BytePaths.toRelativePath(target));
            } else {
                Files.createLink(BytePaths.toPath(link), BytePaths.toPath(target));
            }
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    public static void changeMode(String path, int permissions) throws OsException {
        set(path, "unix:mode", permissions & 07777);
    }

    public static void changeOwner(String path, boolean group, int id, boolean followLinks) throws OsException {
        LinkOption[] options = followLinks ? new LinkOption[0] : new LinkOption[] {LinkOption.NOFOLLOW_LINKS};
        set(path, group ? "unix:gid" : "unix:uid", id, options);
    }

    private static void set(String path, String attribute, int value, LinkOption... options) throws OsException {
        try {
            Files.setAttribute(BytePaths.toPath(path), attribute, value, options);
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    public static void setTimes(String path, FileTime modified, FileTime accessed) throws OsException {
        try {
            Files.getFileAttributeView(BytePaths.toPath(path), BasicFileAttributeView.class)
                    .setTimes(modified, accessed, null);
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    /** The bytes of the volume that holds a path: all of them, or those that are free to use. */
    public static long space(String path, boolean total) throws OsException {
        try {
            FileStore store = Files.getFileStore(BytePaths.toPath(path));
            return total ? store.getTotalSpace() : store.getUsableSpace();
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    public static void copyWithAttributes(String from, String to) throws OsException {
        try {
            Files.copy(
                    BytePaths.toPath(from),
                    BytePaths.toPath(to),
                    StandardCopyOption.REPLACE_EXISTING,
                    StandardCopyOption.COPY_ATTRIBUTES);
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }
}
