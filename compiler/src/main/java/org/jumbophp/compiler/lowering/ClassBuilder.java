package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.PropertyDeclaration;
import org.jumbophp.runtime.engine.Names;

/** A class while it is lowered. */
final class ClassBuilder {
    final int index;
    final ClassDeclaration.Kind kind;
    final String name;
    final @Nullable String parent;
    final List<String> traits = new ArrayList<>();
    final List<ClassDeclaration.TraitRule> traitRules = new ArrayList<>();
    final Map<String, ConstantDeclaration> constants = new LinkedHashMap<>();
    final Map<String, PropertyDeclaration> properties = new LinkedHashMap<>();
    final List<FunctionDeclaration> methods = new ArrayList<>();
    /** By lowercase name, the methods seen so far, with the one being lowered. */
    final Map<String, Signature> signatures = new HashMap<>();

    int modifiers;
    int backingType;

    ClassBuilder(int index, ClassDeclaration.Kind kind, String name, @Nullable String parent, int modifiers) {
        this.index = index;
        this.kind = kind;
        this.name = name;
        this.parent = parent;
        this.modifiers = modifiers;
    }

    boolean has(int modifier) {
        return (modifiers & modifier) != 0;
    }

    boolean isInterface() {
        return kind == ClassDeclaration.Kind.INTERFACE;
    }

    String displayName() {
        return Names.printable(name);
    }

    /** {@code A::member}, for messages. */
    String member(String member) {
        return displayName() + "::" + member;
    }
}
