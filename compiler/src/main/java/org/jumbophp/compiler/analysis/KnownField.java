package org.jumbophp.compiler.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.PropertyDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.object.Layout;
import org.jumbophp.runtime.value.PhpString;

/**
 * A property that compiled code can reach as a JVM field, once it has tested the object's layout.
 *
 * @param settable whether the code's scope may initialise or assign it
 * @param isAssumed whether it is declared in another file, so that only the linked class can tell if the field is there
 */
public record KnownField(ClassDeclaration owner, PropertyDeclaration property, boolean settable, boolean isAssumed) {
    private static final int MAX_GUESSES = 2;

    /** The fields that an instruction's {@code op1->op2} probably means. */
    public static List<KnownField> guess(Body body, Instruction access) {
        if (!body.unit.optimizes || !(access.op2.value() instanceof PhpString key)) {
            return List.of();
        }
        KnownField certain =
                access.receiver == null ? null : ClassFacts.property(body, access.receiver, key.toString());
        if (certain != null && Layout.hasField(certain.property) && body.unit.canName(certain.owner, body)) {
            return List.of(certain);
        }
        ClassDeclaration scope = body.fixedClass();
        List<KnownField> guesses = new ArrayList<>();
        for (ClassDeclaration owner : body.unit.classesWithProperty(key.toString())) {
            PropertyDeclaration property = declared(owner, key.toString());
            boolean inherited = scope != null && descendsFrom(body.unit, scope, owner);
            boolean visible = owner == scope
                    || property.has(Modifiers.PUBLIC)
                    || (inherited && property.has(Modifiers.PROTECTED));
            boolean usable = visible && Layout.hasField(property) && body.unit.canName(owner, body);
            KnownField field =
                    new KnownField(owner, property, owner == scope || !property.has(Modifiers.SET_VISIBILITY), false);
            if (owner == scope) {
                return usable ? List.of(field) : List.of();
            } else if (property.has(Modifiers.PRIVATE) && body.scopeVaries()) {
                return List.of();
            } else if (usable && (inherited || !access.op1.isUnused())) {
                guesses.add(field);
            }
        }
        if (guesses.isEmpty()
                && access.op1.isUnused()
                && body.isInstanceMethod()
                && scope != null
                && !Layout.isPredictable(body.unit.declaration, scope)) {
            PropertyDeclaration untyped = new PropertyDeclaration(
                    key.toString(), Modifiers.PUBLIC, null, null, null, null, List.of(), null, 0);
            return List.of(new KnownField(scope, untyped, !scope.has(Modifiers.READONLY), true));
        }
        return guesses.size() <= MAX_GUESSES ? guesses : List.of();
    }

    /** The declared type of {@code op1->op2}, which no subclass can change, where op1 is an object. */
    static @Nullable TypeDeclaration typeOf(Body body, Instruction access) {
        KnownField field = access.receiver != null && access.op2.value() instanceof PhpString name
                ? ClassFacts.property(body, access.receiver, name.toString())
                : null;
        // A subclass may widen the type of a property that can only be set.
        return field == null || (field.property.setHook() != null && field.property.getHook() == null)
                ? null
                : field.property.type();
    }

    /** Whether an instruction's op1 is sure to be an object. */
    static boolean isOnObject(Instruction access) {
        return access.op1.isUnused() || access.type1 == Types.OBJECT;
    }

    static @Nullable PropertyDeclaration declared(ClassDeclaration owner, String name) {
        for (PropertyDeclaration property : Layout.ownProperties(owner)) {
            if (property.name().equals(name)) {
                return property;
            }
        }
        return null;
    }

    private static boolean descendsFrom(UnitFacts unit, ClassDeclaration child, ClassDeclaration ancestor) {
        ClassDeclaration parent = Layout.parentIn(unit.declaration, child);
        return parent != null && (parent == ancestor || descendsFrom(unit, parent, ancestor));
    }

    public Layout.Storage storage() {
        return Layout.Storage.of(property.type());
    }

    public boolean isReadonly() {
        return property.has(Modifiers.READONLY) || owner.has(Modifiers.READONLY);
    }
}
