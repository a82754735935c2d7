package org.jumbophp.runtime.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AllocatorPropertiesTest {
    private static int size(Random random) {
        return 1 + random.nextInt(1 << (3 + random.nextInt(random.nextInt(20) == 0 ? 20 : 13)));
    }

    @Property(tries = 60, seed = "20270104")
    void blocksNeverOverlapAndAllComeBack(@ForAll long seed) {
        Random random = new Random(seed);
        Allocator allocator = new Allocator();
        List<Block> live = new ArrayList<>();
        for (int step = 0; step < 600; step++) {
            if (!live.isEmpty() && random.nextInt(5) < 2) {
                allocator.free(live.remove(random.nextInt(live.size())));
                continue;
            }
            int size = size(random);
            Block block = allocator.allocate(size);
            assertTrue(block.capacity >= size && block.offset + block.capacity <= block.bytes.length);
            for (Block other : live) {
                assertTrue(other.bytes != block.bytes
                        || other.offset + other.capacity <= block.offset
                        || block.offset + block.capacity <= other.offset);
            }
            live.add(block);
            assertEquals(live.stream().mapToLong(each -> each.capacity).sum(), allocator.usedBytes());
        }
        live.forEach(allocator::free);
        assertEquals(0, allocator.usedBytes());
        allocator.reset();
        assertEquals(0, allocator.chunkCount());
    }

    @Property(tries = 10, seed = "20270104")
    void freedMemoryIsUsedAgain(@ForAll long seed) {
        Random random = new Random(seed);
        Allocator allocator = new Allocator();
        for (int step = 0; step < 5000; step++) {
            allocator.free(allocator.allocate(1 + random.nextInt(1 << (3 + random.nextInt(16)))));
        }
        assertEquals(1, allocator.chunkCount());
        allocator.reset();
    }
}
