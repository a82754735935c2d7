package org.jumbophp.runtime.object;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.value.PhpString;

/**
 * A member's or class's name as one class's code uses it. Each linked class caches what a selector means for it, so a
 * call site needs no state of its own, and a site that sees many classes is as quick as one that sees few.
 *
 * @param hash 0 for a selector that is made for one use, and not cached
 * @param scopeVaries whether the code is a closure, a trait's or a script, whose scope is known only as it runs
 * @param computed for code that computes its names, the selector of each that it has met
 */
public record Selector(
        String name,
        PhpString key,
        int hash,
        boolean scopeVaries,
        @Nullable Map<PhpString, Selector> computed) {
    private static final int MAX_COMPUTED = 512;
    private static final int MAX_COMPUTED_LENGTH = 100;
    private static final AtomicInteger COUNTER = new AtomicInteger();

    /** The sharing key names the kind of use and the scope. */
    public static Selector shared(Unit unit, String sharingKey, String name, boolean scopeVaries) {
        String key = sharingKey.concat(name);
        Selector known = (Selector) unit.shared(key);
        return known != null
                ? known
                : unit.share(
                        key,
                        new Selector(
                                name,
                                PhpString.of(name),
                                nextHash(),
                                scopeVaries,
                                name.isEmpty() ? new ConcurrentHashMap<>() : null));
    }

    private static int nextHash() {
        return COUNTER.addAndGet(0x9E3779B9) >>> 12 | 1 << 24;
    }

    /** The selector of a name that code has computed. This one has the empty name, and stands for that code's scope. */
    public Selector forName(PhpString computedName) {
        Selector known = computed.get(computedName);
        if (known != null || computed.size() >= MAX_COMPUTED || computedName.length() > MAX_COMPUTED_LENGTH) {
            return known != null ? known : uncached(computedName);
        }
        String text = computedName.toString();
        Selector fresh = new Selector(text, PhpString.of(text), nextHash(), scopeVaries, null);
        computed.put(fresh.key, fresh);
        return fresh;
    }

    public static Selector uncached(PhpString name) {
        return new Selector(name.toString(), name, 0, false, null);
    }

    public static Selector uncached(String name) {
        return new Selector(name, PhpString.of(name), 0, false, null);
    }

    boolean isCached() {
        return hash != 0;
    }
}
