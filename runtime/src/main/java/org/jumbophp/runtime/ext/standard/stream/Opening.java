package org.jumbophp.runtime.ext.standard.stream;

import org.jspecify.annotations.Nullable;

/** A call to open a stream or a directory. */
public final class Opening {
    public static final int USE_INCLUDE_PATH = 1;
    public static final int IGNORE_URL = 2;
    public static final int REPORT_ERRORS = 8;
    public static final int MUST_SEEK = 16;
    public static final int FOR_INCLUDE = 128;
    public static final int RESOLVED = 0x4000;

    public final String path;
    public final String mode;
    public final int options;
    public final @Nullable StreamContext context;

    /** The name of what was opened, if the wrapper has a better one than the path. */
    public @Nullable String openedPath;

    Opening(String path, String mode, int options, @Nullable StreamContext context) {
        this.path = path;
        this.mode = mode;
        this.options = options;
        this.context = context;
    }

    public boolean has(int option) {
        return (options & option) != 0;
    }
}
