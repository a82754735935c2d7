package org.jumbophp.runtime.ext.apcu;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The entries of the JVM's one cache. When they outgrow {@code apc.shm_size}, expired ones go, and then the oldest. */
@Setting(name = "apc.enabled", value = "1", access = Setting.SYSTEM)
@Setting(name = "apc.enable_cli", value = "0", access = Setting.SYSTEM)
@Setting(name = "apc.shm_size", value = "32M", access = Setting.SYSTEM)
final class SharedCache {
    static final SharedCache INSTANCE = new SharedCache();

    final long startTime = now();
    final LongAdder hits = new LongAdder();
    final LongAdder misses = new LongAdder();
    final LongAdder inserts = new LongAdder();
    final LongAdder expunges = new LongAdder();
    /** Held while {@code apcu_entry} computes a value. */
    final ReentrantLock computing = new ReentrantLock();

    private final Map<String, Item> items = new ConcurrentHashMap<>();
    private long size;

    /** A time to live of 0 never ends. */
    record Item(String key, CachedValue value, long ttl, long created, LongAdder hits) {
        boolean isExpired() {
            return ttl != 0 && now() - created > ttl;
        }

        long size() {
            return key.length() + value.size();
        }

        PhpArray describe(String keyName, String hitsName) {
            PhpArray details = new PhpArray();
            details.put(keyName, PhpString.of(key));
            details.put(hitsName, hits.sum());
            details.put("mtime", created);
            details.put("creation_time", created);
            details.put("deletion_time", 0L);
            details.put("access_time", created);
            details.put("ref_count", 0L);
            details.put("mem_size", size());
            details.put("ttl", ttl);
            return details;
        }
    }

    private SharedCache() {}

    private static long now() {
        return System.currentTimeMillis() / 1000;
    }

    static long capacity() {
        return Request.current().core.number("apc.shm_size");
    }

    @Nullable
    Item find(String key) {
        Item item = items.get(key);
        return item == null || item.isExpired() ? null : item;
    }

    List<Item> items() {
        List<Item> live = new ArrayList<>(items.values());
        live.removeIf(Item::isExpired);
        return live;
    }

    synchronized long size() {
        return size;
    }

    synchronized boolean store(String key, CachedValue value, long ttl, boolean replaces) {
        Item item = new Item(key, value, ttl, now(), new LongAdder());
        long room = capacity() - item.size();
        if (room < 0 || (!replaces && find(key) != null)) {
            return false;
        }
        if (size > room) {
            shrinkTo(room / 2);
        }
        put(item);
        inserts.increment();
        return true;
    }

    private void put(Item item) {
        Item old = items.put(item.key(), item);
        size += item.size() - (old == null ? 0 : old.size());
    }

    private void shrinkTo(long limit) {
        List<Item> victims = new ArrayList<>(items.values());
        long now = now();
        victims.sort(Comparator.comparingLong(
                item -> item.ttl() != 0 && now - item.created() > item.ttl() ? 0 : item.created()));
        for (int i = 0; i < victims.size() && size > limit; i++) {
            remove(victims.get(i).key());
        }
        expunges.increment();
    }

    synchronized boolean remove(String key) {
        Item old = items.remove(key);
        size -= old == null ? 0 : old.size();
        return old != null && !old.isExpired();
    }

    synchronized void clear() {
        items.clear();
        size = 0;
    }

    /** Adds to an integer, which starts at 0 if it is absent. Null when the entry is not an integer. */
    synchronized @Nullable Long add(String key, long step, long ttl) {
        store(key, CachedValue.of(0L), ttl, false);
        Item item = find(key);
        return item != null && item.value().value() instanceof Long old && swap(key, old, old + step)
                ? old + step
                : null;
    }

    synchronized boolean swap(String key, long expected, long replacement) {
        Item item = find(key);
        boolean matches = item != null && item.value().value() instanceof Long old && old == expected;
        if (matches) {
            put(new Item(key, CachedValue.of(replacement), item.ttl(), item.created(), item.hits()));
        }
        return matches;
    }
}
