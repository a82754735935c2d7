package org.jumbophp.runtime.ext.standard.stream;

import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.file.Glob;

/** {@code glob://}. */
final class GlobWrapper extends StreamWrapper {
    static final GlobWrapper INSTANCE = new GlobWrapper();

    private GlobWrapper() {
        super("glob", false);
    }

    @Override
    public Listing openDirectory(Opening opening) {
        String pattern = opening.path.substring("glob://".length());
        return new GlobListing(pattern, Glob.allowedMatches(Request.current(), pattern, 0));
    }
}
