package org.jumbophp.runtime.link;

/** A rule whose outcome may depend on classes that are not loaded yet. It is immutable, so requests share it. */
interface Check {
    Verdict evaluate(Variance variance);

    /** Raises the error or deprecation for any verdict but COMPATIBLE. */
    void report(Linkage linkage, Verdict verdict);
}
