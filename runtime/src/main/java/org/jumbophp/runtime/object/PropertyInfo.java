package org.jumbophp.runtime.object;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.PropertyDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Initializers;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestSlot;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeCheck;
import org.jumbophp.runtime.value.TypeConstraints;
import org.jumbophp.runtime.value.TypeNames;
import org.jumbophp.runtime.value.Variable;

/** A property as linked into a class. A subclass that does not redeclare it shares the instance. */
public final class PropertyInfo {
    public final PropertyDeclaration declaration;
    public final String name;
    /** The class that declares it or uses its trait. */
    public final PhpClass declaringClass;

    public final @Nullable TypeDeclaration type;
    /** The key that an array cast gives it: {@code "\0Class\0name"} when private, {@code "\0*\0name"} when protected. */
    public final PhpString mangledName;

    // The linker sets the rest.

    public int modifiers;
    /** Its index in {@link PhpClass#slots}, or -1 when static or virtual. */
    public int slot = -1;
    /** The topmost declaration that this one redeclares, which decides who may reach a protected property. */
    public PropertyInfo prototype = this;
    /** Whether it hides a private property of an ancestor, which that ancestor's code still sees. */
    public boolean shadowsPrivate;

    public @Nullable PhpFunction getHook;
    public @Nullable PhpFunction setHook;

    private final @Nullable RequestSlot staticSlot;

    /** The class of the first object that was found to have this property's type. */
    private @Nullable PhpClass acceptedClass;

    public PropertyInfo(PropertyDeclaration declaration, PhpClass declaringClass) {
        this.declaration = declaration;
        this.declaringClass = declaringClass;
        name = declaration.name();
        type = declaration.type();
        modifiers = declaration.modifiers();
        staticSlot = has(Modifiers.STATIC) ? new RequestSlot() : null;
        String prefix = has(Modifiers.PROTECTED) ? "\0*\0" : "";
        mangledName = PhpString.of((has(Modifiers.PRIVATE) ? "\0" + declaringClass.name + "\0" : prefix) + name);
    }

    public boolean has(int modifier) {
        return (modifiers & modifier) != 0;
    }

    public boolean hasHooks() {
        return getHook != null || setHook != null;
    }

    /** As in {@code "Point::$x"}. */
    public String displayName() {
        return declaringClass.displayName() + "::$" + name;
    }

    public boolean isVisibleFrom(@Nullable PhpClass scope) {
        return Visibility.allows(modifiers, declaringClass, prototype.declaringClass, scope);
    }

    public boolean isSettableFrom(@Nullable PhpClass scope) {
        int visibility = has(Modifiers.PROTECTED_SET) ? Modifiers.PROTECTED : Modifiers.PUBLIC;
        return Visibility.allows(
                has(Modifiers.PRIVATE_SET) ? Modifiers.PRIVATE : visibility,
                declaringClass,
                prototype.declaringClass,
                scope);
    }

    /** Whether a value has this property's type as it is. */
    boolean accepts(@Nullable Object value) {
        return type == null
                || (value instanceof PhpObject object
                        ? object.phpClass == acceptedClass || acceptsObject(object)
                        : type.allows(TypeNames.bitOf(value)));
    }

    private boolean acceptsObject(PhpObject object) {
        if (acceptedClass == null
                && type.classes().size() == 1
                && type.classes().get(0).size() == 1
                && object.phpClass.hasSupertypeNamed(type.classes().get(0).get(0))) {
            // Unlike a match by an alias, this holds in every request.
            acceptedClass = object.phpClass;
        }
        return TypeCheck.matches(type, object, declaringClass, null);
    }

    /** The value converted to this property's type, or PHP's TypeError. */
    public @Nullable Object coerce(@Nullable Object value) {
        if (accepts(value)) {
            return value;
        }
        return coerceScalar(value, Frame.top().isStrict());
    }

    private @Nullable Object coerceScalar(@Nullable Object value, boolean strict) {
        Object coerced = TypeCheck.coerceScalar(type.mask(), value, strict);
        if (coerced == TypeCheck.MISMATCH) {
            throw Errors.typeError(
                    "Cannot assign " + TypeNames.ofValue(value) + " to " + TypeConstraints.describe(this));
        }
        return coerced;
    }

    /** The default value with a count for the caller, or Reference.UNDEFINED. */
    public @Nullable Object evaluateDefault() {
        Initializer initializer = declaration.defaultValue();
        if (initializer == null) {
            return type == null && !has(Modifiers.VIRTUAL) ? null : Reference.UNDEFINED;
        }
        Object value = Initializers.evaluate(initializer, declaringClass);
        return type == null || TypeCheck.matches(type, value, declaringClass, null) ? value : coerceScalar(value, true);
    }

    /** Taking a reference to an uninitialised property makes it null, which its type must allow. */
    public void checkUninitializedReference() {
        if (type != null && !type.allows(TypeDeclaration.NULL)) {
            throw Errors.error("Cannot access uninitialized non-nullable " + (has(Modifiers.STATIC) ? "static " : "")
                    + "property " + displayName() + " by reference");
        }
    }

    public boolean hasStaticVariable(Request request) {
        return staticSlot.get(request) != null;
    }

    /** This request's storage for a static property. */
    public Variable staticVariable(Request request) {
        Object known = staticSlot.get(request);
        if (known != null) {
            return (Variable) known;
        }
        Variable variable = new Variable(type == null ? null : this);
        variable.exchange(evaluateDefault());
        staticSlot.set(request, variable);
        request.executor.staticStorage.add(variable);
        return variable;
    }

    /** As {@link #coerce}, under {@code strict_types}. */
    public @Nullable Object coerceStrictly(@Nullable Object value) {
        return type == null || TypeCheck.matches(type, value, declaringClass, null) ? value : coerceScalar(value, true);
    }
}
