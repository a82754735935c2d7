package org.jumbophp.runtime.object;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Reference;

/**
 * How one request makes instances of a class.
 *
 * @param plainDefaults by slot, where the fields can be set with no counting and no hooks
 * @param otherDefaults by slot, where they cannot
 * @param isNative whether it is a built-in's Java subclass, which may have more to set up
 */
public record ObjectTemplate(
        PhpClass phpClass,
        ObjectFactory factory,
        @Nullable Object @Nullable [] plainDefaults,
        @Nullable Object @Nullable [] otherDefaults,
        boolean isNative) {

    static ObjectTemplate of(PhpClass phpClass, Request request) {
        if (phpClass.kind() != ClassDeclaration.Kind.CLASS || phpClass.has(Modifiers.ABSTRACT)) {
            String kind = phpClass.kind() == ClassDeclaration.Kind.CLASS
                    ? "abstract class"
                    : phpClass.kind().name();
            throw Errors.error("Cannot instantiate " + Names.lower(kind) + " " + phpClass.displayName());
        }
        if (!phpClass.declaration.origin().isJava()) {
            evaluateConstantExpressions(phpClass, request);
        }
        Object[] defaults = new Object[phpClass.slots.size()];
        boolean anyDefault = false;
        boolean plain = !phpClass.hasHooks;
        for (PropertyInfo property : phpClass.slots) {
            Object value = property.evaluateDefault();
            request.executor.constants.keep(value);
            defaults[property.slot] = value;
            anyDefault |= value != Reference.UNDEFINED;
            plain &= !(value instanceof Counted counted) || counted.isImmortal();
        }
        return new ObjectTemplate(
                phpClass,
                phpClass.layout().factory(),
                plain && anyDefault ? defaults : null,
                plain ? null : defaults,
                phpClass.nativeType != PhpObject.class);
    }

    /** PHP evaluates a class's constants and static properties together, so their errors appear at its first use. */
    public static void evaluateConstantExpressions(PhpClass phpClass, Request request) {
        for (ClassConstant constant : phpClass.constants.values()) {
            Initializer value = constant.declaration.value();
            if (value != null && !value.isLiteral() && !constant.isBeingEvaluated(request)) {
                constant.value(request);
            }
        }
        for (PropertyInfo property : phpClass.properties.values()) {
            if (property.has(Modifiers.STATIC)) {
                property.staticVariable(request);
            }
        }
    }

    /** Nothing has counted the result. */
    public PhpObject instantiate() {
        PhpObject object = create();
        constructed(object);
        return Counts.disown(object);
    }

    /** An object that is yet to be constructed, with a count for the caller. */
    public PhpObject create() {
        return finish(factory.create(phpClass, plainDefaults));
    }

    /** An object whose constructor fails is never destructed, so its destructor is due only from here on. */
    public static void constructed(Object object) {
        if (((PhpObject) object).phpClass.destructor != null) {
            ((PhpObject) object).needDestructor();
        }
    }

    /** Completes an object from the factory, and gives the caller a count on it. */
    public PhpObject finish(PhpObject object) {
        object.count = 1;
        if (otherDefaults != null) {
            finishSlowly(object);
        }
        if (isNative) {
            object.onInstantiate();
        }
        return object;
    }

    private void finishSlowly(PhpObject object) {
        if (phpClass.hasHooks) {
            object.extras();
        }
        for (int slot = 0; slot < otherDefaults.length; slot++) {
            object.exchangeSlot(slot, Counts.retain(otherDefaults[slot]));
        }
    }
}
