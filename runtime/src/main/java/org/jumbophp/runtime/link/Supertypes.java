package org.jumbophp.runtime.link;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Deprecations;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.object.PhpClass;

/** The classes that a declaration names in its header and its {@code use} statements. */
record Supertypes(@Nullable PhpClass parent, List<PhpClass> traits, List<PhpClass> interfaces) {
    /** Autoloads them in PHP's order. */
    static Supertypes load(Linkage linkage) {
        ClassDeclaration declaration = linkage.declaration;
        String parentName = declaration.parent();
        PhpClass parent = parentName == null ? null : require(linkage, "Class", parentName);
        List<PhpClass> traits = new ArrayList<>();
        for (String name : declaration.traits()) {
            PhpClass trait = loadTrait(linkage, name);
            if (!traits.contains(trait)) {
                traits.add(trait);
            }
        }
        List<PhpClass> interfaces = new ArrayList<>();
        for (String name : declaration.interfaces()) {
            interfaces.add(require(linkage, "Interface", name));
        }
        return new Supertypes(parent, traits, interfaces);
    }

    private static PhpClass loadTrait(Linkage linkage, String name) {
        PhpClass trait = require(linkage, "Trait", name);
        if (!trait.isTrait()) {
            throw Errors.error(linkage.name() + " cannot use " + trait + " - it is not a trait");
        }
        if (trait.has(Modifiers.DEPRECATED)) {
            String subject = "Trait " + trait + " used by " + linkage.name();
            Deprecations.report(subject, trait.declaration.attributes(), trait, false);
        }
        return trait;
    }

    private static PhpClass require(Linkage linkage, String kind, String name) {
        try {
            PhpClass found = linkage.state().load(name);
            if (found == null) {
                throw Errors.error(kind + " \"" + name + "\" not found");
            }
            return found;
        } catch (PhpException failure) {
            if (linkage.reliedOn) {
                // Another class has been accepted on the strength of this one, so it cannot just be dropped.
                throw Linkage.uncaught(linkage.name() + " with variance dependencies", failure);
            }
            throw failure;
        }
    }

    boolean sameAs(Supertypes other) {
        return parent == other.parent && traits.equals(other.traits) && interfaces.equals(other.interfaces);
    }
}
