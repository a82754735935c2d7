package org.jumbophp.runtime.link;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.PropertyDeclaration;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PropertyInfo;

/** Gives a class the properties of a parent or an interface, checks those that it redeclares, and assigns slots. */
final class PropertyInheritance {
    private PropertyInheritance() {}

    static PropertyInfo declare(PropertyDeclaration declaration, PhpClass owner) {
        PropertyInfo property = new PropertyInfo(declaration, owner);
        if (property.has(Modifiers.PRIVATE_SET)) {
            property.modifiers |= Modifiers.FINAL;
        }
        if (declaration.getHook() != null) {
            property.getHook = new PhpFunction(declaration.getHook(), owner);
        }
        if (declaration.setHook() != null) {
            property.setHook = new PhpFunction(declaration.setHook(), owner);
        }
        owner.properties.put(property.name.intern(), property);
        return property;
    }

    static void inherit(Linkage linkage, PhpClass supertype) {
        for (PropertyInfo parent : supertype.properties.values()) {
            PropertyInfo child = linkage.linked().properties.putIfAbsent(parent.name, parent);
            if (child != null && child != parent) {
                redeclare(linkage, child, parent);
            }
        }
    }

    private static void redeclare(Linkage linkage, PropertyInfo child, PropertyInfo parent) {
        boolean own = child.declaringClass == linkage.linked();
        if (own) {
            child.shadowsPrivate |= parent.has(Modifiers.PRIVATE) || parent.shadowsPrivate;
        }
        if (parent.has(Modifiers.FINAL)) {
            throw linkage.fatal("Cannot override final property " + parent.displayName());
        } else if (parent.has(Modifiers.PRIVATE)) {
            return;
        }
        checkModifiers(linkage, child, parent);
        if (own && !parent.declaringClass.isInterface()) {
            child.prototype = parent.prototype;
        }
        if (own && parent.slot >= 0) {
            child.slot = parent.slot;
            child.modifiers &= ~Modifiers.VIRTUAL;
        }
        PhpFunction getHook = inheritHook(linkage, child, parent, false);
        PhpFunction setHook = inheritHook(linkage, child, parent, true);
        if (getHook != child.getHook || setHook != child.setHook) {
            PropertyInfo changed = own ? child : copyInto(linkage.linked(), child);
            changed.getHook = getHook;
            changed.setHook = setHook;
        }
        linkage.require(new TypeChecks.OfProperty(child, parent));
        if (parent.has(Modifiers.ABSTRACT) && parent.setHook != null && setHook == null) {
            linkage.require(new TypeChecks.OfPlainSet(child, parent));
        }
        linkage.overriding.add(child);
    }

    /** The ancestor's own instance must not change. */
    private static PropertyInfo copyInto(PhpClass linked, PropertyInfo inherited) {
        PropertyInfo copy = new PropertyInfo(inherited.declaration, inherited.declaringClass);
        copy.modifiers = inherited.modifiers;
        copy.slot = inherited.slot;
        copy.prototype = inherited.prototype;
        copy.shadowsPrivate = inherited.shadowsPrivate;
        linked.properties.put(copy.name, copy);
        return copy;
    }

    private static void checkModifiers(Linkage linkage, PropertyInfo child, PropertyInfo parent) {
        String name = linkage.name() + "::$" + child.name;
        int changed = child.modifiers ^ parent.modifiers;
        if ((changed & Modifiers.STATIC) != 0) {
            throw linkage.fatal("Cannot redeclare " + (parent.has(Modifiers.STATIC) ? "static " : "non static ")
                    + parent.displayName() + " as " + (child.has(Modifiers.STATIC) ? "static " : "non static ") + name);
        }
        if ((changed & Modifiers.READONLY) != 0 && !parent.has(Modifiers.ABSTRACT)) {
            throw linkage.fatal("Cannot redeclare " + (parent.has(Modifiers.READONLY) ? "" : "non-")
                    + "readonly property " + parent.displayName() + " as "
                    + (child.has(Modifiers.READONLY) ? "" : "non-") + "readonly " + name);
        }
        if (child.has(Modifiers.SET_VISIBILITY) && !isGetOnly(parent) && setVisibility(child) > setVisibility(parent)) {
            boolean asymmetric = parent.has(Modifiers.PROTECTED_SET);
            throw linkage.fatal(
                    "Set access level of " + name + " must be " + (asymmetric ? "protected(set)" : "omitted")
                            + " (as in class " + parent.declaringClass + ")" + (asymmetric ? " or weaker" : ""));
        }
        if ((child.modifiers & Modifiers.VISIBILITY) > (parent.modifiers & Modifiers.VISIBILITY)) {
            String access = Signatures.requiredAccess(parent.modifiers, "class", parent.declaringClass);
            throw linkage.fatal("Access level to " + name + " must be " + access);
        }
    }

    static boolean isGetOnly(PropertyInfo property) {
        return property.has(Modifiers.VIRTUAL) && property.getHook != null && property.setHook == null;
    }

    /** PUBLIC, PROTECTED or PRIVATE. */
    private static int setVisibility(PropertyInfo property) {
        return property.has(Modifiers.SET_VISIBILITY)
                ? (property.modifiers & Modifiers.SET_VISIBILITY) / Modifiers.PUBLIC_SET
                : property.modifiers & Modifiers.VISIBILITY;
    }

    private static boolean supports(PropertyInfo property, boolean set) {
        boolean stored = !property.has(Modifiers.VIRTUAL) && !(set && property.has(Modifiers.READONLY));
        return stored || (set ? property.setHook : property.getHook) != null;
    }

    private static @Nullable PhpFunction inheritHook(
            Linkage linkage, PropertyInfo child, PropertyInfo parent, boolean set) {
        PhpFunction hook = set ? child.setHook : child.getHook;
        PhpFunction inherited = set ? parent.setHook : parent.getHook;
        if (hook != null && supports(parent, set)) {
            linkage.overriding.add(hook);
        }
        if (inherited == null || hook == inherited) {
            return hook;
        } else if (hook == null) {
            return inherited.has(Modifiers.ABSTRACT) && supports(child, set) ? null : inherited;
        } else if (inherited.has(Modifiers.FINAL)) {
            throw linkage.fatal("Cannot override final property hook " + inherited.displayName() + "()");
        }
        PhpFunction result = MethodInheritance.override(linkage, hook, inherited);
        return hook.scope == linkage.linked() ? result : hook;
    }

    /** Checks what only inheritance settles: whether a hooked property has a backing value. */
    static void checkHooks(Linkage linkage, PropertyInfo property) {
        boolean virtual = property.has(Modifiers.VIRTUAL);
        PhpFunction get = property.getHook;
        PhpFunction set = property.setHook;
        if (virtual && property.declaration.defaultValue() != null) {
            throw linkage.fatal("Cannot specify default value for virtual hooked property " + property.displayName());
        } else if (!virtual && get != null && set != null && get.has(Modifiers.BY_REFERENCE)) {
            throw linkage.fatal("Get hook of backed property " + linkage.name() + "::" + property.name
                    + " with set hook may not return by reference");
        }
        boolean abstractHook =
                (get != null && get.has(Modifiers.ABSTRACT)) || (set != null && set.has(Modifiers.ABSTRACT));
        if (property.has(Modifiers.ABSTRACT) && !abstractHook) {
            throw linkage.fatal(
                    "Abstract property " + property.displayName() + " must specify at least one abstract hook");
        } else if (virtual && property.has(Modifiers.SET_VISIBILITY) && (get == null || set == null)) {
            throw linkage.fatal((get == null ? "Write" : "Read") + "-only virtual property " + property.displayName()
                    + " must not specify asymmetric visibility");
        }
        if (set != null && set.scope == property.declaringClass) {
            linkage.require(new TypeChecks.OfSetHook(property));
        }
    }

    static void assignSlots(PhpClass linked) {
        if (linked.parent != null) {
            linked.slots.addAll(linked.parent.slots);
        }
        for (PropertyInfo property : linked.properties.values()) {
            if (property.slot >= 0) {
                linked.slots.set(property.slot, property);
            } else if (!property.has(Modifiers.STATIC | Modifiers.VIRTUAL)) {
                property.slot = linked.slots.size();
                linked.slots.add(property);
            }
        }
    }
}
