package org.jumbophp.runtime.os;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a PHP process would have to itself, and so each request has: a working directory, an environment and a umask. */
public final class ProcessState {
    private static final int INHERITED = -1;

    public final FileSystem files;

    private String workingDirectory;
    private Map<String, String> environment;
    private boolean ownsEnvironment;
    private int umask = INHERITED;

    public ProcessState(FileSystem files, String workingDirectory, Map<String, String> environment) {
        this.files = files;
        this.workingDirectory = workingDirectory;
        this.environment = environment;
    }

    public String workingDirectory() {
        return workingDirectory;
    }

    public void changeDirectory(String path) throws OsException {
        String real = files.realPath(absolute(path) + "/");
        if (!files.allows(real, FileSystem.EXECUTE)) {
            throw new OsException(Errno.EACCES);
        }
        workingDirectory = real;
    }

    /** The path from the root, not normalised. An empty path names no file. */
    public String absolute(String path) throws OsException {
        if (path.isEmpty() || path.indexOf(0) >= 0) {
            throw new OsException(Errno.ENOENT);
        }
        return path.charAt(0) == '/' ? path : BytePaths.join(workingDirectory, path);
    }

    /** The path from the root, normalised. */
    public String expand(String path) {
        return BytePaths.normalize(path.startsWith("/") ? path : BytePaths.join(workingDirectory, path));
    }

    public @Nullable String realPathOrNull(String path) {
        try {
            return files.realPath(absolute(path));
        } catch (OsException missing) {
            return null;
        }
    }

    public @Nullable FileStatus status(String path, boolean followLinks) {
        try {
            return files.status(absolute(path), followLinks);
        } catch (OsException unnamed) {
            return null;
        }
    }

    /** The absolute path of a file that native code or another process is about to open, or to create. */
    public String nativePath(String path) throws OsException {
        String absolute = absolute(path);
        files.prepareToCreate(absolute);
        files.materialize(absolute);
        return absolute;
    }

    /** Opens under this request's umask. As in PHP, {@code ..} may follow a directory that does not exist. */
    public OpenFile open(String path, int flags, int permissions) throws OsException {
        String absolute = absolute(path);
        if (absolute.contains("/../") && !files.allows(BytePaths.parent(absolute), 0)) {
            absolute = BytePaths.normalize(absolute);
        }
        if (umask == INHERITED || (flags & OpenFlags.CREATE) == 0 || files.allows(absolute, 0)) {
            return files.open(absolute, flags, permissions);
        }
        OpenFile file = files.open(absolute, flags, permissions & ~umask);
        restorePermissions(absolute, permissions);
        return file;
    }

    public void makeDirectory(String absolute, int permissions) throws OsException {
        files.makeDirectory(absolute, umask == INHERITED ? permissions : permissions & ~umask);
        if (umask != INHERITED || (permissions & 01000) != 0) {
            restorePermissions(absolute, permissions & 01777);
        }
    }

    /** Gives a new file the bits that the JVM's umask took and this request's allows. */
    public void restorePermissions(String absolute, int permissions) throws OsException {
        int wanted = permissions & ~umask();
        if ((wanted & (Inherited.UMASK | 01000)) != 0) {
            DiskMetadata.changeMode(absolute, wanted);
        }
    }

    public int umask() {
        return umask == INHERITED ? Inherited.UMASK : umask;
    }

    public void setUmask(int mask) {
        umask = mask & 0777;
    }

    boolean hasOwnUmask() {
        return umask != INHERITED && umask != Inherited.UMASK;
    }

    /** Not to be written to. */
    public Map<String, String> environment() {
        return environment;
    }

    /** A null value removes the variable. */
    public void setVariable(String name, @Nullable String value) {
        if (!ownsEnvironment) {
            environment = new LinkedHashMap<>(environment);
            ownsEnvironment = true;
        }
        if (value == null) {
            environment.remove(name);
        } else {
            environment.put(name, value);
        }
    }

    private static final class Inherited {
        static final int UMASK = Integer.parseInt(ProcessFacts.field("Umask", 0, "022"), 8);
    }
}
