package org.jumbophp.runtime.link;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.object.PhpClass;

/**
 * A class that a type names.
 *
 * @param linked null while its supertypes are still loading
 */
record KnownClass(ClassDeclaration declaration, @Nullable PhpClass linked) {
    boolean isSubtypeOf(KnownClass other, LinkState state) {
        return reaches(other, state, new ArrayList<>());
    }

    private boolean reaches(KnownClass other, LinkState state, List<String> seen) {
        if (declaration == other.declaration) {
            return true;
        } else if (linked != null) {
            return other.linked != null && linked.isSubtypeOf(other.linked);
        } else if (seen.contains(declaration.name())) {
            return false;
        }
        seen.add(declaration.name());
        List<String> names = ClassBuilder.impliedInterfaces(declaration);
        names.addAll(declaration.interfaces());
        if (declaration.parent() != null) {
            names.add(declaration.parent());
        }
        for (String name : names) {
            KnownClass supertype = state.find(name);
            if (supertype != null && supertype.reaches(other, state, seen)) {
                return true;
            }
        }
        return false;
    }
}
