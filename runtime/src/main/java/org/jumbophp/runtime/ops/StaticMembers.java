package org.jumbophp.runtime.ops;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Deprecations;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.interop.JavaClass;
import org.jumbophp.runtime.object.ClassConstant;
import org.jumbophp.runtime.object.ObjectTemplate;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.PropertyAccess;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;
import org.jumbophp.runtime.value.Variable;

/** Class constants, static properties, and the ways of naming a class. */
public final class StaticMembers {
    /** Why a static property is wanted. */
    public enum Access {
        READ,
        /** For {@code isset} and {@code ??}: a property that cannot be reached is null. */
        PROBE,
        ASSIGN,
        UPDATE,
        /** To write inside its value, or take a reference to it. */
        REACH_INTO
    }

    private StaticMembers() {}

    /** The class that an object or a string stands for. */
    public static @Nullable PhpClass classOf(@Nullable Object value, Frame frame, boolean autoloads) {
        if (value instanceof PhpObject object) {
            return object.phpClass;
        } else if (!(value instanceof PhpString)) {
            throw Errors.error("Class name must be a valid object or a string");
        }
        return autoloads ? Classes.resolve(frame, value.toString()) : Classes.findLoaded(value.toString());
    }

    /** {@code $value::class}. */
    public static PhpString nameOf(@Nullable Object value) {
        if (value instanceof PhpObject object) {
            return object.phpClass.nameString;
        }
        throw Errors.typeError("Cannot use \"::class\" on " + TypeNames.ofValue(value));
    }

    /** {@code self::class}, {@code parent::class} or {@code static::class}. */
    public static PhpString relativeName(Frame frame, String keyword) {
        PhpClass scope = frame.scope();
        if (scope == null || (keyword.equals("parent") && scope.parent == null)) {
            String reason = scope == null ? "in the global scope" : "when current class scope has no parent";
            throw Errors.error("Cannot use \"" + keyword + "\" " + reason);
        }
        return Classes.resolve(frame, keyword).nameString;
    }

    /** {@code get_class}. The argument is Reference.UNDEFINED when there is none. */
    public static PhpString getClassOf(@Nullable Object value, Frame frame) {
        if (value instanceof PhpObject object) {
            return object.phpClass.nameString;
        } else if (value != Reference.UNDEFINED) {
            throw Errors.typeError("get_class(): Argument #1 ($object) must be of type object, "
                    + TypeNames.ofValue(value) + " given");
        } else if (frame.scope() == null) {
            throw Errors.error("get_class() without arguments must be called from within a class");
        }
        Errors.deprecated("Calling get_class() without arguments is deprecated");
        return frame.scope().nameString;
    }

    public static PhpString getCalledClass(Frame frame) {
        if (frame.calledClass() == null) {
            throw Errors.error("get_called_class() must be called from within a class");
        }
        return frame.calledClass().nameString;
    }

    /** {@code Class::{$name}}, borrowed. */
    public static @Nullable Object dynamicConstant(Object phpClass, @Nullable Object name, Frame frame) {
        if (!(name instanceof PhpString)) {
            throw Errors.typeError("Cannot use value of type " + TypeNames.of(name) + " as class constant name");
        }
        boolean isClassName = name.toString().equalsIgnoreCase("class");
        return isClassName ? ((PhpClass) phpClass).nameString : constant(phpClass, name.toString(), frame);
    }

    /** Borrowed. */
    public static @Nullable Object constant(Object owner, String name, Frame frame) {
        PhpClass phpClass = (PhpClass) owner;
        ClassConstant constant = phpClass.constants.get(name);
        if (constant == null) {
            boolean throughSelf = phpClass == frame.scope() && frame.code.declaration.has(Modifiers.INITIALIZER);
            throw Errors.error("Undefined constant " + (throughSelf ? "self" : phpClass) + "::" + name);
        } else if (!constant.has(Modifiers.PUBLIC) && !constant.isVisibleFrom(frame.scope())) {
            String visibility = Modifiers.visibilityName(constant.declaration.modifiers());
            throw Errors.error("Cannot access " + visibility + " constant " + phpClass + "::" + name);
        } else if (phpClass.isTrait()) {
            throw Errors.error("Cannot access trait constant " + phpClass + "::" + name + " directly");
        }
        if (constant.has(Modifiers.DEPRECATED) && !constant.isBeingEvaluated(frame.request)) {
            String subject = (constant.declaration.enumCase() ? "Enum case " : "Constant ") + constant.displayName();
            Deprecations.report(
                    subject,
                    constant.declaration.attributes(),
                    constant.declaringClass,
                    constant.declaringClass.isBuiltin());
        }
        if (phpClass.backedCases != null
                && !phpClass.isBuiltin()
                && !frame.code.declaration.has(Modifiers.INITIALIZER)) {
            phpClass.backedCases.table(frame.request);
        }
        return constant.value(frame.request);
    }

    public static @Nullable Variable property(Object owner, String name, Frame frame, Access access) {
        PhpClass phpClass = (PhpClass) owner;
        PropertyInfo property = phpClass.properties.get(name);
        boolean hidden = property != null && !property.has(Modifiers.PUBLIC) && !property.isVisibleFrom(frame.scope());
        if (property == null || hidden || !property.has(Modifiers.STATIC)) {
            Variable javaField = phpClass.declaration.origin().isJava() ? JavaClass.staticField(phpClass, name) : null;
            if (javaField != null || access == Access.PROBE) {
                return javaField;
            }
            String problem = hidden
                    ? "Cannot access " + Modifiers.visibilityName(property.modifiers)
                    : "Access to undeclared static";
            throw Errors.error(problem + " property " + phpClass + "::$" + name);
        }
        if (!property.hasStaticVariable(frame.request)) {
            ObjectTemplate.evaluateConstantExpressions(phpClass, frame.request);
        }
        Variable variable = property.staticVariable(frame.request);
        check(property, variable, frame, access);
        if (phpClass.isTrait()) {
            Errors.deprecated("Accessing static trait property " + property.displayName()
                    + " is deprecated, it should only be accessed on a class using the trait");
        }
        return variable;
    }

    private static void check(PropertyInfo property, Variable variable, Frame frame, Access access) {
        if (variable.value == Reference.UNDEFINED && (access == Access.READ || access == Access.UPDATE)) {
            throw Errors.error(
                    "Typed static property " + property.displayName() + " must not be accessed before initialization");
        }
        boolean writes = access == Access.ASSIGN
                || access == Access.UPDATE
                || (access == Access.REACH_INTO && !(variable.value instanceof PhpObject));
        if (writes && property.has(Modifiers.SET_VISIBILITY) && !property.isSettableFrom(frame.scope())) {
            throw PropertyAccess.notSettable(
                    property, access == Access.ASSIGN ? "modify" : "indirectly modify", frame.scope());
        }
    }

    /** The value of a static property, or null for one that a probe did not find. */
    public static @Nullable Object valueOf(@Nullable Object variable) {
        return variable == null ? null : Counts.retain(((Variable) variable).get());
    }

    public static boolean has(@Nullable Variable variable, Presence presence) {
        return variable != null && presence.accepts(variable.get());
    }

    public static PhpException cannotUnset(Object phpClass, @Nullable Object name) {
        return Errors.error("Attempt to unset static property " + phpClass + "::$" + Convert.toName(name));
    }
}
