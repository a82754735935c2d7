package org.jumbophp.runtime.link;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.PropertyDeclaration;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.ClassConstant;
import org.jumbophp.runtime.object.Layout;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PropertyInfo;

/** Fills in a class's tables in PHP's order: its own members, its traits', its parent's, then its interfaces'. */
final class ClassBuilder {
    private static final int INHERITED_MODIFIERS = Modifiers.ALLOW_DYNAMIC_PROPERTIES | Modifiers.NOT_SERIALIZABLE;

    private final Linkage linkage;
    private final PhpClass linked;

    private ClassBuilder(Linkage linkage, @Nullable PhpClass parent) {
        this.linkage = linkage;
        linked = linkage.start(parent);
    }

    static PhpClass build(Linkage linkage, Supertypes supertypes) {
        ClassBuilder builder = new ClassBuilder(linkage, supertypes.parent());
        PhpClass linked = builder.linked;
        if (linked.isBuiltin() && linked.parent != null) {
            // PHP registers a built-in class with its parent first, and declares its own constants afterwards.
            linked.constants.putAll(linked.parent.constants);
        }
        builder.addOwnMembers();
        linked.traits.addAll(supertypes.traits());
        TraitMethods traitMethods = linked.traits.isEmpty() ? null : new TraitMethods(linkage);
        if (traitMethods != null) {
            traitMethods.addConcrete();
            TraitMembers.add(linkage);
        }
        if (linked.parent != null) {
            builder.extend(linked.parent);
        }
        builder.checkHooks();
        if (traitMethods != null) {
            traitMethods.addAbstract();
        }
        builder.addInterfaces(supertypes.interfaces());
        PropertyInheritance.assignSlots(linked);
        if (!linked.isBuiltin()) {
            ClassRules.check(linkage);
        }
        linked.seal();
        return linked;
    }

    /** The interfaces that a class has without naming them. */
    static List<String> impliedInterfaces(ClassDeclaration declaration) {
        List<String> names = new ArrayList<>();
        if (declaration.kind() == ClassDeclaration.Kind.ENUM) {
            names.add("UnitEnum");
        }
        if (declaration.backingType() != 0) {
            names.add("BackedEnum");
        }
        boolean mayBeStringable = declaration.kind() != ClassDeclaration.Kind.TRAIT;
        for (FunctionDeclaration method : declaration.methods()) {
            if (mayBeStringable && method.name().equalsIgnoreCase("__toString")) {
                names.add("Stringable");
            }
        }
        names.remove(declaration.name());
        return names;
    }

    private void addOwnMembers() {
        ClassDeclaration declaration = linked.declaration;
        for (ConstantDeclaration constant : declaration.constants()) {
            /* Compiled code's names are interned too, so a lookup compares no characters. */
            linked.constants.put(constant.name().intern(), new ClassConstant(constant, linked));
        }
        for (PropertyDeclaration property : Layout.ownProperties(declaration)) {
            PropertyInheritance.declare(property, linked);
        }
        for (FunctionDeclaration method : declaration.methods()) {
            int modifiers = method.modifiers() | (linked.isInterface() ? Modifiers.ABSTRACT : 0);
            linked.methods.put(Names.lower(method.name()), new PhpFunction(method, method.name(), modifiers, linked));
        }
        if (linked.has(Modifiers.READONLY)) {
            linked.modifiers |= Modifiers.NO_DYNAMIC_PROPERTIES;
        }
        if (linked.has(Modifiers.ANONYMOUS)) {
            linked.modifiers |= Modifiers.NOT_SERIALIZABLE;
        }
        if (linked.isEnum()) {
            linked.modifiers |= Modifiers.FINAL | Modifiers.NO_DYNAMIC_PROPERTIES | Modifiers.NOT_SERIALIZABLE;
            EnumMethod.addAll(linkage);
        }
    }

    private void extend(PhpClass parent) {
        if (parent.kind() != ClassDeclaration.Kind.CLASS || parent.has(Modifiers.FINAL)) {
            String kind =
                    parent.kind() == ClassDeclaration.Kind.CLASS ? "final class" : Signatures.kind(parent.declaration);
            throw linkage.fatal("Class " + linked + " cannot extend " + kind + " " + parent);
        } else if (linked.has(Modifiers.READONLY) != parent.has(Modifiers.READONLY)) {
            throw linkage.fatal(
                    linked.has(Modifiers.READONLY)
                            ? "Readonly class " + linked + " cannot extend non-readonly class " + parent
                            : "Non-readonly class " + linked + " cannot extend readonly class " + parent);
        }
        linked.modifiers |= parent.modifiers & INHERITED_MODIFIERS;
        PropertyInheritance.inherit(linkage, parent);
        ConstantInheritance.inherit(linkage, parent);
        MethodInheritance.inherit(linkage, parent);
    }

    private void checkHooks() {
        for (PropertyInfo property : linked.properties.values()) {
            if (property.declaringClass == linked && property.hasHooks()) {
                PropertyInheritance.checkHooks(linkage, property);
            }
        }
    }

    private void addInterfaces(List<PhpClass> named) {
        List<PhpClass> direct = new ArrayList<>(named);
        for (String name : impliedInterfaces(linked.declaration)) {
            PhpClass implied = Classes.builtin(name);
            if (!direct.contains(implied) || (linked.isEnum() && !linked.isBuiltin())) {
                direct.add(implied);
            }
        }
        if (linked.isBuiltin()) {
            addToBuiltin(direct);
        } else if (direct.isEmpty()) {
            adoptInterfacesOf(linked.parent);
        } else {
            addToUserClass(direct);
        }
        boolean stringableByTrait = !linked.traits.isEmpty() && linked.methods.containsKey("__tostring");
        if (stringableByTrait && !linked.isTrait() && !linked.interfaces.contains(Classes.builtin("Stringable"))) {
            linked.interfaces.add(Classes.builtin("Stringable"));
            implement(Classes.builtin("Stringable"));
        }
    }

    private void addToBuiltin(List<PhpClass> direct) {
        for (PhpClass implemented : direct) {
            PhpFunction conversion = linked.methods.get("__tostring");
            if (implemented.name.equals("Stringable") && conversion != null && conversion.scope == linked) {
                linked.interfaces.add(implemented);
                implement(implemented);
            }
        }
        adoptInterfacesOf(linked.parent);
        for (PhpClass implemented : direct) {
            if (!linked.interfaces.contains(implemented)) {
                linked.interfaces.add(implemented);
                implement(implemented);
            }
        }
    }

    private void addToUserClass(List<PhpClass> direct) {
        if (linked.parent != null) {
            linked.interfaces.addAll(linked.parent.interfaces);
        }
        int inherited = linked.interfaces.size();
        for (PhpClass implemented : direct) {
            int position = linked.interfaces.indexOf(implemented);
            if (!implemented.isInterface()) {
                throw linkage.fatal(linked + " cannot implement " + implemented + " - it is not an interface");
            } else if (position >= inherited) {
                throw linkage.fatal(
                        linkage.title() + " cannot implement previously implemented interface " + implemented);
            } else if (position >= 0) {
                ConstantInheritance.inherit(linkage, implemented);
            } else {
                linked.interfaces.add(implemented);
            }
        }
        int end = linked.interfaces.size();
        for (int i = inherited; i < end; i++) {
            implement(linked.interfaces.get(i));
        }
    }

    private void implement(PhpClass implemented) {
        ConstantInheritance.inherit(linkage, implemented);
        MethodInheritance.inherit(linkage, implemented);
        PropertyInheritance.inherit(linkage, implemented);
        adoptInterfacesOf(implemented);
    }

    /** PHP lists these in reverse. */
    private void adoptInterfacesOf(@Nullable PhpClass supertype) {
        for (int i = supertype == null ? -1 : supertype.interfaces.size() - 1; i >= 0; i--) {
            if (!linked.interfaces.contains(supertype.interfaces.get(i))) {
                linked.interfaces.add(supertype.interfaces.get(i));
            }
        }
    }
}
