package org.jumbophp.runtime.object;

/** Why a place is fetched: Zend's W, RW and UNSET. */
public enum WriteMode {
    /** Creates what is missing. */
    WRITE,
    /** Creates what is missing, after warning about it. */
    UPDATE,
    /** Creates nothing. */
    UNSET
}
