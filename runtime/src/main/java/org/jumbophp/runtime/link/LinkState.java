package org.jumbophp.runtime.link;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.object.PhpClass;

/** The classes that a request is in the middle of linking. Autoloaders can nest them to any depth. */
final class LinkState {
    private static final RequestLocal<LinkState> CURRENT = new RequestLocal<>() {
        @Override
        protected LinkState create(Request request) {
            return new LinkState(request);
        }
    };

    final Request request;

    /** The declarations whose statement has nothing left to do. */
    final Map<ClassDeclaration, Boolean> hoisted = new IdentityHashMap<>();

    /** The classes that postponed checks are waiting for, in the order they will be autoloaded. */
    final Set<String> wanted = new LinkedHashSet<>();

    private final Map<String, Linkage> pending = new HashMap<>();

    private LinkState(Request request) {
        this.request = request;
    }

    static LinkState of(Request request) {
        return CURRENT.get(request);
    }

    void begin(Linkage linkage) {
        pending.put(linkage.key, linkage);
        request.compiler.linking.add(linkage.key);
    }

    void end(Linkage linkage) {
        if (pending.remove(linkage.key, linkage)) {
            request.compiler.linking.remove(linkage.key);
        }
    }

    @Nullable
    Linkage pending(String name) {
        return pending.get(Names.lower(name));
    }

    /** A class that is declared or being declared. It does not autoload. */
    @Nullable
    KnownClass find(String name) {
        String key = Names.lower(name);
        Linkage linkage = pending.get(key);
        if (linkage != null) {
            return new KnownClass(linkage.declaration, linkage.built ? linkage.linked() : null);
        }
        PhpClass found = request.compiler.findClass(key);
        return found == null ? null : new KnownClass(found.declaration, found);
    }

    /** A class to inherit from, which may still have checks outstanding. */
    @Nullable
    PhpClass load(String name) {
        Linkage linkage = pending(name);
        if (linkage == null) {
            return Classes.find(name);
        }
        linkage.reliedOn |= linkage.built;
        return linkage.built ? linkage.linked() : null;
    }
}
