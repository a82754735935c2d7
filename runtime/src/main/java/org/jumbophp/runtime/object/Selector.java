package org.jumbophp.runtime.object;

import java.util.concurrent.atomic.AtomicInteger;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.value.PhpString;

/**
 * A member's or class's name as one class's code uses it. Each linked class caches what a selector means for it, so a
 * call site needs no state of its own, and a site that sees many classes is as quick as one that sees few.
 *
 * @param hash 0 for a selector that is made for one use, and not cached
 * @param scopeVaries whether the code is a closure, a trait's or a script, whose scope is known only as it runs
 */
public record Selector(String name, PhpString key, int hash, boolean scopeVaries) {
    private static final AtomicInteger COUNTER = new AtomicInteger();

    /** The sharing key names the kind of use and the scope. */
    public static Selector shared(Unit unit, String sharingKey, String name, boolean scopeVaries) {
        int hash = COUNTER.addAndGet(0x9E3779B9) >>> 12 | 1 << 24;
        return unit.share(sharingKey + name, new Selector(name, PhpString.of(name), hash, scopeVaries));
    }

    public static Selector uncached(PhpString name) {
        return new Selector(name.toString(), name, 0, false);
    }

    public static Selector uncached(String name) {
        return new Selector(name, PhpString.of(name), 0, false);
    }

    boolean isCached() {
        return hash != 0;
    }
}
