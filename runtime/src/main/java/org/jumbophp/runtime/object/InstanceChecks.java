package org.jumbophp.runtime.object;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;

/** {@code instanceof} and class types, by a name that needs no class loaded. */
public final class InstanceChecks {
    private InstanceChecks() {}

    /** The selector's name is the class's, in lowercase. */
    public static boolean isInstance(@Nullable Object value, Selector className) {
        if (!(value instanceof PhpObject object)) {
            return false;
        }
        Member member = object.phpClass.cached(className);
        if (member == null) {
            member = object.phpClass.remember(
                    new Member(className, null, null, null, hasSupertype(object.phpClass, className.name())));
        }
        return member.permits() || isInstanceOfAlias(object, className.name());
    }

    private static boolean hasSupertype(PhpClass phpClass, String key) {
        boolean found = false;
        for (PhpClass ancestor = phpClass; ancestor != null; ancestor = ancestor.parent) {
            found |= Names.lower(ancestor.name).equals(key);
        }
        for (PhpClass implemented : phpClass.interfaces) {
            found |= Names.lower(implemented.name).equals(key);
        }
        return found;
    }

    private static boolean isInstanceOfAlias(PhpObject object, String key) {
        PhpClass aliased = Request.current().compiler.aliases.get(key);
        return aliased != null && object.isInstanceOf(aliased);
    }

    public static boolean isInstanceOf(@Nullable Object value, @Nullable Object phpClass) {
        return value instanceof PhpObject object && phpClass instanceof PhpClass type && object.isInstanceOf(type);
    }
}
