package org.jumbophp.runtime.ext.standard.stream;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OsException;

/** What a scheme, such as {@code php://}, can do. Operations that return a truth value report their own failures. */
public abstract class StreamWrapper {
    /** What {@code wrapper_type} says. */
    public final String label;

    /** Whether {@code allow_url_fopen} and {@code allow_url_include} govern it. */
    public final boolean isRemote;

    protected StreamWrapper(String label, boolean isRemote) {
        this.label = label;
        this.isRemote = isRemote;
    }

    /** A failure to open whose reason is no system error. */
    public static OsException failure(String reason) {
        return new OsException(0, reason);
    }

    public Stream open(Opening opening) throws OsException {
        throw failure("wrapper does not support stream open");
    }

    public Listing openDirectory(Opening opening) throws OsException {
        throw failure("not implemented");
    }

    /** The flags are the {@code STREAM_URL_STAT_} constants. */
    public @Nullable FileStatus status(String path, int flags, @Nullable StreamContext context) {
        return null;
    }

    public boolean unlink(String path, @Nullable StreamContext context) {
        Errors.builtinWarning(label + " does not allow unlinking");
        return false;
    }

    public boolean canRename() {
        return false;
    }

    public boolean rename(String from, String to, @Nullable StreamContext context) {
        return false;
    }

    public boolean makeDirectory(String path, int permissions, boolean recursive, @Nullable StreamContext context) {
        return false;
    }

    public boolean removeDirectory(String path, @Nullable StreamContext context) {
        return false;
    }

    /** The one name of a file that may go by several, so that it is included once, or null. */
    public @Nullable String canonical(String url) {
        return null;
    }
}
