package org.jumbophp.runtime.object;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestSlot;
import org.jumbophp.runtime.value.PhpString;

/**
 * A linked class, interface, trait or enum. The linker fills it in; after {@link #seal()} it never changes, and requests
 * share it. What differs between them (static properties, constants' values, defaults) lives in their slots.
 */
public final class PhpClass {
    public final ClassDeclaration declaration;
    public final String name;
    public final PhpString nameString;
    public final @Nullable PhpClass parent;

    /** The declared modifiers, and those that it inherits. */
    public int modifiers;

    /** Every interface, inherited ones included, in Zend's order. */
    public final List<PhpClass> interfaces = new ArrayList<>();

    public final List<PhpClass> traits = new ArrayList<>();
    /** By lowercase name, in Zend's order. Inherited ones are here, even when private. */
    public final Map<String, PhpFunction> methods = new LinkedHashMap<>();
    /** Static ones too, in Zend's order. An ancestor's private property is here unless this class hides it. */
    public final Map<String, PropertyInfo> properties = new LinkedHashMap<>();
    /** The properties that an instance stores, by slot: the parent's first. */
    public final List<PropertyInfo> slots = new ArrayList<>();

    public final Map<String, ClassConstant> constants = new LinkedHashMap<>();

    /** The Java class that holds the native state of instances: PhpObject, or a built-in ancestor's subclass of it. */
    public Class<? extends PhpObject> nativeType;

    public @Nullable PhpFunction constructor;
    public @Nullable PhpFunction destructor;
    public @Nullable PhpFunction magicGet;
    public @Nullable PhpFunction magicSet;
    public @Nullable PhpFunction magicIsset;
    public @Nullable PhpFunction magicUnset;
    public @Nullable PhpFunction magicToString;
    public @Nullable PhpFunction magicInvoke;
    public @Nullable PhpFunction magicClone;
    public boolean hasHooks;
    public boolean hasReadonlySlots;
    public boolean hasTypedSlots;
    public boolean isThrowable;
    public boolean isTraversable;
    public boolean isArrayAccess;
    public boolean isCountable;

    /** Null unless it is a backed enum. */
    public final @Nullable BackedCases backedCases;

    /** A filter of the names of all its supertypes, which settles most failing {@code instanceof} tests. */
    long supertypeBits;

    private final RequestSlot templateSlot = new RequestSlot();
    private final Set<String> supertypeNames = new HashSet<>();
    private @Nullable Layout layout;
    private @Nullable Member[] members = new Member[8];
    private int memberCount;

    public PhpClass(ClassDeclaration declaration, @Nullable PhpClass parent) {
        this.declaration = declaration;
        this.parent = parent;
        name = declaration.name();
        nameString = PhpString.of(name);
        modifiers = declaration.modifiers();
        backedCases = declaration.backingType() == 0 ? null : new BackedCases(this);
        nativeType = parent == null ? PhpObject.class : parent.nativeType;
    }

    /** Derives what follows from the tables, once the linker has filled them. */
    public void seal() {
        constructor = methods.get("__construct");
        destructor = methods.get("__destruct");
        magicGet = methods.get("__get");
        magicSet = methods.get("__set");
        magicIsset = methods.get("__isset");
        magicUnset = methods.get("__unset");
        magicToString = methods.get("__tostring");
        magicInvoke = methods.get("__invoke");
        magicClone = methods.get("__clone");
        for (PropertyInfo property : properties.values()) {
            hasHooks |= property.hasHooks();
        }
        for (PropertyInfo property : slots) {
            hasHooks |= property.hasHooks();
            hasTypedSlots |= property.type != null;
            hasReadonlySlots |= property.has(Modifiers.READONLY);
        }
        for (PhpClass ancestor = this; ancestor != null; ancestor = ancestor.parent) {
            supertypeNames.add(ancestor.name);
        }
        for (PhpClass implemented : interfaces) {
            supertypeNames.add(implemented.name);
        }
        for (String supertype : supertypeNames) {
            supertypeBits |= Selector.typeBitsOf(Names.lower(supertype));
        }
        isThrowable = hasSupertypeNamed("Throwable");
        isTraversable = hasSupertypeNamed("Traversable");
        isArrayAccess = hasSupertypeNamed("ArrayAccess");
        isCountable = hasSupertypeNamed("Countable");
    }

    public boolean has(int modifier) {
        return (modifiers & modifier) != 0;
    }

    public ClassDeclaration.Kind kind() {
        return declaration.kind();
    }

    public boolean isInterface() {
        return kind() == ClassDeclaration.Kind.INTERFACE;
    }

    public boolean isTrait() {
        return kind() == ClassDeclaration.Kind.TRAIT;
    }

    public boolean isEnum() {
        return kind() == ClassDeclaration.Kind.ENUM;
    }

    public boolean isBuiltin() {
        return declaration.origin().isBuiltin();
    }

    /** The name as messages show it. */
    public String displayName() {
        return Names.printable(name);
    }

    public boolean isSubtypeOf(PhpClass other) {
        if (other.isInterface()) {
            return this == other || interfaces.contains(other);
        }
        PhpClass ancestor = this;
        while (ancestor != null && ancestor != other) {
            ancestor = ancestor.parent;
        }
        return ancestor != null;
    }

    /** Whether it is, extends or implements a class declared with exactly this spelling. */
    public boolean hasSupertypeNamed(String spelling) {
        return supertypeNames.contains(spelling);
    }

    /** This class or the ancestor in whose own body a method is declared. */
    public PhpClass ancestorDeclaring(FunctionDeclaration method) {
        PhpClass owner = this;
        while (owner.declaration.origin() != method.origin() || owner.declaration.index() != method.classIndex()) {
            owner = owner.parent;
        }
        return owner;
    }

    /** Made when the first instance is. */
    public Layout layout() {
        Layout known = layout;
        if (known == null) {
            known = Layout.of(this);
            layout = known;
        }
        return known;
    }

    /** This request's recipe for instances. Throws PHP's error for a class that cannot have any. */
    public ObjectTemplate template(Request request) {
        Object known = templateSlot.get(request);
        if (known == null) {
            known = ObjectTemplate.of(this, request);
            templateSlot.set(request, known);
        }
        return (ObjectTemplate) known;
    }

    /** A new object with its default properties. No constructor is called. */
    public PhpObject instantiate() {
        return template(Request.current()).instantiate();
    }

    /** What a selector was last found to mean for this class, or null. */
    @Nullable
    Member cached(Selector selector) {
        Member[] table = members;
        Member member = table[selector.hash() & table.length - 1];
        if (member != null && member.selector() == selector) {
            return member;
        }
        member = table[selector.hash() + 1 & table.length - 1];
        return member != null && member.selector() == selector ? member : null;
    }

    /** Threads may race here: at worst an entry is lost, and looked up again. */
    Member remember(Member member) {
        int hash = member.selector().hash();
        Member[] table = members;
        for (int probe = hash; probe <= hash + 1; probe++) {
            Member outdated = table[probe & table.length - 1];
            if (outdated != null && outdated.selector() == member.selector()) {
                table[probe & table.length - 1] = member;
                return member;
            }
        }
        boolean crowded = table[hash & table.length - 1] != null && table[hash + 1 & table.length - 1] != null;
        if (crowded && table.length < Math.min(4096, ++memberCount * 16)) {
            table = new Member[table.length * 2];
            members = table;
        }
        boolean taken = table[hash & table.length - 1] != null;
        if (!taken) {
            memberCount++;
        }
        table[hash + (taken ? 1 : 0) & table.length - 1] = member;
        return member;
    }

    @Override
    public String toString() {
        return displayName();
    }
}
