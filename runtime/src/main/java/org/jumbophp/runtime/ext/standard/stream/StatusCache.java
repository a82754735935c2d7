package org.jumbophp.runtime.ext.standard.stream;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.FileStatus;

/** PHP's stat cache: the last path that was asked about, and the last that was asked about as a link. */
public final class StatusCache {
    /** By absolute path. They are forgotten whenever a status is, which is sooner than PHP forgets them. */
    public final Map<String, String> realPaths = new HashMap<>();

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
        realPaths.clear();
        path = null;
        linkPath = null;
    }
}
