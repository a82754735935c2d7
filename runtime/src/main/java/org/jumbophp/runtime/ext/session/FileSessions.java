package org.jumbophp.runtime.ext.session;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.file.TreeFunctions;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.os.OpenFlags;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;

/** Keeps each session in a file of its own. The save path is {@code [depth;[mode;]]directory}. */
final class FileSessions implements SessionStore {
    private static final String PREFIX = "sess_";

    private final Request request = Request.current();
    private String directory = "";
    private long depth;
    private int permissions;
    private @Nullable OpenFile file;
    private @Nullable String openId;

    @Override
    public String name() {
        return "files";
    }

    @Override
    public boolean open(String path, String sessionName) {
        close();
        String[] parts = path.split(";", 3);
        directory = path.isEmpty() ? TreeFunctions.temporaryDirectory() : parts[parts.length - 1];
        depth = parts.length > 1 ? Convert.toLong(PhpString.of(parts[0])) : 0;
        try {
            permissions = parts.length > 2 ? Integer.parseInt(parts[1], 8) : 0600;
        } catch (NumberFormatException malformed) {
            permissions = -1;
        }
        if (permissions < 0 || permissions > 07777) {
            Errors.warning("The second parameter in session.save_path is invalid");
            return false;
        }
        return !path.isEmpty() || OpenBasedir.check(request, directory);
    }

    @Override
    public boolean close() {
        if (file != null) {
            file.close();
        }
        file = null;
        openId = null;
        return true;
    }

    private @Nullable String pathOf(String id) {
        if (!SessionIds.isWellFormed(id) || id.length() <= depth) {
            return null;
        }
        StringBuilder path = new StringBuilder(directory).append('/');
        for (int level = 0; level < depth; level++) {
            path.append(id.charAt(level)).append('/');
        }
        return path.append(PREFIX).append(id).toString();
    }

    private boolean lock(String id) {
        if (id.equals(openId)) {
            return true;
        }
        close();
        String path = pathOf(id);
        if (path == null) {
            Errors.builtinWarning(
                    SessionIds.isWellFormed(id)
                            ? "Failed to create session data file path. Too short session ID, invalid save_path or path length exceeds 4096 characters"
                            : SessionIds.MALFORMED);
            return false;
        }
        try {
            // In a folder that others can write to, a link could lead anywhere.
            FileStatus status = request.os.status(path, false);
            if (status != null && status.type() == FileStatus.LINK) {
                throw new OsException(Errno.EACCES);
            }
            file = request.os.open(
                    path, OpenFlags.READ_WRITE | OpenFlags.CREATE | OpenFlags.CLOSE_ON_EXEC, permissions);
            file.lock(OpenFile.LOCK_EXCLUSIVE);
            openId = id;
            return true;
        } catch (OsException failure) {
            return report("open(" + path + ", O_RDWR)", failure);
        }
    }

    private static boolean report(String operation, OsException failure) {
        Errors.builtinWarning(operation + " failed: " + failure.getMessage() + " (" + failure.errno + ")");
        return false;
    }

    @Override
    public @Nullable PhpString read(String id) {
        if (!lock(id)) {
            return null;
        }
        try {
            byte[] data = PhpString.allocate(file.seek(0, OpenFile.SEEK_END));
            file.seek(0, OpenFile.SEEK_SET);
            int length = 0;
            for (int count = 1; count > 0 && length < data.length; length += count) {
                count = file.read(data, length, data.length - length);
            }
            return PhpString.wrap(data, length);
        } catch (OsException failure) {
            report("Read", failure);
            return null;
        }
    }

    @Override
    public boolean write(String id, PhpString data) {
        if (!lock(id)) {
            return false;
        }
        try {
            file.seek(0, OpenFile.SEEK_SET);
            int written = 0;
            while (written < data.length()) {
                written += file.write(data.bytes(), written, data.length() - written);
            }
            file.truncate(written);
            return true;
        } catch (OsException failure) {
            return report("Write", failure);
        }
    }

    @Override
    public boolean touch(String id, PhpString data) {
        return write(id, data);
    }

    @Override
    public boolean destroy(String id) {
        close();
        String path = pathOf(id);
        return path != null && (remove(path) || !exists(id));
    }

    private boolean remove(String path) {
        try {
            request.os.files.unlink(request.os.absolute(path));
            return true;
        } catch (OsException failure) {
            return false;
        }
    }

    @Override
    public long collectGarbage(long maxLifetime) {
        if (depth > 0) {
            return -1;
        }
        long removed = 0;
        long now = Instant.now().getEpochSecond();
        try {
            for (String name : request.os.files.list(request.os.absolute(directory))) {
                FileStatus status = name.startsWith(PREFIX) ? request.os.status(directory + "/" + name, true) : null;
                removed += status != null
                                && now - status.get(FileStatus.Field.MTIME) > maxLifetime
                                && remove(directory + "/" + name)
                        ? 1
                        : 0;
            }
        } catch (OsException failure) {
            Errors.builtinNotice("ps_files_cleanup_dir: opendir(" + directory + ") failed: " + failure.getMessage()
                    + " (" + failure.errno + ")");
            return -1;
        }
        return removed;
    }

    @Override
    public boolean exists(String id) {
        String path = pathOf(id);
        return path != null && request.os.status(path, true) != null;
    }
}
