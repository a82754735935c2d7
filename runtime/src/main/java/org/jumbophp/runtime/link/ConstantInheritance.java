package org.jumbophp.runtime.link;

import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.object.ClassConstant;
import org.jumbophp.runtime.object.PhpClass;

/** Gives a class the constants of a parent or an interface, and checks those that it overrides. */
final class ConstantInheritance {
    private ConstantInheritance() {}

    static void inherit(Linkage linkage, PhpClass supertype) {
        for (ClassConstant parent : supertype.constants.values()) {
            ClassConstant child = parent.has(Modifiers.PRIVATE)
                    ? null
                    : linkage.linked().constants.putIfAbsent(parent.name, parent);
            if (child != null && child != parent) {
                override(linkage, child, parent, supertype.isInterface() ? "interface" : "class");
            }
        }
    }

    private static void override(Linkage linkage, ClassConstant child, ClassConstant parent, String kind) {
        int visibility = parent.declaration.modifiers() & Modifiers.VISIBILITY;
        if (parent.has(Modifiers.FINAL)) {
            throw linkage.fatal(child.displayName() + " cannot override final constant " + parent.displayName());
        } else if (child.declaringClass != linkage.linked()) {
            throw linkage.fatal(linkage.title() + " inherits both " + child.displayName() + " and "
                    + parent.displayName() + ", which is ambiguous");
        } else if ((child.declaration.modifiers() & Modifiers.VISIBILITY) > visibility) {
            String access = Signatures.requiredAccess(visibility, kind, parent.declaringClass);
            throw linkage.fatal("Access level to " + child.displayName() + " must be " + access);
        } else if (parent.declaration.type() != null) {
            linkage.require(new TypeChecks.OfConstant(child, parent));
        }
    }
}
