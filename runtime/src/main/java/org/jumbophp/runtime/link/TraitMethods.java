package org.jumbophp.runtime.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.PhpClass;

/** Copies the methods of a class's traits into it, under its {@code insteadof} and {@code as} rules. */
final class TraitMethods {
    private final Linkage linkage;
    private final PhpClass linked;
    private final List<PhpFunction> excluded = new ArrayList<>();
    private final List<Alias> aliases = new ArrayList<>();

    /** For each copy, the trait's own method. */
    private final Map<PhpFunction, PhpFunction> sources = new HashMap<>();

    private record Alias(PhpFunction method, @Nullable String name, int modifiers) {}

    TraitMethods(Linkage linkage) {
        this.linkage = linkage;
        linked = linkage.linked();
        for (ClassDeclaration.TraitRule rule : linked.declaration.traitRules()) {
            if (!rule.excluded().isEmpty()) {
                readPrecedence(rule);
            }
        }
        for (ClassDeclaration.TraitRule rule : linked.declaration.traitRules()) {
            if (rule.excluded().isEmpty()) {
                aliases.add(new Alias(aliased(rule), rule.alias(), rule.modifiers()));
            }
        }
    }

    private PhpClass usedTrait(String name) {
        PhpClass trait = Classes.findLoaded(name);
        if (trait == null) {
            throw linkage.fatal("Could not find trait " + name);
        } else if (!trait.isTrait()) {
            throw linkage.fatal(
                    "Class " + trait + " is not a trait, Only traits may be used in 'as' and 'insteadof' statements");
        } else if (!linked.traits.contains(trait)) {
            throw linkage.fatal("Required Trait " + trait + " wasn't added to " + linked);
        }
        return trait;
    }

    private void readPrecedence(ClassDeclaration.TraitRule rule) {
        PhpClass winner = usedTrait(rule.trait());
        String key = Names.lower(rule.method());
        if (!winner.methods.containsKey(key)) {
            throw linkage.fatal("A precedence rule was defined for " + winner + "::" + rule.method()
                    + " but this method does not exist");
        }
        for (String name : rule.excluded()) {
            PhpClass loser = usedTrait(name);
            PhpFunction method = loser.methods.get(key);
            if (method != null && excluded.contains(method)) {
                throw linkage.fatal("Failed to evaluate a trait precedence (" + rule.method() + "). Method of trait "
                        + loser + " was defined to be excluded multiple times");
            } else if (loser == winner) {
                throw linkage.fatal("Inconsistent insteadof definition. The method " + rule.method()
                        + " is to be used from " + winner + ", but " + winner + " is also on the exclude list");
            }
            excluded.add(method);
        }
    }

    private PhpFunction aliased(ClassDeclaration.TraitRule rule) {
        String name = rule.method();
        PhpFunction found = null;
        for (PhpClass trait : rule.trait() == null ? linked.traits : List.of(usedTrait(rule.trait()))) {
            PhpFunction method = trait.methods.get(Names.lower(name));
            if (method == null && rule.trait() != null) {
                throw linkage.fatal(
                        "An alias was defined for " + trait + "::" + name + " but this method does not exist");
            } else if (method != null && found != null) {
                throw linkage.fatal("An alias was defined for method " + name + "(), which exists in both "
                        + found.scope + " and " + trait + ". Use " + found.scope + "::" + name + " or " + trait + "::"
                        + name + " to resolve the ambiguity");
            }
            found = method != null ? method : found;
        }
        if (found == null) {
            throw linkage.fatal((rule.alias() != null
                            ? "An alias (" + rule.alias() + ") was defined for method " + name + "(),"
                            : "The modifiers of the trait method " + name + "() are changed,")
                    + " but this method does not exist" + (rule.alias() != null ? "" : ". Error"));
        }
        return found;
    }

    void addConcrete() {
        addAll(false);
    }

    /** These come after the parent's methods, which may implement them. */
    void addAbstract() {
        addAll(true);
    }

    private void addAll(boolean abstractOnes) {
        for (PhpClass trait : linked.traits) {
            for (PhpFunction method : trait.methods.values()) {
                if (method.has(Modifiers.ABSTRACT) == abstractOnes) {
                    addUnderEachName(method);
                }
            }
        }
    }

    private void addUnderEachName(PhpFunction method) {
        int modifiers = method.modifiers;
        for (Alias alias : aliases) {
            if (alias.method == method) {
                boolean setsVisibility = (alias.modifiers & Modifiers.VISIBILITY) != 0;
                int changed = (method.modifiers & ~(setsVisibility ? Modifiers.VISIBILITY : 0)) | alias.modifiers;
                if (alias.name != null) {
                    add(method, alias.name, changed);
                } else {
                    modifiers = changed;
                }
            }
        }
        if (!excluded.contains(method)) {
            add(method, method.name, modifiers);
        }
    }

    private void add(PhpFunction method, String name, int modifiers) {
        String key = Names.lower(name);
        PhpFunction existing = linked.methods.get(key);
        PhpFunction source = sources.get(existing);
        if (existing == null) {
            boolean becomesPrivateFinal =
                    !method.has(Modifiers.FINAL) && (~modifiers & (Modifiers.PRIVATE | Modifiers.FINAL)) == 0;
            if (becomesPrivateFinal && !key.equals("__construct")) {
                Errors.raise(
                        ErrorLevel.COMPILE_WARNING,
                        "Private methods cannot be final as they are never overridden by other classes");
            }
            PhpFunction copy = new PhpFunction(method.declaration, name, modifiers, linked);
            linked.methods.put(key, copy);
            sources.put(copy, method);
        } else if (source != null
                && source.declaration == method.declaration
                && ((existing.modifiers ^ modifiers) & Modifiers.VISIBILITY) == 0) {
            return;
        } else if (method.has(Modifiers.ABSTRACT)) {
            MethodInheritance.satisfy(
                    linkage, source != null && source.has(Modifiers.ABSTRACT) ? source : existing, method);
        } else if (source != null) {
            throw linkage.fatal("Trait method " + method.displayName() + " has not been applied as " + linked + "::"
                    + name + ", because of collision with " + source.scope + "::" + existing.name);
        }
    }
}
