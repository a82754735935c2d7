package org.jumbophp.runtime.ext.standard.stream;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.FileStatus;

/** PHP's stat cache: the last path that was asked about, and the last that was asked about as a link. */
public final class StatusCache {
    private @Nullable String path;
    private @Nullable FileStatus status;
    private @Nullable String linkPath;
    private @Nullable FileStatus linkStatus;

    public @Nullable FileStatus find(String wanted, boolean followLinks) {
        if (followLinks) {
            return wanted.equals(path) ? status : null;
        }
        return wanted.equals(linkPath) ? linkStatus : null;
    }

    public void store(String asked, boolean followLinks, FileStatus found) {
        if (!followLinks) {
            linkPath = asked;
            linkStatus = found;
        }
        if (followLinks || found.type() != FileStatus.LINK) {
            path = asked;
            status = found;
        }
    }

    public void clear() {
        path = null;
        linkPath = null;
    }
}
