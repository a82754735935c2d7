package org.jumbophp.runtime.ext.standard.file;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.StreamWrapper;
import org.jumbophp.runtime.ext.standard.stream.TemporaryFile;
import org.jumbophp.runtime.ext.standard.stream.Wrappers;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.DiskMetadata;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.os.ProcessState;

/** The functions that make, move and remove the entries of directories. */
public final class TreeFunctions {
    private static final int MAX_PREFIX = 63;

    private TreeFunctions() {}

    private static @Nullable StreamWrapper wrapperOf(String path) {
        Wrappers.Target target = Wrappers.locate(path, 0);
        return target == null ? null : target.wrapper();
    }

    @Builtin("unlink")
    static boolean unlink(@NoNulBytes String filename, @Default("null") @Nullable StreamContext context) {
        StreamContext used = StreamContext.orDefault(context);
        StreamWrapper wrapper = wrapperOf(filename);
        if (wrapper == null) {
            Errors.builtinWarning("Unable to locate stream wrapper");
        }
        return wrapper != null && wrapper.unlink(filename, used);
    }

    @Builtin("rename")
    static boolean rename(
            @NoNulBytes String from, @NoNulBytes String to, @Default("null") @Nullable StreamContext context) {
        StreamWrapper wrapper = wrapperOf(from);
        if (wrapper == null) {
            Errors.builtinWarning("Unable to locate stream wrapper");
        } else if (!wrapper.canRename()) {
            Errors.builtinWarning(wrapper.label + " wrapper does not support renaming");
        } else if (!wrapper.equals(wrapperOf(to))) {
            Errors.builtinWarning("Cannot rename a file across wrapper types");
        } else {
            return wrapper.rename(from, to, StreamContext.orDefault(context));
        }
        return false;
    }

    @Builtin("mkdir")
    static boolean makeDirectory(
            @NoNulBytes String directory,
            @Default("0777") long permissions,
            @Default("false") boolean recursive,
            @Default("null") @Nullable StreamContext context) {
        StreamContext used = StreamContext.orDefault(context);
        StreamWrapper wrapper = wrapperOf(directory);
        return wrapper != null && wrapper.makeDirectory(directory, (int) permissions, recursive, used);
    }

    @Builtin("rmdir")
    static boolean removeDirectory(@NoNulBytes String directory, @Default("null") @Nullable StreamContext context) {
        StreamContext used = StreamContext.orDefault(context);
        StreamWrapper wrapper = wrapperOf(directory);
        return wrapper != null && wrapper.removeDirectory(directory, used);
    }

    @Builtin("umask")
    static long umask(Request request, @Default("null") @Nullable Long mask) {
        int previous = request.os.umask();
        if (mask != null) {
            request.os.setUmask(mask.intValue());
        }
        return previous;
    }

    @Builtin("sys_get_temp_dir")
    public static String temporaryDirectory() {
        return TemporaryFile.directory();
    }

    @Builtin(value = "tempnam", returns = "string|false")
    static @Nullable String temporaryName(Request request, @NoNulBytes String directory, @NoNulBytes String prefix) {
        String name = PathFunctions.baseName(prefix);
        name = name.substring(0, Math.min(name.length(), MAX_PREFIX));
        if (!directory.isEmpty() && !OpenBasedir.check(request, directory)) {
            return null;
        }
        TemporaryFile file = directory.isEmpty() ? null : TemporaryFile.create(directory, name);
        if (file == null) {
            if (!directory.isEmpty()) {
                Errors.builtinNotice("file created in the system's temporary directory");
            }
            file = OpenBasedir.check(request, TemporaryFile.directory())
                    ? TemporaryFile.create(TemporaryFile.directory(), name)
                    : null;
            if (file == null) {
                return null;
            }
        }
        file.file().close();
        return file.path();
    }

    @Builtin(value = "readlink", returns = "string|false")
    static @Nullable String readLink(Request request, @NoNulBytes String path) {
        try {
            return OpenBasedir.check(request, path) ? request.os.files.readLink(request.os.absolute(path)) : null;
        } catch (OsException failure) {
            Errors.builtinWarning(failure.getMessage());
            return null;
        }
    }

    @Builtin(value = "linkinfo", returns = "int|false")
    static Object linkDevice(Request request, @NoNulBytes String path) {
        if (!OpenBasedir.check(request, PathFunctions.directoryName(path))) {
            return false;
        }
        FileStatus status = request.os.status(path, false);
        if (status == null) {
            Errors.builtinWarning(Errno.text(Errno.ENOENT));
        }
        return status == null ? -1L : status.get(FileStatus.Field.DEV);
    }

    @Builtin("symlink")
    static boolean symbolicLink(Request request, @NoNulBytes String target, @NoNulBytes String link) {
        return link(request, target, link, true);
    }

    @Builtin("link")
    static boolean hardLink(Request request, @NoNulBytes String target, @NoNulBytes String link) {
        return link(request, target, link, false);
    }

    private static boolean link(Request request, String target, String link, boolean symbolic) {
        ProcessState os = request.os;
        try {
            String location = os.absolute(link);
            String found = os.absolute(target);
            if (symbolic && !target.startsWith("/")) {
                found = BytePaths.join(BytePaths.parent(os.expand(link)), target);
            }
            if (!OpenBasedir.check(request, BytePaths.normalize(found))
                    || !OpenBasedir.check(request, os.expand(link))) {
                return false;
            }
            os.files.prepareToCreate(location);
            os.files.materialize(found);
            DiskMetadata.link(symbolic ? target : found, location, symbolic);
            return true;
        } catch (OsException failure) {
            Errors.builtinWarning(failure.getMessage());
            return false;
        }
    }
}
