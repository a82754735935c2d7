package org.jumbophp.runtime.link;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.object.PhpClass;

/** Decides whether one declared type is a subtype of another, loading no class. One instance serves one check. */
final class Variance {
    /** The classes that would settle an UNRESOLVED verdict. */
    final List<String> missing = new ArrayList<>();

    boolean consultedClasses;

    private final LinkState state;

    Variance(LinkState state) {
        this.state = state;
    }

    /** Replaces {@code self} and {@code parent}. */
    static String resolve(String name, PhpClass scope) {
        if (name.equalsIgnoreCase("self")) {
            return scope.name;
        }
        return scope.parent != null && name.equalsIgnoreCase("parent") ? scope.parent.name : name;
    }

    /** A missing type equals only another missing type. */
    Verdict equal(@Nullable TypeDeclaration one, PhpClass oneScope, @Nullable TypeDeclaration other, PhpClass scope) {
        if (one == null || other == null) {
            return Verdict.of(one == other);
        } else if (one.mask() == other.mask() && one.classes().equals(other.classes())) {
            return Verdict.COMPATIBLE;
        }
        return subtype(one, oneScope, other, scope).and(subtype(other, scope, one, oneScope));
    }

    Verdict subtype(TypeDeclaration narrow, PhpClass narrowScope, TypeDeclaration wide, PhpClass wideScope) {
        if (wide.mask() == TypeDeclaration.MIXED && !narrow.allows(TypeDeclaration.VOID)) {
            return Verdict.COMPATIBLE;
        }
        int added = narrow.mask() & ~wide.mask() & ~TypeDeclaration.ITERABLE;
        if ((added & TypeDeclaration.STATIC) != 0 && permits(wide, wideScope, narrowScope)) {
            added &= ~TypeDeclaration.STATIC;
        }
        if (added != 0) {
            return Verdict.of(added == TypeDeclaration.NEVER);
        }
        Verdict verdict = Verdict.COMPATIBLE;
        for (List<String> intersection : narrow.classes()) {
            verdict = verdict.and(intersectionFits(intersection, narrowScope, wide, wideScope));
        }
        if (verdict == Verdict.UNRESOLVED) {
            noteMissing(narrow, narrowScope);
            noteMissing(wide, wideScope);
        }
        return verdict;
    }

    /** A class's own supertypes are always loaded, so this needs no postponing. */
    private boolean permits(TypeDeclaration type, PhpClass typeScope, PhpClass candidate) {
        boolean permits = type.allows(TypeDeclaration.OBJECT);
        for (List<String> intersection : type.classes()) {
            boolean all = true;
            for (String name : intersection) {
                all &= classFits(candidate.name, resolve(name, typeScope)) == Verdict.COMPATIBLE;
            }
            permits |= all;
        }
        return permits;
    }

    private Verdict intersectionFits(List<String> members, PhpClass scope, TypeDeclaration wide, PhpClass wideScope) {
        Verdict verdict = Verdict.INCOMPATIBLE;
        for (List<String> alternative : wide.classes()) {
            Verdict all = Verdict.COMPATIBLE;
            for (String required : alternative) {
                all = all.and(anyFits(members, scope, resolve(required, wideScope)));
            }
            if (all == Verdict.COMPATIBLE) {
                return all;
            }
            verdict = verdict.or(all);
        }
        for (String member : members) {
            verdict = verdict.or(fitsKeyword(resolve(member, scope), scope, wide));
        }
        return verdict;
    }

    private Verdict anyFits(List<String> members, PhpClass scope, String required) {
        Verdict verdict = Verdict.INCOMPATIBLE;
        for (String member : members) {
            verdict = verdict.or(classFits(resolve(member, scope), required));
        }
        return verdict;
    }

    /** Whether a class satisfies {@code object}, {@code callable} or {@code static}. */
    private Verdict fitsKeyword(String name, PhpClass scope, TypeDeclaration wide) {
        boolean selfIsStatic = wide.allows(TypeDeclaration.STATIC) && scope.has(Modifiers.FINAL);
        if (!selfIsStatic && !wide.allows(TypeDeclaration.OBJECT | TypeDeclaration.CALLABLE)) {
            return Verdict.INCOMPATIBLE;
        }
        KnownClass found = find(name);
        if (found == null) {
            return Verdict.UNRESOLVED;
        }
        return Verdict.of(wide.allows(TypeDeclaration.OBJECT)
                || (selfIsStatic && found.declaration() == scope.declaration)
                || (wide.allows(TypeDeclaration.CALLABLE)
                        && found.declaration().name().equals("Closure")));
    }

    private Verdict classFits(String narrow, String wide) {
        if (narrow.equalsIgnoreCase(wide)) {
            return Verdict.COMPATIBLE;
        }
        KnownClass subclass = find(narrow);
        KnownClass superclass = find(wide);
        return subclass == null || superclass == null
                ? Verdict.UNRESOLVED
                : Verdict.of(subclass.isSubtypeOf(superclass, state));
    }

    private @Nullable KnownClass find(String name) {
        consultedClasses = true;
        Linkage unfinished = state.pending(name);
        if (unfinished != null) {
            unfinished.reliedOn = true;
        }
        return state.find(name);
    }

    private void noteMissing(TypeDeclaration type, PhpClass scope) {
        for (List<String> intersection : type.classes()) {
            for (String name : intersection) {
                if (find(resolve(name, scope)) == null) {
                    missing.add(resolve(name, scope));
                }
            }
        }
    }
}
