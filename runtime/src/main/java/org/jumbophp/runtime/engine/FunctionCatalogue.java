package org.jumbophp.runtime.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The top-level functions of a packed program's files, shared by all requests. A file's functions form a group, which a
 * request declares in one step. The first file to be loaded with a name owns it; another with that name forms no group.
 */
public final class FunctionCatalogue {
    private final Map<String, PhpFunction> functions = new ConcurrentHashMap<>();
    private volatile int groupCount;

    /**
     * @param keys the lowercase names
     * @param hidesBuiltin whether a function in a namespace has a built-in's name
     */
    record Group(FunctionCatalogue catalogue, int number, List<String> keys, boolean hidesBuiltin) {}

    /** Called before any request can run the unit. */
    public synchronized void add(Unit unit) {
        Map<String, PhpFunction> own = new LinkedHashMap<>();
        boolean hidesBuiltin = false;
        for (PhpFunction function : unit.hoistedFunctions()) {
            String key = Names.lower(function.name);
            if (own.put(key, function) != null || functions.containsKey(key) || Builtins.hasFunction(key)) {
                return;
            }
            hidesBuiltin |= FunctionTable.hidesBuiltin(key);
        }
        if (!own.isEmpty()) {
            unit.functionGroup = new Group(this, groupCount, List.copyOf(own.keySet()), hidesBuiltin);
            for (PhpFunction function : own.values()) {
                function.group = unit.functionGroup;
            }
            functions.putAll(own);
            groupCount = unit.functionGroup.number() + 1;
        }
    }

    @Nullable
    PhpFunction find(String key) {
        return functions.get(key);
    }

    int groupCount() {
        return groupCount;
    }
}
