package org.jumbophp.runtime.ext.mysqli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.ext.pdo.Pdo;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.object.WriteMode;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;

/** An object of mysqli: its built-in properties are computed, and it remembers its last error. */
public abstract class MysqliObject extends PhpObject {
    @Nullable
    SqlFailure failure;

    MysqliObject(PhpClass phpClass) {
        super(phpClass);
    }

    /** Reference.UNDEFINED for a name that is not built in. */
    abstract @Nullable Object property(String name);

    /** An argument's number, which is one less for a method than for its function. */
    static int argument(int numberInMethod) {
        return Frame.top().thisObject() == null ? numberInMethod + 1 : numberInMethod;
    }

    static PhpException closed(String className) {
        return Errors.error(className + " object is already closed");
    }

    static Object count(long unsigned) {
        return unsigned >= -1 ? (Object) unsigned : PhpString.of(Long.toUnsignedString(unsigned));
    }

    /** The action's result, or null once its failure has been reported. */
    final <T> @Nullable T attempt(Pdo.Action<T> action) {
        failure = null;
        try {
            return action.run();
        } catch (SqlFailure thrown) {
            failure = thrown;
            MysqliExtension.report(thrown, false);
            return null;
        }
    }

    final boolean succeeds(Pdo.Action<?> action) {
        return attempt(action) != null;
    }

    final @Nullable Object errorProperty(String name) {
        return switch (name) {
            case "errno" -> failure == null ? 0L : failure.code;
            case "error" -> PhpString.of(failure == null ? "" : failure.getMessage());
            case "sqlstate" -> PhpString.of(failure == null ? "00000" : failure.state);
            case "error_list" -> {
                PhpArray entry = new PhpArray();
                for (String key : List.of("errno", "sqlstate", "error")) {
                    entry.put(key, errorProperty(key));
                }
                yield failure == null ? PhpArray.EMPTY : PhpArray.of(entry);
            }
            default -> Reference.UNDEFINED;
        };
    }

    private boolean isComputed(String name) {
        PropertyInfo declared = phpClass.properties.get(name);
        return declared != null && declared.prototype.declaringClass.isBuiltin();
    }

    @Override
    public @Nullable Object readProperty(Selector name, @Nullable PhpClass scope, boolean quiet) {
        try {
            return isComputed(name.name())
                    ? Counts.retain(property(name.name()))
                    : super.readProperty(name, scope, quiet);
        } catch (PhpException unavailable) {
            if (!quiet || !isComputed(name.name())) {
                throw unavailable;
            }
            unavailable.discard();
            return null;
        }
    }

    @Override
    public boolean hasProperty(Selector name, @Nullable PhpClass scope, Presence presence) {
        return isComputed(name.name())
                ? presence.accepts(Frame.top().hold(readProperty(name, scope, true)))
                : super.hasProperty(name, scope, presence);
    }

    @Override
    public @Nullable Object writeProperty(Selector name, @Nullable Object value, @Nullable PhpClass scope) {
        if (isComputed(name.name())) {
            throw Errors.error("Cannot write read-only property " + phpClass + "::$" + name.name());
        }
        return super.writeProperty(name, value, scope);
    }

    @Override
    public @Nullable Place propertyPlace(Selector name, @Nullable PhpClass scope, WriteMode mode) {
        return isComputed(name.name()) ? null : super.propertyPlace(name, scope, mode);
    }

    @Override
    public PhpArray properties(Purpose purpose) {
        PhpArray table = super.properties(purpose);
        for (String name : phpClass.properties.keySet()) {
            if (purpose == Purpose.DEBUG && isComputed(name)) {
                table.put(name, Frame.top().hold(readProperty(Selector.uncached(name), null, true)));
            }
        }
        return table;
    }

    @Override
    public boolean isCloneable() {
        return false;
    }
}
