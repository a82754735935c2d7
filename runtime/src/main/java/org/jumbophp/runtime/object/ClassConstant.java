package org.jumbophp.runtime.object;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Initializers;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestSlot;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeCheck;
import org.jumbophp.runtime.value.TypeNames;
import org.jumbophp.runtime.value.Variable;

/** A class constant or enum case as linked into a class. Its value is computed once in each request. */
public final class ClassConstant {
    private static final Object EVALUATING = new Object();

    public final ConstantDeclaration declaration;
    public final String name;
    /** The class that declares it or uses its trait. */
    public final PhpClass declaringClass;

    private final RequestSlot slot = new RequestSlot();

    public ClassConstant(ConstantDeclaration declaration, PhpClass declaringClass) {
        this.declaration = declaration;
        this.declaringClass = declaringClass;
        name = declaration.name();
    }

    public boolean has(int modifier) {
        return declaration.has(modifier);
    }

    public boolean isVisibleFrom(@Nullable PhpClass scope) {
        return Visibility.allows(declaration.modifiers(), declaringClass, declaringClass, scope);
    }

    public String displayName() {
        return declaringClass.displayName() + "::" + name;
    }

    public boolean isBeingEvaluated(Request request) {
        return slot.get(request) == EVALUATING;
    }

    /** The value, borrowed from the request. */
    public @Nullable Object value(Request request) {
        if (slot.get(request) instanceof Variable known) {
            return known.get();
        }
        if (isBeingEvaluated(request)) {
            throw Errors.error("Cannot declare self-referencing constant self::" + name);
        }
        slot.set(request, EVALUATING);
        Variable computed = null;
        try {
            Object value = declaration.enumCase() ? createCase() : evaluate();
            computed = new Variable();
            computed.exchange(value);
            request.executor.constants.keep(value);
            return value;
        } finally {
            slot.set(request, computed);
        }
    }

    private @Nullable Object evaluate() {
        Object value = Initializers.evaluate(declaration.value(), declaringClass);
        TypeDeclaration type = declaration.type();
        Object coerced = type == null ? value : TypeCheck.coerce(type, value, true, declaringClass, declaringClass);
        if (coerced == TypeCheck.MISMATCH) {
            String message =
                    "Cannot assign " + TypeNames.of(value) + " to class constant " + displayName() + " of type ";
            Counts.release(value);
            throw Errors.typeError(message + type);
        }
        return coerced;
    }

    private PhpObject createCase() {
        Initializer backing = declaration.value();
        Object value = backing == null ? null : Initializers.evaluate(backing, declaringClass);
        int backingType = declaringClass.declaration.backingType();
        if (backing != null && TypeNames.bitOf(value) != backingType) {
            throw Errors.typeError("Enum case type " + TypeNames.of(value) + " does not match enum backing type "
                    + TypeDeclaration.of(backingType));
        }
        PhpObject instance = Counts.retain(declaringClass.layout().factory().create(declaringClass, null));
        instance.exchangeSlot(0, PhpString.of(name));
        if (backing != null) {
            instance.exchangeSlot(1, value);
        }
        return instance;
    }
}
