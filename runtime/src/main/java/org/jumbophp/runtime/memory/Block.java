package org.jumbophp.runtime.memory;

import org.jspecify.annotations.Nullable;

/** A range of bytes that an {@link Allocator} has handed out. It holds whatever its last user left in it. */
public final class Block {
    public final byte[] bytes;
    public final int offset;
    public final int capacity;

    /** Null for a huge block, which has the array to itself. */
    final @Nullable Chunk chunk;

    @Nullable
    Block nextFree;

    Block(byte[] bytes, int offset, int capacity, @Nullable Chunk chunk) {
        this.bytes = bytes;
        this.offset = offset;
        this.capacity = capacity;
        this.chunk = chunk;
    }
}
