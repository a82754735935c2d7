package org.jumbophp.runtime.ext.standard.file;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.stream.FileGlobals;
import org.jumbophp.runtime.ext.standard.stream.StatusCache;
import org.jumbophp.runtime.ext.standard.stream.StreamConstants;
import org.jumbophp.runtime.ext.standard.stream.Wrappers;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.DiskMetadata;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.FileSystem;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.os.ProcessFacts;
import org.jumbophp.runtime.value.PhpArray;

/** {@code stat}, and the functions that each give a part of it. */
public final class StatusFunctions {
    private static final String[] NAMES = {
        "dev", "ino", "mode", "nlink", "uid", "gid", "rdev", "size", "atime", "mtime", "ctime", "blksize", "blocks"
    };
    private static final FileStatus.Field[] FIELDS = FileStatus.Field.values();
    private static final int IGNORES_BASEDIR = 4;

    private StatusFunctions() {}

    /** Null, with a warning unless quiet, when there is no such file. */
    public static @Nullable FileStatus find(String path, boolean followLinks, boolean quiet) {
        StatusCache cache = FileGlobals.get().statusCache;
        FileStatus status = cache.find(path, followLinks);
        if (status != null) {
            return status;
        }
        if (path.isEmpty() || path.indexOf(0) >= 0) {
            if (!path.isEmpty() && !quiet) {
                Errors.builtinWarning("Filename contains null byte");
            }
            return null;
        }
        Wrappers.Target target = Wrappers.locate(path, 0);
        if (target != null && target.isPlain()) {
            Request request = Request.current();
            if (!OpenBasedir.check(request, target.path())) {
                return null;
            }
            status = request.os.status(localPath(request, target), followLinks);
        } else if (target != null) {
            long flags = IGNORES_BASEDIR
                    | (followLinks ? 0 : StreamConstants.STREAM_URL_STAT_LINK)
                    | (quiet ? StreamConstants.STREAM_URL_STAT_QUIET : 0);
            status = target.wrapper().status(target.path(), (int) flags, null);
        }
        if (status != null) {
            cache.store(path, followLinks, status);
        } else if (!quiet) {
            Errors.builtinWarning((followLinks ? "stat" : "Lstat") + " failed for " + path);
        }
        return status;
    }

    public static Object field(String path, FileStatus.Field field) {
        FileStatus status = find(path, true, false);
        return status == null ? (Object) false : (Object) status.get(field);
    }

    /** Whether the file exists, and allows the access of {@link FileSystem} that is asked. */
    public static boolean allows(String path, int access) {
        Wrappers.Target target = path.isEmpty() || path.indexOf(0) >= 0 ? null : Wrappers.locate(path, 0);
        if (target == null) {
            return false;
        }
        if (target.isPlain()) {
            Request request = Request.current();
            String local = localPath(request, target);
            return OpenBasedir.check(request, local)
                    && request.os.files.allows(
                            local.startsWith("/") ? local : BytePaths.join(request.os.workingDirectory(), local),
                            access);
        }
        FileStatus status = find(path, true, true);
        if (status == null || access == 0) {
            return status != null;
        }
        int shift = status.get(FileStatus.Field.UID) == ProcessFacts.userId(false)
                ? 6
                : status.get(FileStatus.Field.GID) == ProcessFacts.groupId(false) ? 3 : 0;
        return (status.get(FileStatus.Field.MODE) & (access << shift)) != 0;
    }

    private static boolean isOfType(String path, int type) {
        FileStatus status = find(path, type != FileStatus.LINK, true);
        return status != null && status.type() == type;
    }

    static @Nullable PhpArray toArray(@Nullable FileStatus status) {
        if (status == null) {
            return null;
        }
        PhpArray array = new PhpArray();
        for (FileStatus.Field field : FIELDS) {
            array.append(status.get(field));
        }
        for (FileStatus.Field field : FIELDS) {
            array.put(NAMES[field.ordinal()], status.get(field));
        }
        return array;
    }

    @Builtin(value = "stat", returns = "array|false")
    static @Nullable PhpArray status(String filename) {
        return toArray(find(filename, true, false));
    }

    @Builtin(value = "lstat", returns = "array|false")
    static @Nullable PhpArray linkStatus(String filename) {
        return toArray(find(filename, false, false));
    }

    @Builtin(value = "fileatime", returns = "int|false")
    static Object accessed(String filename) {
        return field(filename, FileStatus.Field.ATIME);
    }

    @Builtin(value = "filectime", returns = "int|false")
    static Object changed(String filename) {
        return field(filename, FileStatus.Field.CTIME);
    }

    @Builtin(value = "filemtime", returns = "int|false")
    static Object modified(String filename) {
        return field(filename, FileStatus.Field.MTIME);
    }

    @Builtin(value = "filegroup", returns = "int|false")
    static Object group(String filename) {
        return field(filename, FileStatus.Field.GID);
    }

    @Builtin(value = "fileowner", returns = "int|false")
    static Object owner(String filename) {
        return field(filename, FileStatus.Field.UID);
    }

    @Builtin(value = "fileinode", returns = "int|false")
    static Object inode(String filename) {
        return field(filename, FileStatus.Field.INO);
    }

    @Builtin(value = "fileperms", returns = "int|false")
    static Object permissions(String filename) {
        return field(filename, FileStatus.Field.MODE);
    }

    @Builtin(value = "filesize", returns = "int|false")
    static Object size(String filename) {
        return field(filename, FileStatus.Field.SIZE);
    }

    @Builtin(value = "filetype", returns = "string|false")
    public static @Nullable String type(String filename) {
        FileStatus status = find(filename, false, false);
        if (status == null) {
            return null;
        }
        return switch (status.type()) {
            case FileStatus.LINK -> "link";
            case FileStatus.FIFO -> "fifo";
            case FileStatus.CHARACTER_DEVICE -> "char";
            case FileStatus.DIRECTORY -> "dir";
            case FileStatus.BLOCK_DEVICE -> "block";
            case FileStatus.REGULAR -> "file";
            case FileStatus.SOCKET -> "socket";
            default -> {
                Errors.builtinNotice("Unknown file type (" + status.type() + ")");
                yield "unknown";
            }
        };
    }

    @Builtin("file_exists")
    static boolean exists(String filename) {
        return allows(filename, 0);
    }

    @Builtin({"is_writable", "is_writeable"})
    static boolean isWritable(String filename) {
        return allows(filename, FileSystem.WRITE);
    }

    @Builtin("is_readable")
    static boolean isReadable(String filename) {
        return allows(filename, FileSystem.READ);
    }

    @Builtin("is_executable")
    static boolean isExecutable(String filename) {
        return allows(filename, FileSystem.EXECUTE);
    }

    @Builtin("is_file")
    public static boolean isFile(String filename) {
        return isOfType(filename, FileStatus.REGULAR);
    }

    @Builtin("is_dir")
    public static boolean isDirectory(String filename) {
        return isOfType(filename, FileStatus.DIRECTORY);
    }

    @Builtin("is_link")
    public static boolean isLink(String filename) {
        return isOfType(filename, FileStatus.LINK);
    }

    @Builtin("clearstatcache")
    static void clearCache(@Default("false") boolean clearRealpathCache, @Default("\"\"") @NoNulBytes String filename) {
        if (clearRealpathCache) {
            Request.current().executor.includedSpellings.clear();
        }
        FileGlobals.get().statusCache.clear();
    }

    /** The cache of real paths has none of PHP's details, so it shows as empty. */
    @Builtin("realpath_cache_get")
    static PhpArray realPathCache() {
        return PhpArray.EMPTY;
    }

    @Builtin("realpath_cache_size")
    static long realPathCacheSize() {
        return 0;
    }

    @Builtin(value = "disk_total_space", returns = "float|false")
    static Object totalSpace(Request request, @NoNulBytes String directory) {
        return space(request, directory, true);
    }

    @Builtin(
            value = {"disk_free_space", "diskfreespace"},
            returns = "float|false")
    static Object freeSpace(Request request, @NoNulBytes String directory) {
        return space(request, directory, false);
    }

    private static Object space(Request request, String directory, boolean total) {
        if (directory.isEmpty() || !OpenBasedir.check(request, directory)) {
            return false;
        }
        try {
            return (double) DiskMetadata.space(request.os.nativePath(directory), total);
        } catch (OsException failure) {
            Errors.builtinWarning(failure.getMessage());
            return false;
        }
    }

    /** A URL with no wrapper opens as the path that its dots lead to, so it must be seen to exist there too. */
    private static String localPath(Request request, Wrappers.Target target) {
        return target.path().contains("://") ? request.os.expand(target.path()) : target.path();
    }
}
