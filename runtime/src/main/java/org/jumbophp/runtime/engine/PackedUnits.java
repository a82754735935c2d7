package org.jumbophp.runtime.engine;

import org.jumbophp.runtime.os.Disk;
import org.jumbophp.runtime.os.FileSystem;

/** The files that a build compiled ahead of time. */
public interface PackedUnits {
    /** Whether a PHP file is packed at this absolute, normalised path. */
    boolean contains(String path);

    /**
     * The unit of a packed file.
     *
     * @throws CompileFailure when the file did not compile
     */
    Unit load(String path);

    FunctionCatalogue functions();

    /** The disk, with the packed tree laid over it. */
    default FileSystem fileSystem() {
        return Disk.INSTANCE;
    }

    /** Whether a real path is that of the jar itself. */
    default boolean isStoredIn(String path) {
        return false;
    }
}
