package org.jumbophp.runtime.link;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;

/** Declares classes in a request: finds what each depends on, then builds it or takes it from an earlier request. */
public final class ClassLinker {
    private ClassLinker() {}

    public static PhpClass linkBuiltin(ClassDeclaration declaration, @Nullable Class<? extends PhpObject> nativeType) {
        List<PhpClass> interfaces = new ArrayList<>();
        for (String name : declaration.interfaces()) {
            interfaces.add(Classes.builtin(name));
        }
        String parent = declaration.parent();
        Supertypes supertypes = new Supertypes(parent == null ? null : Classes.builtin(parent), List.of(), interfaces);
        PhpClass linked = ClassBuilder.build(new Linkage(null, declaration, false), supertypes);
        if (nativeType != null) {
            linked.nativeType = nativeType;
        }
        return linked;
    }

    /** Declares the classes that PHP binds as their file is compiled, so that code above them can use them. */
    public static void hoist(Request request, Unit unit) {
        for (ClassDeclaration declaration : unit.declaration.classes()) {
            if (declaration.has(Modifiers.TOP_LEVEL) && bindsEarly(declaration)) {
                LinkState state = LinkState.of(request);
                if (tryEarly(state, declaration)) {
                    state.hoisted.put(declaration, true);
                } else {
                    state.hoisted.remove(declaration);
                }
            }
        }
    }

    private static boolean bindsEarly(ClassDeclaration declaration) {
        return declaration.interfaces().isEmpty()
                && declaration.traits().isEmpty()
                && !declaration.has(Modifiers.ANONYMOUS);
    }

    private static boolean tryEarly(LinkState state, ClassDeclaration declaration) {
        String parentName = declaration.parent();
        PhpClass parent = parentName == null ? null : Classes.findLoaded(parentName);
        if ((parentName != null && parent == null) || state.find(declaration.name()) != null) {
            return false;
        }
        Linkage linkage = new Linkage(state, declaration, true);
        state.begin(linkage);
        try {
            link(linkage, new Supertypes(parent, List.of(), List.of()));
        } catch (Linkage.TooEarly unresolved) {
            return false;
        } finally {
            state.end(linkage);
        }
        linkage.raiseDiagnostics();
        return true;
    }

    /** Runs a class statement, or the expression of an anonymous class. */
    public static PhpClass declare(Request request, ClassDeclaration declaration) {
        PhpClass known = request.compiler.declared.get(declaration);
        LinkState state = LinkState.of(request);
        if (known != null && (declaration.has(Modifiers.ANONYMOUS) || state.hoisted.containsKey(declaration))) {
            return known;
        }
        Linkage linkage = new Linkage(state, declaration, false);
        KnownClass existing = declaration.has(Modifiers.ANONYMOUS) ? null : state.find(declaration.name());
        if (existing != null) {
            throw linkage.fatal(
                    redeclaration(existing.declaration(), existing.declaration().name()));
        }
        state.begin(linkage);
        try {
            link(linkage, Supertypes.load(linkage));
        } finally {
            state.end(linkage);
        }
        linkage.raiseDiagnostics();
        return linkage.linked();
    }

    /** The message for a name that a class already has. */
    public static String redeclaration(ClassDeclaration existing, String name) {
        String message = "Cannot redeclare " + Signatures.kind(existing) + " " + Names.printable(name);
        return existing.origin().isBuiltin()
                ? message
                : message + " (previously declared in " + existing.origin().name() + ":" + existing.startLine() + ")";
    }

    private static void link(Linkage linkage, Supertypes supertypes) {
        LinkCache cached = LinkCache.find(linkage.declaration, supertypes);
        if (cached == null) {
            ClassBuilder.build(linkage, supertypes);
        } else {
            linkage.repeat(cached.linked(), cached.checks());
        }
        linkage.finish(supertypes);
        if (cached == null) {
            LinkCache.store(linkage, supertypes);
        }
    }
}
