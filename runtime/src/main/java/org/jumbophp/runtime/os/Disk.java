package org.jumbophp.runtime.os;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The machine's own files. */
public final class Disk implements FileSystem {
    public static final Disk INSTANCE = new Disk();

    private static final int PROBES_AFTER_MISS = 8;

    /** Asking first whether a file exists costs a second call, so it lasts only while files are missed. Threads may race. */
    private int probesLeft = PROBES_AFTER_MISS;

    private Disk() {}

    /** Java drops a final slash, which must make the call fail for anything but a directory. */
    private static Path existing(String path) {
        return BytePaths.toPath(path.endsWith("/") ? path + "." : path);
    }

    /** Autoloaders probe for many files that are not there, and java.nio throws for each. */
    private static boolean isSurelyAbsent(String path) {
        return BytePaths.isAscii(path) && !new File(path).exists();
    }

    @Override
    public @Nullable FileStatus status(String path, boolean followLinks) {
        try {
            if (followLinks) {
                if (probesLeft > 0) {
                    boolean isAbsent = isSurelyAbsent(path);
                    probesLeft = isAbsent ? PROBES_AFTER_MISS : probesLeft - 1;
                    if (isAbsent) {
                        return null;
                    }
                }
                return new DiskStatus(existing(path));
            }
            return new DiskStatus(existing(path), LinkOption.NOFOLLOW_LINKS);
        } catch (IOException unreachable) {
            probesLeft = PROBES_AFTER_MISS;
            return null;
        }
    }

    @Override
    public boolean allows(String path, int access) {
        Path file = existing(path);
        return (access != 0 || Files.exists(file))
                && ((access & READ) == 0 || Files.isReadable(file))
                && ((access & WRITE) == 0 || Files.isWritable(file))
                && ((access & EXECUTE) == 0 || Files.isExecutable(file));
    }

    @Override
    public String realPath(String path) throws OsException {
        if (isSurelyAbsent(path)) {
            throw new OsException(Errno.ENOENT);
        }
        try {
            if (path.endsWith("/") && !Files.isDirectory(existing(path))) {
                throw new OsException(Errno.ENOTDIR);
            }
            return BytePaths.fromPath(BytePaths.toPath(path).toRealPath());
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    @Override
    public String readLink(String path) throws OsException {
        try {
            return BytePaths.fromPath(Files.readSymbolicLink(existing(path)));
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    @Override
    public List<String> list(String path) throws OsException {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(existing(path))) {
            List<String> names = new ArrayList<>();
            for (Path entry : entries) {
                names.add(BytePaths.fromPath(entry.getFileName()));
            }
            return names;
        } catch (IOException failure) {
            throw OsException.of(failure);
        } catch (DirectoryIteratorException failure) {
            throw OsException.of(failure.getCause());
        }
    }

    @Override
    public byte[] readAll(String path) throws OsException {
        try {
            return Files.readAllBytes(existing(path));
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    @Override
    public OpenFile open(String path, int flags, int permissions) throws OsException {
        if (path.endsWith("/") && (flags & OpenFlags.CREATE) != 0) {
            throw new OsException(Errno.EISDIR);
        }
        if ((flags & OpenFlags.NON_BLOCKING) != 0) {
            return Descriptor.open(path, flags, permissions);
        }
        try {
            return new DiskFile(existing(path), flags, permissions);
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    public static FileAttribute<Set<PosixFilePermission>> attributeOf(int permissions) {
        Set<PosixFilePermission> granted = EnumSet.noneOf(PosixFilePermission.class);
        int bit = 0400;
        for (PosixFilePermission permission : PosixFilePermission.values()) {
            if ((permissions & bit) != 0) {
                granted.add(permission);
            }
            bit >>= 1;
        }
        return PosixFilePermissions.asFileAttribute(granted);
    }

    @Override
    public void makeDirectory(String path, int permissions) throws OsException {
        try {
            Files.createDirectory(BytePaths.toPath(path), attributeOf(permissions));
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    @Override
    public void removeDirectory(String path) throws OsException {
        delete(path, true);
    }

    @Override
    public void unlink(String path) throws OsException {
        delete(path, false);
    }

    private static void delete(String path, boolean directory) throws OsException {
        try {
            BasicFileAttributes found =
                    Files.readAttributes(existing(path), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (found.isDirectory() != directory) {
                throw new OsException(directory ? Errno.ENOTDIR : Errno.EISDIR);
            }
            Files.delete(BytePaths.toPath(path));
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    @Override
    public void rename(String from, String to) throws OsException {
        Path source = BytePaths.toPath(from);
        try {
            if ((from.endsWith("/") || to.endsWith("/")) && Files.isRegularFile(source)) {
                throw new OsException(Errno.ENOTDIR);
            }
            Files.move(source, BytePaths.toPath(to), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    @Override
    public void materialize(String path) {}

    @Override
    public void prepareToCreate(String path) {}
}
