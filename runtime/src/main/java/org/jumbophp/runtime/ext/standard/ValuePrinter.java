package org.jumbophp.runtime.ext.standard;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.PropertyTables;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** What {@code var_dump}, {@code print_r} and {@code var_export} share: a buffer, and a guard against cycles. */
abstract class ValuePrinter {
    private static final int FLUSH_LENGTH = 16 * 1024;

    final ByteBuilder out = new ByteBuilder();

    private static final RequestLocal<Walks> WALKS = new RequestLocal<>() {
        @Override
        protected Walks create(Request request) {
            return new Walks();
        }
    };

    private final boolean echoes;
    private @Nullable Walks walks;

    /** What the request's printers are inside. A printer that {@code __debugInfo} calls sees where its caller is. */
    private static final class Walks {
        private final Set<Counted> open = Collections.newSetFromMap(new IdentityHashMap<>(4));
        private final Set<Counted> exported = Collections.newSetFromMap(new IdentityHashMap<>(4));
    }

    ValuePrinter(boolean echoes) {
        this.echoes = echoes;
    }

    /** False when the walk is already inside the value. Otherwise it is kept alive until {@link #leave}. */
    final boolean enter(Counted value) {
        if (value.isImmortal()) {
            return true;
        }
        if (!openAlongside(value).add(value)) {
            return false;
        }
        value.retain();
        return true;
    }

    /** An object with {@code __debugInfo} can be exported while it is being dumped. */
    private Set<Counted> openAlongside(Counted value) {
        walks = walks != null ? walks : WALKS.get();
        boolean apart = this instanceof VarExport
                && value instanceof PhpObject object
                && object.phpClass.methods.containsKey("__debuginfo");
        return apart ? walks.exported : walks.open;
    }

    final boolean isInside(Counted value) {
        return openAlongside(value).contains(value);
    }

    final void leave(Counted value) {
        if (openAlongside(value).remove(value)) {
            Counts.releaseTemporary(value);
        }
        if (out.length() > FLUSH_LENGTH) {
            flush();
        }
    }

    /** Call this before anything that may print or run PHP. */
    final void flush() {
        if (echoes && !out.isEmpty()) {
            Request.current().output.write(out.finish());
        }
    }

    /** The properties that debugging output shows, held until the built-in returns. */
    final PhpArray debugProperties(PhpObject object) {
        flush();
        if (!object.phpClass.methods.containsKey("__debuginfo")) {
            return Temporaries.hold(object.properties(PhpObject.Purpose.DEBUG));
        }
        Object result = Methods.call(object, "__debuginfo");
        if (result == null) {
            Errors.deprecated("Returning null from " + object.phpClass.displayName()
                    + "::__debugInfo() is deprecated, return an empty array instead");
            return PhpArray.EMPTY;
        } else if (result instanceof PhpArray properties) {
            return properties;
        }
        throw Errors.fatal("__debuginfo() must return an array");
    }

    /** The class in a mangled property name: "*" for a protected one, and null for a public one. */
    static @Nullable String scopeIn(PhpString key) {
        boolean mangled = PropertyTables.unmangle(key).length() != key.length();
        return mangled ? key.substring(1, key.indexOf(0, 1)).toString() : null;
    }
}
