package org.jumbophp.runtime.link;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Initializers;
import org.jumbophp.runtime.object.ClassConstant;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Counts;

/** Copies the constants and properties of a class's traits into it. A name may repeat only with the same definition. */
final class TraitMembers {
    private static final int COMPARED_MODIFIERS =
            Modifiers.VISIBILITY | Modifiers.SET_VISIBILITY | Modifiers.STATIC | Modifiers.READONLY | Modifiers.FINAL;

    private final Linkage linkage;
    private final PhpClass linked;

    /** The trait that first supplied each constant, and each property with its dollar sign. */
    private final Map<String, PhpClass> suppliers = new HashMap<>();

    private TraitMembers(Linkage linkage) {
        this.linkage = linkage;
        linked = linkage.linked();
    }

    static void add(Linkage linkage) {
        TraitMembers members = new TraitMembers(linkage);
        for (PhpClass trait : linkage.linked().traits) {
            for (ClassConstant constant : trait.constants.values()) {
                members.addConstant(trait, constant.declaration);
            }
        }
        for (PhpClass trait : linkage.linked().traits) {
            for (PropertyInfo property : trait.properties.values()) {
                members.addProperty(trait, property);
            }
        }
    }

    private void addConstant(PhpClass trait, ConstantDeclaration added) {
        ClassConstant existing = linked.constants.get(added.name());
        if (existing == null) {
            linked.constants.put(added.name(), new ClassConstant(added, linked));
            suppliers.put(added.name(), trait);
            return;
        }
        ConstantDeclaration first = existing.declaration;
        String conflict = conflict(trait, "constant", added.name());
        linkage.require(new TypeChecks.OfTraitMember(first.type(), added.type(), linked, conflict));
        if (first.enumCase()
                || ((first.modifiers() ^ added.modifiers()) & COMPARED_MODIFIERS) != 0
                || !sameValue(first.value(), added.value())) {
            throw linkage.fatal(conflict);
        }
    }

    private void addProperty(PhpClass trait, PropertyInfo added) {
        PropertyInfo existing = linked.properties.get(added.name);
        String name = "$" + added.name;
        if (existing == null) {
            if (linked.has(Modifiers.READONLY) && !added.has(Modifiers.READONLY)) {
                throw linkage.fatal("Readonly class " + linked + " cannot use trait with a non-readonly property "
                        + added.displayName());
            }
            PropertyInheritance.declare(added.declaration, linked);
            suppliers.put(name, trait);
            return;
        }
        if (existing.hasHooks() || added.hasHooks()) {
            throw linkage.fatal(clash(trait, "hooked property", name)
                    + "Conflict resolution between hooked properties is currently not supported. Class was composed");
        }
        String conflict = conflict(trait, "property", name);
        linkage.require(new TypeChecks.OfTraitMember(existing.type, added.type, linked, conflict));
        if (((existing.modifiers ^ added.modifiers) & COMPARED_MODIFIERS) != 0
                || !sameValue(defaultOf(existing), defaultOf(added))) {
            throw linkage.fatal(conflict);
        }
    }

    private static @Nullable Initializer defaultOf(PropertyInfo property) {
        Initializer written = property.declaration.defaultValue();
        return written == null && property.type == null ? Initializer.of(null) : written;
    }

    private boolean sameValue(@Nullable Initializer one, @Nullable Initializer other) {
        if (one == other || one == null || other == null) {
            return one == other;
        }
        Object first = Initializers.evaluate(one, linked);
        Object second = Initializers.evaluate(other, linked);
        boolean same = Comparison.identical(first, second);
        Counts.release(first);
        Counts.release(second);
        return same;
    }

    private String clash(PhpClass trait, String kind, String name) {
        return suppliers.getOrDefault(name, linked) + " and " + trait + " define the same " + kind + " (" + name
                + ") in the composition of " + linked + ". ";
    }

    private String conflict(PhpClass trait, String kind, String name) {
        return clash(trait, kind, name)
                + "However, the definition differs and is considered incompatible. Class was composed";
    }
}
