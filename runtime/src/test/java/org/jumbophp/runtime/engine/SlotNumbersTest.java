package org.jumbophp.runtime.engine;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class SlotNumbersTest {
    @Test
    void theNumbersOfCollectedSlotsAreReused() {
        for (int i = 0; i < SlotNumbers.FIRST_REUSED; i++) {
            SlotNumbers.allocate(new RequestSlot());
        }
        RequestSlot kept = new RequestSlot();
        int highest = SlotNumbers.allocate(kept);
        int latest = highest + 1;
        for (int tries = 0; tries < 100 && latest > highest; tries++) {
            System.gc();
            latest = SlotNumbers.allocate(kept);
        }
        assertTrue(latest >= SlotNumbers.FIRST_REUSED && latest < highest, latest + " after " + highest);
        java.lang.ref.Reference.reachabilityFence(kept);
    }
}
