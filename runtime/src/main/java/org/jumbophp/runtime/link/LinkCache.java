package org.jumbophp.runtime.link;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.object.PhpClass;

/**
 * A class that an earlier request linked. Its tables follow from its supertypes alone.
 *
 * @param checks those that depend on other classes or report something, which each request runs again
 * @param next the same declaration linked against other supertypes
 */
record LinkCache(
        Supertypes supertypes,
        PhpClass linked,
        List<Check> checks,
        @Nullable LinkCache next) {
    private static final int MAX_VARIANTS = 4;

    private static Map<Integer, Object> table(ClassDeclaration declaration) {
        return ((Unit) declaration.origin().owner()).linkCache;
    }

    static @Nullable LinkCache find(ClassDeclaration declaration, Supertypes supertypes) {
        LinkCache entry = (LinkCache) table(declaration).get(declaration.index());
        while (entry != null && !entry.supertypes.sameAs(supertypes)) {
            entry = entry.next;
        }
        return entry;
    }

    static void store(Linkage linkage, Supertypes supertypes) {
        Map<Integer, Object> table = table(linkage.declaration);
        LinkCache first = (LinkCache) table.get(linkage.declaration.index());
        int variants = 0;
        for (LinkCache entry = first; entry != null; entry = entry.next) {
            variants++;
        }
        LinkCache kept = variants < MAX_VARIANTS ? first : null;
        table.put(linkage.declaration.index(), new LinkCache(supertypes, linkage.linked(), linkage.repeatable, kept));
    }
}
