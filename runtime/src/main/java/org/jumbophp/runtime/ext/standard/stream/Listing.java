package org.jumbophp.runtime.ext.standard.stream;

import org.jspecify.annotations.Nullable;

/** An open directory. */
public abstract class Listing extends Stream {
    protected Listing(String mode) {
        super(mode);
        isBuffered = false;
    }

    /** Null after the last. */
    public abstract @Nullable String nextName();

    public abstract void rewind();

    @Override
    protected final int readRaw(byte[] target, int offset, int length) {
        return FAILED;
    }

    @Override
    protected final boolean seekRaw(long offset, int whence) {
        rewind();
        return true;
    }

    @Override
    public final boolean isSeekable() {
        return true;
    }
}
