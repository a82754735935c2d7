package org.jumbophp.runtime.object;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.LiteralCodec;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.value.ArrayKeys;
import org.jumbophp.runtime.value.KeySite;
import org.jumbophp.runtime.value.PhpString;

/**
 * A member's or class's name as one class's code uses it. Each linked class caches what a selector means for it, so a site that
 * sees many classes stays quick. The selector itself keeps the answer for the first class, which is all that most sites see.
 */
public final class Selector {
    /** The code is a closure, a trait's or a script, whose scope is known only as it runs. */
    public static final int SCOPE_VARIES = 1;
    /** The call's result is unused. */
    public static final int DISCARDS_RESULT = 2;
    /** The call's result must not be a Reference. */
    public static final int WANTS_VALUE = 4;

    private static final int MAX_COMPUTED = 512;
    private static final int MAX_COMPUTED_LENGTH = 100;
    private static final AtomicInteger COUNTER = new AtomicInteger();

    /** The bits that {@link PhpClass#supertypeBits} has for a class of this name. */
    final long typeBits;

    /* Set once, and read with no lock: a thread that sees the class but not yet its answer takes the long way. */
    @Nullable
    PhpClass firstClass;

    @Nullable
    Code firstCode;

    int firstSlot = -1;

    /** For finding a dynamic property; null where the name spells an integer, or is used once. */
    final @Nullable KeySite keySite;

    private final String name;
    private final PhpString key;
    /** 0 for a selector that is made for one use, and not cached. */
    private final int hash;

    private final int flags;
    /** For code that computes its names, the selector of each that it has met. */
    private final @Nullable Map<PhpString, Selector> computed;

    private @Nullable Selector lastComputed;

    private Selector(String name, PhpString key, int hash, int flags) {
        this.name = name;
        this.key = key;
        this.hash = hash;
        this.flags = flags;
        keySite = hash == 0 || ArrayKeys.isInteger(key) ? null : KeySite.of(key);
        typeBits = hash == 0 ? 0 : typeBitsOf(name);
        computed = hash != 0 && name.isEmpty() ? new ConcurrentHashMap<>() : null;
    }

    /** The sharing key names the kind of use, the flags and the scope. */
    public static Selector shared(Unit unit, String sharingKey, String name, int flags) {
        String key = sharingKey.concat(name);
        Selector known = (Selector) unit.shared(key);
        return known != null
                ? known
                : unit.share(key, new Selector(name, LiteralCodec.string(name, ""), nextHash(), flags));
    }

    private static int nextHash() {
        return COUNTER.addAndGet(0x9E3779B9) >>> 12 | 1 << 24;
    }

    static long typeBitsOf(String lowercaseName) {
        int mixed = lowercaseName.hashCode() * 0x9E3779B9;
        return 1L << (mixed >>> 26) | 1L << (mixed >>> 20 & 63);
    }

    /** The selector of a name that code has computed. This one has the empty name, and stands for that code's scope. */
    public Selector forName(PhpString computedName) {
        Selector last = lastComputed;
        return last != null && last.key == computedName ? last : search(computedName);
    }

    private Selector search(PhpString computedName) {
        Selector known = computed.get(computedName);
        if (known != null) {
            return known;
        }
        String text = computedName.toString();
        if (computed.size() >= MAX_COMPUTED || computedName.length() > MAX_COMPUTED_LENGTH) {
            return new Selector(text, computedName, 0, flags);
        }
        Selector fresh = new Selector(text, computedName.freeze(), nextHash(), flags);
        computed.put(fresh.key, fresh);
        lastComputed = fresh;
        return fresh;
    }

    public static Selector uncached(PhpString name) {
        return new Selector(name.toString(), name, 0, 0);
    }

    public static Selector uncached(String name) {
        return new Selector(name, PhpString.of(name), 0, 0);
    }

    public String name() {
        return name;
    }

    public PhpString key() {
        return key;
    }

    int hash() {
        return hash;
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    boolean isCached() {
        return hash != 0;
    }

    /** Keeps an answer that holds from every scope that this selector is used in, if it is the first. */
    synchronized void offerFirst(PhpClass phpClass, @Nullable Code code, int slot) {
        if (firstClass == null) {
            firstCode = code;
            firstSlot = slot;
            firstClass = phpClass;
        }
    }
}
