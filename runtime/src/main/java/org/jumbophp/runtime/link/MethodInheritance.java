package org.jumbophp.runtime.link;

import java.util.Map;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.PhpClass;

/** Gives a class the methods of a parent or an interface, and checks those that it overrides. */
final class MethodInheritance {
    private MethodInheritance() {}

    static void inherit(Linkage linkage, PhpClass supertype) {
        PhpClass linked = linkage.linked();
        for (Map.Entry<String, PhpFunction> entry : supertype.methods.entrySet()) {
            PhpFunction parent = entry.getValue();
            PhpFunction child = linked.methods.putIfAbsent(entry.getKey(), parent);
            if (child != null && child != parent) {
                linked.methods.put(entry.getKey(), override(linkage, child, parent));
            }
        }
    }

    /** Returns the child, or a copy if it is an ancestor's and gains a prototype here. */
    static PhpFunction override(Linkage linkage, PhpFunction child, PhpFunction parent) {
        if (parent.declaration.origin().isJava()) {
            return child;
        }
        boolean own = child.scope == linkage.linked();
        boolean constructor = parent.name.equalsIgnoreCase("__construct");
        if (own) {
            child.shadowsPrivate |= parent.has(Modifiers.PRIVATE) || parent.shadowsPrivate;
        }
        if (parent.has(Modifiers.PRIVATE) && !parent.has(Modifiers.ABSTRACT) && !constructor) {
            return child;
        }
        checkModifiers(linkage, child, parent);
        PhpFunction prototype = parent.prototype != null ? parent.prototype : parent;
        if (constructor && !prototype.has(Modifiers.ABSTRACT)) {
            return child;
        }
        PhpFunction model = constructor ? prototype : parent;
        if ((child.modifiers & Modifiers.VISIBILITY) > (parent.modifiers & Modifiers.VISIBILITY)) {
            String access = Signatures.requiredAccess(parent.modifiers, "class", model.scope);
            throw linkage.fatal(child, "Access level to " + child.displayName() + "() must be " + access);
        }
        linkage.require(new SignatureCheck(child, child.scope, model, model.scope));
        linkage.overriding.add(child);
        if (child.prototype == prototype || linkage.linked().isInterface()) {
            return child;
        }
        PhpFunction result = own ? child : child.copy();
        result.prototype = prototype;
        return result;
    }

    /** Checks a method against a trait's abstract one, which sets no prototype and allows any visibility. */
    static void satisfy(Linkage linkage, PhpFunction method, PhpFunction required) {
        checkModifiers(linkage, method, required);
        PhpClass linked = linkage.linked();
        linkage.require(new SignatureCheck(method, method.scope.isTrait() ? linked : method.scope, required, linked));
        linkage.overriding.add(method);
    }

    private static void checkModifiers(Linkage linkage, PhpFunction child, PhpFunction parent) {
        if (parent.has(Modifiers.FINAL)) {
            throw linkage.fatal(child, "Cannot override final method " + parent.displayName() + "()");
        } else if (child.has(Modifiers.STATIC) && !parent.has(Modifiers.STATIC)) {
            throw cannotMake(linkage, child, parent, "non static", "static");
        } else if (parent.has(Modifiers.STATIC) && !child.has(Modifiers.STATIC)) {
            throw cannotMake(linkage, child, parent, "static", "non static");
        } else if (child.has(Modifiers.ABSTRACT) && !parent.has(Modifiers.ABSTRACT)) {
            throw cannotMake(linkage, child, parent, "non abstract", "abstract");
        }
    }

    private static RuntimeException cannotMake(
            Linkage linkage, PhpFunction child, PhpFunction parent, String from, String to) {
        return linkage.fatal(
                child,
                "Cannot make " + from + " method " + parent.scope + "::" + child.name + "() " + to + " in class "
                        + child.scope);
    }
}
