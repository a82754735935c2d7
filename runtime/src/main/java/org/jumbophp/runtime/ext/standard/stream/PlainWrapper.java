package org.jumbophp.runtime.ext.standard.stream;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.DiskMetadata;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.FileSystem;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.os.OpenFlags;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.os.ProcessState;

/** Ordinary files. */
public final class PlainWrapper extends StreamWrapper {
    public static final PlainWrapper INSTANCE = new PlainWrapper();

    private static final String PREFIX = "file://";

    private PlainWrapper() {
        super("plainfile", false);
    }

    public static String withoutScheme(String path) {
        return path.regionMatches(true, 0, PREFIX, 0, PREFIX.length()) ? path.substring(PREFIX.length()) : path;
    }

    @Override
    public Stream open(Opening opening) throws OsException {
        Request request = Request.current();
        OpenBasedir.require(request, opening.path);
        int flags = OpenFlags.ofMode(opening.mode);
        if (flags == OpenFlags.INVALID) {
            throw failure("`" + opening.mode + "' is not a valid mode for fopen");
        }
        if (opening.path.length() >= BytePaths.MAX_LENGTH - 1) {
            throw new OsException(Errno.EINVAL);
        }
        int standard = List.of("/dev/stdin", "/dev/stdout", "/dev/stderr").indexOf(opening.path);
        if (standard >= 0) {
            return new FileStream(new StandardFile(request.sapi, standard), opening.mode);
        }
        OpenFile file = request.os.open(opening.path, flags, 0666);
        if (opening.has(Opening.FOR_INCLUDE)) {
            if (file.status().type() != FileStatus.REGULAR) {
                file.close();
                throw new OsException(0);
            }
            opening.openedPath = request.os.realPathOrNull(opening.path);
        }
        return new FileStream(file, opening.mode);
    }

    @Override
    public Listing openDirectory(Opening opening) throws OsException {
        Request request = Request.current();
        OpenBasedir.require(request, opening.path);
        String path = request.os.absolute(opening.path);
        return new DirectoryListing(request.os.files, path, request.os.files.list(path));
    }

    @Override
    public @Nullable FileStatus status(String url, int flags, @Nullable StreamContext context) {
        Request request = Request.current();
        String path = withoutScheme(url);
        boolean quiet = (flags & StreamConstants.STREAM_URL_STAT_QUIET) != 0;
        boolean allowed = quiet ? OpenBasedir.contains(request, path) : OpenBasedir.check(request, path);
        return allowed ? request.os.status(path, (flags & StreamConstants.STREAM_URL_STAT_LINK) == 0) : null;
    }

    @Override
    public boolean unlink(String url, @Nullable StreamContext context) {
        return remove(withoutScheme(url), false);
    }

    @Override
    public boolean removeDirectory(String url, @Nullable StreamContext context) {
        return remove(withoutScheme(url), true);
    }

    private static boolean remove(String path, boolean directory) {
        Request request = Request.current();
        if (!OpenBasedir.check(request, path)) {
            return false;
        }
        try {
            if (directory) {
                request.os.files.removeDirectory(request.os.absolute(path));
            } else {
                request.os.files.unlink(request.os.absolute(path));
            }
            FileGlobals.get().statusCache.clear();
            return true;
        } catch (OsException failure) {
            Streams.warn(path, failure.getMessage());
            return false;
        }
    }

    @Override
    public boolean canRename() {
        return true;
    }

    @Override
    public boolean rename(String fromUrl, String toUrl, @Nullable StreamContext context) {
        Request request = Request.current();
        String from = withoutScheme(fromUrl);
        String to = withoutScheme(toUrl);
        if (!OpenBasedir.check(request, from) || !OpenBasedir.check(request, to)) {
            return false;
        }
        try {
            move(request.os.files, request.os.absolute(from), request.os.absolute(to));
            FileGlobals.get().statusCache.clear();
            return true;
        } catch (OsException failure) {
            Streams.warn(from + "," + to, failure.getMessage());
            return false;
        }
    }

    private static void move(FileSystem files, String from, String to) throws OsException {
        try {
            files.rename(from, to);
        } catch (OsException failure) {
            if (failure.errno != Errno.EXDEV) {
                throw failure;
            }
            DiskMetadata.copyWithAttributes(from, to);
            files.unlink(from);
        }
    }

    @Override
    public boolean makeDirectory(String url, int permissions, boolean recursive, @Nullable StreamContext context) {
        Request request = Request.current();
        String path = withoutScheme(url);
        if (recursive && path.isEmpty()) {
            Errors.builtinWarning("Invalid path");
            return false;
        }
        if (!OpenBasedir.check(request, path)) {
            return false;
        }
        try {
            String absolute = recursive ? request.os.expand(path) : request.os.absolute(path);
            if (recursive) {
                makeParents(request.os, absolute, permissions);
            }
            request.os.makeDirectory(absolute, permissions);
            return true;
        } catch (OsException failure) {
            Errors.builtinWarning(failure.getMessage());
            return false;
        }
    }

    public static void makeParents(ProcessState os, String path, int permissions) throws OsException {
        String parent = BytePaths.parent(path);
        if (!parent.equals(path) && !os.files.allows(parent, 0)) {
            makeParents(os, parent, permissions);
            try {
                os.makeDirectory(parent, permissions);
            } catch (OsException failure) {
                // Another process may have made it meanwhile.
                if (failure.errno != Errno.EEXIST) {
                    throw failure;
                }
            }
        }
    }
}
