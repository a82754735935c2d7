package org.jumbophp.runtime.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The functions that a request has declared, by lowercase name: whole groups from the catalogue, and single ones. */
public final class FunctionTable {
    private static final FunctionCatalogue NO_CATALOGUE = new FunctionCatalogue();

    private final FunctionCatalogue catalogue;
    /** Groups from this number on may hold a name that was declared singly before the catalogue knew it. */
    private final int firstLateGroup;

    private final BitSet declaredGroups = new BitSet();
    /** The groups with a name that has been declared singly. */
    private final BitSet blockedGroups = new BitSet();

    private final Map<String, PhpFunction> singles = new HashMap<>();
    /** Groups and single keys. */
    private final List<Object> order = new ArrayList<>();

    FunctionTable(@Nullable PackedUnits packedUnits) {
        catalogue = packedUnits == null ? NO_CATALOGUE : packedUnits.functions();
        firstLateGroup = catalogue.groupCount();
    }

    static boolean hidesBuiltin(String key) {
        return key.indexOf('\\') >= 0 && Builtins.hasFunction(Names.unqualified(key));
    }

    @Nullable
    PhpFunction find(String key) {
        PhpFunction shared = catalogue.find(key);
        return shared != null && has(shared.group) ? shared : singles.get(key);
    }

    boolean has(FunctionCatalogue.Group group) {
        return group.catalogue() == catalogue && declaredGroups.get(group.number());
    }

    /** Adds a function under a name that is free. */
    public void add(String key, PhpFunction function) {
        PhpFunction rival = catalogue.find(key);
        if (rival != null) {
            blockedGroups.set(rival.group.number());
        }
        singles.put(key, function);
        order.add(key);
    }

    /** False, adding nothing, if any of the names may be taken. */
    boolean add(FunctionCatalogue.Group group) {
        int number = group.number();
        if (group.catalogue() != catalogue
                || declaredGroups.get(number)
                || blockedGroups.get(number)
                || (number >= firstLateGroup && !Collections.disjoint(singles.keySet(), group.keys()))) {
            return false;
        }
        declaredGroups.set(number);
        order.add(group);
        return true;
    }

    /** In the order of declaration. */
    public List<String> keys() {
        List<String> keys = new ArrayList<>();
        for (Object entry : order) {
            keys.addAll(entry instanceof FunctionCatalogue.Group group ? group.keys() : List.of((String) entry));
        }
        return keys;
    }
}
