package org.jumbophp.runtime.memory;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/** Two megabytes, handed out in runs of pages. Chunks that no request is using wait in a pool. */
final class Chunk {
    static final int PAGE_SIZE = 4096;
    static final int PAGES = 512;
    /** A page short of 2 MB, so that the array and its header fit the collector's regions. */
    static final int SIZE = PAGE_SIZE * (PAGES - 1);

    private static final int POOL_LIMIT = 32;
    private static final Deque<Chunk> POOL = new ArrayDeque<>();

    final byte[] bytes = new byte[SIZE];

    private final BitSet usedPages = new BitSet(PAGES);

    static Chunk take() {
        Chunk pooled;
        synchronized (POOL) {
            pooled = POOL.poll();
        }
        return pooled != null ? pooled : new Chunk();
    }

    void giveBack() {
        usedPages.clear();
        synchronized (POOL) {
            if (POOL.size() < POOL_LIMIT) {
                POOL.push(this);
            }
        }
    }

    /** The offset of the first free run of that many pages, or -1. */
    int allocate(int pages) {
        int first = usedPages.nextClearBit(0);
        while ((first + pages) * PAGE_SIZE <= SIZE) {
            int obstacle = usedPages.nextSetBit(first);
            if (obstacle < 0 || obstacle >= first + pages) {
                usedPages.set(first, first + pages);
                return first * PAGE_SIZE;
            }
            first = usedPages.nextClearBit(obstacle);
        }
        return -1;
    }

    void free(int offset, int size) {
        usedPages.clear(offset / PAGE_SIZE, (offset + size) / PAGE_SIZE);
    }
}
