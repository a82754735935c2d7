package org.jumbophp.compiler.packaging;

import org.jumbophp.runtime.declaration.Origin;

/** Which files fail a build if they do not compile. Any other raises its error when it is included. */
public enum Strictness {
    ENTRY_SCRIPT,
    /** Those of the project outside a {@code vendor} folder. */
    OWN_FILES,
    ALL_FILES;

    boolean covers(String packedPath) {
        return this == ALL_FILES
                || (this == OWN_FILES && packedPath.startsWith(Origin.ROOT_MARKER) && !packedPath.contains("/vendor/"));
    }
}
