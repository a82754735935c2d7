package org.jumbophp.runtime.ext.standard.stream;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.FileSystem;
import org.jumbophp.runtime.os.OsException;

/** A directory of the file system. Its names are fetched as it opens, and again after each rewind. */
final class DirectoryListing extends Listing {
    private static final List<String> DOTS = List.of(".", "..");

    private final FileSystem files;
    private final String path;
    private List<String> names;
    private int next;

    DirectoryListing(FileSystem files, String path, List<String> names) {
        super("r");
        this.files = files;
        this.path = path;
        this.names = names;
    }

    @Override
    public String kind() {
        return "dir";
    }

    @Override
    public @Nullable String nextName() {
        if (next >= names.size() + DOTS.size()) {
            ended = true;
            return null;
        }
        int index = next++;
        return index < DOTS.size() ? DOTS.get(index) : names.get(index - DOTS.size());
    }

    @Override
    public void rewind() {
        try {
            names = files.list(path);
            next = 0;
        } catch (OsException removed) {
            next = Integer.MAX_VALUE;
        }
        ended = false;
    }
}
