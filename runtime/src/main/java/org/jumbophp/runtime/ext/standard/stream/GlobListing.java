package org.jumbophp.runtime.ext.standard.stream;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.BytePaths;

/** The last names of the paths that match a pattern. */
public final class GlobListing extends Listing {
    private final List<String> paths;
    private int next;
    private String directory;

    GlobListing(String pattern, List<String> paths) {
        super("r");
        this.paths = paths;
        directory = directoryOf(paths.isEmpty() ? pattern : paths.get(0));
    }

    private static String directoryOf(String path) {
        int slash = path.lastIndexOf('/');
        return path.substring(0, slash == 0 ? 1 : Math.max(0, slash));
    }

    public int size() {
        return paths.size();
    }

    /** The directory of the name that was read last. */
    public String directory() {
        return directory;
    }

    @Override
    public String kind() {
        return "glob";
    }

    @Override
    public @Nullable String nextName() {
        if (next == paths.size()) {
            directory = "";
            return null;
        }
        String path = paths.get(next++);
        directory = directoryOf(path);
        return BytePaths.lastName(path);
    }

    @Override
    public void rewind() {
        next = 0;
        directory = "";
    }
}
