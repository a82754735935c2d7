package org.jumbophp.runtime.object;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;

/** {@code instanceof} and class types, by a name that needs no class loaded. */
public final class InstanceChecks {
    /** Each name that {@code class_alias} has made, in any request. */
    private static final Set<String> ALIASES = ConcurrentHashMap.newKeySet();

    /** Stands in the cached refusals that hold for certain. A new alias replaces it, and so outdates them. */
    private static volatile Object aliasesVersion = new Object();

    /** The type bits of those names. A request relies only on the bits that it has set itself. */
    private static long aliasBits;

    private InstanceChecks() {}

    public static synchronized void noteAlias(String lowercaseName) {
        aliasBits |= Selector.typeBitsOf(lowercaseName);
        if (ALIASES.add(lowercaseName)) {
            aliasesVersion = new Object();
        }
    }

    /** The selector's name is the class's, in lowercase. */
    public static boolean isInstance(@Nullable Object value, Selector className) {
        return value instanceof PhpObject object
                && (className.firstClass == object.phpClass
                        || (mayBeInstance(object, className) && isCachedInstance(object, className)));
    }

    private static boolean mayBeInstance(PhpObject object, Selector className) {
        return (className.typeBits & ~(object.phpClass.supertypeBits | aliasBits)) == 0;
    }

    private static boolean isCachedInstance(PhpObject object, Selector className) {
        Member member = object.phpClass.cached(className);
        if (member != null && (member.permits() || member.scope() == aliasesVersion)) {
            return member.permits();
        }
        return lookUp(object, className, member != null);
    }

    private static boolean lookUp(PhpObject object, Selector className, boolean knownNoSupertype) {
        Object version = aliasesVersion;
        boolean isSubtype = !knownNoSupertype && hasSupertype(object.phpClass, className.name());
        boolean mayBeAlias = !isSubtype && ALIASES.contains(className.name());
        if (!mayBeAlias || !knownNoSupertype) {
            object.phpClass.remember(new Member(className, mayBeAlias ? null : version, null, null, isSubtype, false));
        }
        if (isSubtype) {
            className.offerFirst(object.phpClass, null, -1);
        }
        PhpClass aliased = mayBeAlias ? Request.current().compiler.aliases.get(className.name()) : null;
        return isSubtype || (aliased != null && object.isInstanceOf(aliased));
    }

    private static boolean hasSupertype(PhpClass phpClass, String key) {
        boolean found = false;
        for (PhpClass ancestor = phpClass; ancestor != null; ancestor = ancestor.parent) {
            found |= isNamed(ancestor, key);
        }
        for (PhpClass implemented : phpClass.interfaces) {
            found |= isNamed(implemented, key);
        }
        return found;
    }

    private static boolean isNamed(PhpClass phpClass, String key) {
        return phpClass.name.length() == key.length()
                && Names.lower(phpClass.name).equals(key);
    }

    public static boolean isInstanceOf(@Nullable Object value, @Nullable Object phpClass) {
        return value instanceof PhpObject object && phpClass instanceof PhpClass type && object.isInstanceOf(type);
    }
}
