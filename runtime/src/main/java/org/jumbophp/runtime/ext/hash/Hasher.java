package org.jumbophp.runtime.ext.hash;

import org.jumbophp.runtime.value.PhpString;

/** One running hash. */
public interface Hasher {
    void update(byte[] data, int from, int length);

    default Hasher update(byte[] data) {
        update(data, 0, data.length);
        return this;
    }

    default Hasher update(PhpString data) {
        update(data.bytes(), 0, data.length());
        return this;
    }

    /** The digest. The hasher is then spent. */
    byte[] finish();

    Hasher copy();
}
