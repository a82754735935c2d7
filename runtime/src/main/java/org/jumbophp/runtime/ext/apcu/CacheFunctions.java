package org.jumbophp.runtime.ext.apcu;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** The {@code apcu_*} functions. As with APCu, the cache is off on the command line unless {@code apc.enable_cli} is set. */
final class CacheFunctions {
    private static final SharedCache CACHE = SharedCache.INSTANCE;

    private CacheFunctions() {}

    @Builtin("apcu_enabled")
    static boolean isEnabled() {
        Request request = Request.current();
        return request.core.flag("apc.enabled")
                && (!request.sapi.name().equals("cli") || request.core.flag("apc.enable_cli"));
    }

    private static SharedCache.@Nullable Item find(Object key) {
        return isEnabled() ? CACHE.find(Convert.toName(key)) : null;
    }

    private static SharedCache.@Nullable Item use(Object key) {
        SharedCache.Item item = find(key);
        (item == null ? CACHE.misses : CACHE.hits).increment();
        if (item != null) {
            item.hits().increment();
        }
        return item;
    }

    private static void report(@Nullable Reference success, boolean succeeded) {
        if (success != null) {
            success.set(succeeded);
        }
    }

    private static Object put(@Nullable Object key, @Nullable Object value, long ttl, boolean replaces) {
        if (key instanceof PhpString) {
            return isEnabled() && CACHE.store(key.toString(), CachedValue.of(value), ttl, replaces);
        }
        if (!(key instanceof PhpArray values)) {
            Errors.builtinWarning("apc_store expects key parameter to be a string or an array of key/value pairs.");
            return false;
        }
        PhpArray failed = new PhpArray();
        for (int at = values.first(); at >= 0; at = values.next(at)) {
            if (Boolean.FALSE.equals(put(Convert.toPhpString(values.keyAt(at)), values.valueAt(at), ttl, replaces))) {
                failed.put(values.keyAt(at), -1L);
            }
        }
        return failed;
    }

    @Builtin(value = "apcu_store", returns = "array|bool")
    static Object store(@Type("") @Nullable Object key, @Default("?") @Nullable Object value, @Default("0") long ttl) {
        return put(key, Reference.unwrap(value), ttl, true);
    }

    @Builtin(value = "apcu_add", returns = "array|bool")
    static Object add(@Type("") @Nullable Object key, @Default("?") @Nullable Object value, @Default("0") long ttl) {
        return put(key, Reference.unwrap(value), ttl, false);
    }

    @Builtin("apcu_fetch")
    static @Nullable Object fetch(@Type("") @Nullable Object key, @Default("null") @Nullable Reference success) {
        if (!(key instanceof PhpArray keys)) {
            SharedCache.Item item = use(key);
            report(success, item != null);
            return item == null ? Boolean.FALSE : item.value().get();
        }
        PhpArray found = Temporaries.hold(new PhpArray());
        for (int at = keys.first(); at >= 0; at = keys.next(at)) {
            SharedCache.Item item = use(keys.valueAt(at));
            if (item != null) {
                found.put(item.key(), item.value().get());
            }
        }
        report(success, true);
        return found;
    }

    @Builtin(value = "apcu_exists", returns = "array|bool")
    static Object exists(@Type("") @Nullable Object key) {
        if (!(key instanceof PhpArray keys)) {
            return find(key) != null;
        }
        PhpArray found = new PhpArray();
        for (int at = keys.first(); at >= 0; at = keys.next(at)) {
            if (find(keys.valueAt(at)) != null) {
                found.put(Convert.toName(keys.valueAt(at)), true);
            }
        }
        return found;
    }

    @Builtin(value = "apcu_delete", returns = "array|bool")
    static Object delete(@Type("") @Nullable Object key) {
        if (key instanceof CacheIterator iterator) {
            iterator.matches().forEach(item -> CACHE.remove(item.key()));
            return true;
        }
        if (!(key instanceof PhpArray keys)) {
            return isEnabled() && CACHE.remove(Convert.toName(key));
        }
        PhpArray failed = new PhpArray();
        for (int at = keys.first(); at >= 0; at = keys.next(at)) {
            if (Boolean.FALSE.equals(delete(Convert.toPhpString(keys.valueAt(at))))) {
                failed.append(keys.valueAt(at));
            }
        }
        return failed;
    }

    @Builtin(value = "apcu_inc", returns = "int|false")
    static @Nullable Long increment(
            String key, @Default("1") long step, @Default("null") @Nullable Reference success, @Default("0") long ttl) {
        Long result = isEnabled() ? CACHE.add(key, step, ttl) : null;
        report(success, result != null);
        return result;
    }

    @Builtin(value = "apcu_dec", returns = "int|false")
    static @Nullable Long decrement(
            String key, @Default("1") long step, @Default("null") @Nullable Reference success, @Default("0") long ttl) {
        return increment(key, -step, success, ttl);
    }

    @Builtin("apcu_cas")
    static boolean compareAndSwap(String key, long old, @Named("new") long replacement) {
        return isEnabled() && CACHE.swap(key, old, replacement);
    }

    @Builtin("apcu_entry")
    static @Nullable Object entry(PhpString key, Callee callback, @Default("0") long ttl) {
        SharedCache.Item item = use(key);
        if (item != null) {
            return item.value().get();
        }
        CACHE.computing.lock();
        try {
            item = find(key);
            if (item != null) {
                return item.value().get();
            }
            Object value = callback.call(key);
            put(key, value, ttl, false);
            return value;
        } finally {
            CACHE.computing.unlock();
        }
    }

    @Builtin("apcu_clear_cache")
    static boolean clear() {
        if (isEnabled()) {
            CACHE.clear();
        }
        return true;
    }

    @Builtin("apcu_key_info")
    static @Nullable PhpArray keyInfo(PhpString key) {
        SharedCache.Item item = find(key);
        return item == null ? null : item.describe("key", "hits");
    }

    @Builtin(value = "apcu_cache_info", returns = "array|false")
    static @Nullable PhpArray cacheInfo(@Default("false") boolean limited) {
        if (!isEnabled()) {
            Errors.builtinWarning(
                    "No APC info available.  Perhaps APC is not enabled? Check apc.enabled in your ini file");
            return null;
        }
        List<SharedCache.Item> items = CACHE.items();
        PhpArray info = new PhpArray();
        info.put("ttl", 0L);
        info.put("num_hits", CACHE.hits.sum());
        info.put("num_misses", CACHE.misses.sum());
        info.put("num_inserts", CACHE.inserts.sum());
        info.put("num_entries", (long) items.size());
        info.put("expunges", CACHE.expunges.sum());
        info.put("start_time", CACHE.startTime);
        info.put("mem_size", CACHE.size());
        if (!limited) {
            PhpArray list = new PhpArray();
            items.forEach(item -> list.append(item.describe("info", "num_hits")));
            info.put("cache_list", list);
        }
        return info;
    }

    @Builtin(value = "apcu_sma_info", returns = "array|false")
    static @Nullable PhpArray memoryInfo(@Default("false") boolean limited) {
        PhpArray info = new PhpArray();
        info.put("num_seg", 1L);
        info.put("seg_size", SharedCache.capacity());
        info.put("avail_mem", SharedCache.capacity() - CACHE.size());
        return isEnabled() ? info : null;
    }
}
