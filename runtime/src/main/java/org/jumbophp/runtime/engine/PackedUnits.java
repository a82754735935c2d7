package org.jumbophp.runtime.engine;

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
}
