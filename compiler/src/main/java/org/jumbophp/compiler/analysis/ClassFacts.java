package org.jumbophp.compiler.analysis;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.PropertyDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.object.Layout;

/** What the classes of a unit say about their instances, subclasses from other files included. */
final class ClassFacts {
    private ClassFacts() {}

    /** The class of this unit that all the objects of a type belong to, or null. */
    static @Nullable ClassDeclaration classOf(Body body, @Nullable TypeDeclaration type) {
        boolean isOneClass = type != null
                && Types.only(type.mask(), Types.NULL)
                && type.classes().size() == 1
                && type.classes().get(0).size() == 1;
        return isOneClass ? named(body, type.classes().get(0).get(0)) : null;
    }

    static @Nullable ClassDeclaration named(Body body, String name) {
        ClassDeclaration declared = body.unit.topLevelClass(name);
        return declared != null
                        && (declared == body.fixedClass() || body.unit.declaresAllClasses)
                        && declared.kind() != ClassDeclaration.Kind.TRAIT
                ? declared
                : null;
    }

    static boolean isFinal(ClassDeclaration declared) {
        return declared.has(Modifiers.FINAL) || declared.kind() == ClassDeclaration.Kind.ENUM;
    }

    /** The parent that a class's members come from, if this unit has it and no trait stands between. */
    private static @Nullable ClassDeclaration parentOf(Body body, ClassDeclaration child) {
        return child.traits().isEmpty() && body.unit.declaresAllClasses
                ? Layout.parentIn(body.unit.declaration, child)
                : null;
    }

    /** The method that a body's call on a class's instances reaches or overrides, if it is sure to be allowed. */
    static @Nullable FunctionDeclaration method(Body body, ClassDeclaration receiver, String name) {
        for (ClassDeclaration owner = receiver; owner != null; owner = parentOf(body, owner)) {
            FunctionDeclaration method = UnitFacts.ownMethod(owner, name);
            if (method != null) {
                return owner == body.fixedClass()
                                || (method.has(Modifiers.PUBLIC) && !mayHaveOwnPrivate(body, receiver, name))
                        ? method
                        : null;
            }
        }
        return null;
    }

    /** The same for a property. */
    static @Nullable KnownField property(Body body, ClassDeclaration receiver, String name) {
        for (ClassDeclaration owner = receiver; owner != null; owner = parentOf(body, owner)) {
            PropertyDeclaration property = KnownField.declared(owner, name);
            if (property != null) {
                boolean own = owner == body.fixedClass();
                boolean applies = !property.has(Modifiers.STATIC)
                        && (own || (property.has(Modifiers.PUBLIC) && !mayHaveOwnPrivate(body, receiver, name)));
                return applies
                        ? new KnownField(owner, property, own || !property.has(Modifiers.SET_VISIBILITY), false)
                        : null;
            }
        }
        return null;
    }

    /** Whether the body's scope may be an ancestor of the receiver with a private member of the name, which would win. */
    private static boolean mayHaveOwnPrivate(Body body, ClassDeclaration receiver, String name) {
        ClassDeclaration scope = body.fixedClass();
        if (scope != null) {
            return !scope.traits().isEmpty() || hasPrivate(scope, name);
        } else if (!body.scopeVaries()) {
            return false;
        }
        boolean may = !Layout.isPredictable(body.unit.declaration, receiver);
        for (ClassDeclaration owner = receiver; owner != null; owner = parentOf(body, owner)) {
            may |= hasPrivate(owner, name);
        }
        return may;
    }

    private static boolean hasPrivate(ClassDeclaration owner, String name) {
        FunctionDeclaration method = UnitFacts.ownMethod(owner, name);
        PropertyDeclaration property = KnownField.declared(owner, name);
        return (method != null && method.has(Modifiers.PRIVATE))
                || (property != null && property.has(Modifiers.PRIVATE));
    }

    /** Whether the objects that {@code new} makes of a class certainly have no destructor. */
    static boolean lacksDestructor(Body body, ClassDeclaration created) {
        boolean lacks = Layout.isPredictable(body.unit.declaration, created)
                && (created.parent() == null || body.unit.declaresAllClasses);
        for (ClassDeclaration owner = created; owner != null; owner = parentOf(body, owner)) {
            lacks &= UnitFacts.ownMethod(owner, "__destruct") == null;
        }
        return lacks;
    }
}
