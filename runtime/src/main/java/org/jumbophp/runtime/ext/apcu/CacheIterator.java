package org.jumbophp.runtime.ext.apcu;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Walks the entries whose keys match a regular expression or are in a list. */
@BuiltinClass(value = "APCUIterator", interfaces = "Iterator", modifiers = Modifiers.NOT_SERIALIZABLE)
public class CacheIterator extends PhpObject {
    /** In the order of their bits. */
    private static final List<String> FIELDS = List.of(
            "type",
            "key",
            "value",
            "num_hits",
            "mtime",
            "creation_time",
            "deletion_time",
            "access_time",
            "ref_count",
            "mem_size",
            "ttl");

    private List<SharedCache.Item> matches = List.of();
    private long format;
    private int position;

    public CacheIterator(PhpClass phpClass) {
        super(phpClass);
    }

    /** What an iterator may be asked for. */
    @Constant
    static final class Flags {
        static final int APC_LIST_ACTIVE = 1;
        static final int APC_LIST_DELETED = 2;
        static final int APC_ITER_TYPE = 1;
        static final int APC_ITER_KEY = 2;
        static final int APC_ITER_VALUE = 4;
        static final int APC_ITER_NUM_HITS = 8;
        static final int APC_ITER_MTIME = 16;
        static final int APC_ITER_CTIME = 32;
        static final int APC_ITER_DTIME = 64;
        static final int APC_ITER_ATIME = 128;
        static final int APC_ITER_REFCOUNT = 256;
        static final int APC_ITER_MEM_SIZE = 512;
        static final int APC_ITER_TTL = 1024;
        static final int APC_ITER_NONE = 0;
        static final long APC_ITER_ALL = 0xffffffffL;
    }

    final List<SharedCache.Item> matches() {
        return matches;
    }

    @Method("__construct")
    void construct(
            @Type("array|string|null") @Default("null") @Nullable Object search,
            @Default("APC_ITER_ALL") long format,
            @Named("chunk_size") @Default("0") long chunkSize,
            @Default("APC_LIST_ACTIVE") long list) {
        if (!CacheFunctions.isEnabled()) {
            throw Errors.error("APC must be enabled to use APCUIterator");
        }
        this.format = format;
        matches = list == Flags.APC_LIST_ACTIVE ? SharedCache.INSTANCE.items() : new ArrayList<>();
        if (search instanceof PhpArray keys) {
            Set<String> wanted = new HashSet<>();
            for (int at = keys.first(); at >= 0; at = keys.next(at)) {
                wanted.add(Convert.toName(keys.valueAt(at)));
            }
            matches.removeIf(item -> !wanted.contains(item.key()));
        } else if (search != null) {
            Callee matcher = new Callee(Builtins.function("preg_match"), null);
            matches.removeIf(item -> !matcher.test(search, PhpString.of(item.key())));
        }
    }

    @Method
    void rewind() {
        position = 0;
    }

    @Method
    void next() {
        position++;
    }

    @Method
    boolean valid() {
        return position < matches.size();
    }

    private SharedCache.Item item(String method) {
        if (!valid()) {
            throw Errors.error("Cannot call " + method + "() on invalid iterator");
        }
        return matches.get(position);
    }

    @Method(returns = "string|int")
    String key() {
        return item("key").key();
    }

    @Method(returns = "mixed")
    PhpArray current() {
        PhpArray details = item("current").describe("key", "num_hits");
        details.put("type", PhpString.of("user"));
        PhpArray chosen = new PhpArray();
        for (int bit = 0; bit < FIELDS.size(); bit++) {
            if ((format >> bit & 1) != 0) {
                String field = FIELDS.get(bit);
                chosen.put(
                        field, field.equals("value") ? item("current").value().get() : details.get(field));
            }
        }
        return chosen;
    }

    @Method
    long getTotalHits() {
        return matches.stream().mapToLong(item -> item.hits().sum()).sum();
    }

    @Method
    long getTotalSize() {
        return matches.stream().mapToLong(SharedCache.Item::size).sum();
    }

    @Method
    long getTotalCount() {
        return matches.size();
    }
}
