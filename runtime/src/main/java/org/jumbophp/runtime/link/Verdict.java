package org.jumbophp.runtime.link;

/** The outcome of comparing two types or signatures. */
enum Verdict {
    COMPATIBLE,
    /** A class must be loaded first. */
    UNRESOLVED,
    /** Only a built-in's tentative return type is violated. */
    DEPRECATED,
    INCOMPATIBLE;

    static Verdict of(boolean compatible) {
        return compatible ? COMPATIBLE : INCOMPATIBLE;
    }

    Verdict and(Verdict other) {
        return compareTo(other) > 0 ? this : other;
    }

    Verdict or(Verdict other) {
        return compareTo(other) < 0 ? this : other;
    }
}
