package org.jumbophp.runtime.memory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A request's own memory, for bytes whose lifetime the runtime knows. It has Zend's three tiers.
 *
 * <pre>
 *   chunk  [ page | page | page | page | page | ...       ]     2 MB, pooled between requests
 *            └ large run ┘ └ slots of one size class ┘          over 3 KB: pages; up to 3 KB: a slot
 *   huge   [ an array of its own                          ]     more than a chunk holds
 * </pre>
 */
public final class Allocator {
    private static final int MAX_SLOT = 3072;
    private static final int SIZE_CLASSES = 30;
    private static final int SLOTS_PER_RUN = 8;
    private static final int MAX_TENANTS = 32;

    private final @Nullable Block[] freeSlots = new Block[SIZE_CLASSES];
    private final List<Chunk> chunks = new ArrayList<>();
    /** The builders that hold a block, oldest first. */
    private final List<ByteBuilder> tenants = new ArrayList<>();

    private long usedBytes;
    /** The array that the last builder has left for the next. It is in the processor's cache, and needs no clearing. */
    byte @Nullable [] spare;

    /** Classes are 8 bytes apart up to 64, and then four to each power of two. */
    private static int sizeClass(int size) {
        if (size <= 64) {
            return Math.max(size - 1, 0) >> 3;
        }
        int shift = 29 - Integer.numberOfLeadingZeros(size - 1);
        return ((size - 1) >> shift) + (shift - 3) * 4;
    }

    private static int slotSize(int sizeClass) {
        return sizeClass < 8 ? (sizeClass + 1) * 8 : (sizeClass % 4 + 5) << (sizeClass / 4 + 2);
    }

    /** A block of at least that many bytes. */
    public Block allocate(int size) {
        Block block;
        if (size <= MAX_SLOT) {
            int sizeClass = sizeClass(size);
            Block free = freeSlots[sizeClass];
            block = free != null ? free : carveSlots(slotSize(sizeClass));
            freeSlots[sizeClass] = block.nextFree;
        } else if (size <= Chunk.SIZE) {
            block = allocatePages(size);
        } else {
            block = new Block(new byte[size], 0, size, null);
        }
        usedBytes += block.capacity;
        return block;
    }

    private Block carveSlots(int slotSize) {
        Block run = allocatePages(slotSize * SLOTS_PER_RUN);
        Block first = null;
        for (int slot = run.capacity / slotSize - 1; slot >= 0; slot--) {
            Block block = new Block(run.bytes, run.offset + slot * slotSize, slotSize, run.chunk);
            block.nextFree = first;
            first = block;
        }
        return Objects.requireNonNull(first);
    }

    private Block allocatePages(int size) {
        int pages = (size + Chunk.PAGE_SIZE - 1) / Chunk.PAGE_SIZE;
        for (int i = 0; ; i++) {
            if (i == chunks.size()) {
                chunks.add(Chunk.take());
            }
            Chunk chunk = chunks.get(i);
            int offset = chunk.allocate(pages);
            if (offset >= 0) {
                return new Block(chunk.bytes, offset, pages * Chunk.PAGE_SIZE, chunk);
            }
        }
    }

    public void free(Block block) {
        usedBytes -= block.capacity;
        if (block.capacity <= MAX_SLOT) {
            int sizeClass = sizeClass(block.capacity);
            block.nextFree = freeSlots[sizeClass];
            freeSlots[sizeClass] = block;
        } else if (block.chunk != null) {
            block.chunk.free(block.offset, block.capacity);
        }
    }

    /** The bytes in blocks that have not been freed. */
    public long usedBytes() {
        return usedBytes;
    }

    public int chunkCount() {
        return chunks.size();
    }

    /** An exception abandons builders, so their number is bounded: the oldest moves to the Java heap. */
    void admit(ByteBuilder builder) {
        if (tenants.size() == MAX_TENANTS) {
            tenants.get(0).moveToHeap();
        }
        tenants.add(builder);
    }

    @SuppressWarnings("CollectionIncompatibleType") // The check misreads the element type here.
    void dismiss(ByteBuilder builder) {
        tenants.remove(builder);
    }

    /** Takes back every chunk, as the request ends. No block may be used afterwards. */
    public void reset() {
        while (!tenants.isEmpty()) {
            tenants.get(0).moveToHeap();
        }
        for (Chunk chunk : chunks) {
            chunk.giveBack();
        }
        chunks.clear();
        Arrays.fill(freeSlots, null);
        usedBytes = 0;
    }
}
