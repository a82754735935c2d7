package org.jumbophp.runtime.ops;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Adapter;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.CompilerGlobals;
import org.jumbophp.runtime.engine.Constants;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.RequestSlot;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.object.ClassConstant;
import org.jumbophp.runtime.object.ObjectTemplate;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Variable;

/**
 * A name in the source whose meaning each request looks up once: a function, a class, a constant or a static property.
 *
 * @param fallback the global name to try when a namespaced one is not declared
 */
public record NameSite(String name, @Nullable String fallback, RequestSlot slot) {
    /** The sharing key names the kind of use, and the scope where that matters. */
    public static NameSite shared(Unit unit, String sharingKey, String name, @Nullable String fallback) {
        NameSite known = (NameSite) unit.shared(sharingKey + name);
        return known != null ? known : unit.share(sharingKey + name, new NameSite(name, fallback, new RequestSlot()));
    }

    private <T extends @Nullable Object> T remember(Frame frame, T meaning) {
        slot.set(frame.request, meaning);
        return meaning;
    }

    public Code function(Frame frame) {
        return slot.get(frame.request) instanceof Code code ? code : findFunction(frame);
    }

    private Code findFunction(Frame frame) {
        if (slot.hint instanceof PhpFunction likely && frame.request.compiler.surelyHas(likely)) {
            return remember(frame, likely.code());
        }
        PhpFunction function = frame.request.compiler.findFunction(Names.lower(name));
        boolean fallsBack = function == null && fallback != null;
        if (fallsBack) {
            function = frame.request.compiler.findFunction(Names.lower(fallback));
        }
        // Another request may declare the namespaced name. Only when it hides a built-in does that leave a mark.
        if (function != null && slot.hint == null && (!fallsBack || function.isBuiltin())) {
            slot.hint = function;
        }
        if (function == null) {
            throw Errors.error("Call to undefined function " + name + "()");
        }
        return remember(frame, function.code());
    }

    /** Whether a call of a built-in's name reaches a function of the namespace instead, or one that is disabled. */
    public boolean isRedirected(Frame frame) {
        return CompilerGlobals.anyRedirects
                && frame.request.compiler.redirectsBuiltins
                && !(slot.get(frame.request) instanceof Adapter);
    }

    public PhpClass phpClass(Frame frame) {
        return slot.get(frame.request) instanceof PhpClass known ? known : remember(frame, Classes.require(name));
    }

    /** For {@code new}. */
    public ObjectTemplate template(Frame frame) {
        return slot.get(frame.request) instanceof ObjectTemplate known ? known : findTemplate(frame);
    }

    private ObjectTemplate findTemplate(Frame frame) {
        return remember(frame, Classes.resolve(frame, name).template(frame.request));
    }

    /** The class that {@code self} or {@code parent} means in code whose scope never changes. */
    public PhpClass relativeClass(Frame frame) {
        return slot.get(frame.request) instanceof PhpClass known
                ? known
                : remember(frame, Classes.resolve(frame, name));
    }

    /** What {@code global $name} binds to, with a count for the caller. */
    public Reference global(Frame frame) {
        Variable variable = slot.get(frame.request) instanceof Variable known
                ? known
                : remember(frame, frame.request.executor.globals.variable(name));
        return Counts.retain(Variables.isBound(variable.value) ? (Reference) variable.value : variable.reference());
    }

    /** What this request has found, or null. */
    public @Nullable Object known(Frame frame) {
        return slot.get(frame.request);
    }

    /** Borrowed. */
    public @Nullable Object constant(Frame frame) {
        Object known = slot.get(frame.request);
        return known != null ? known : findConstant(frame);
    }

    private @Nullable Object findConstant(Frame frame) {
        Constants constants = frame.request.executor.constants;
        String found = fallback != null && constants.find(name) == Reference.UNDEFINED ? fallback : name;
        Object value = constants.find(found);
        if (value == Reference.UNDEFINED) {
            throw Errors.error("Undefined constant \"" + name + "\"");
        }
        return constants.reportIfDeprecated(found) ? value : remember(frame, value);
    }

    /** Looks up a class constant, and remembers it for {@link #known}. The name is the constant's. */
    public @Nullable Object findClassConstant(Object phpClass, Frame frame, boolean scopeVaries) {
        Object value = StaticMembers.constant(phpClass, name, frame);
        ClassConstant constant = ((PhpClass) phpClass).constants.get(name);
        return constant.has(Modifiers.DEPRECATED) || (scopeVaries && !constant.has(Modifiers.PUBLIC))
                ? value
                : remember(frame, value);
    }

    /** Looks up a static property, and remembers it for {@link #known} if it needs no further checks. */
    public @Nullable Variable findStaticProperty(
            Object phpClass, Frame frame, boolean scopeVaries, StaticMembers.Access access) {
        Variable variable = StaticMembers.property(phpClass, name, frame, access);
        PropertyInfo property = ((PhpClass) phpClass).properties.get(name);
        boolean settled = variable != null
                && property != null
                && variable.value != Reference.UNDEFINED
                && (scopeVaries
                        ? property.has(Modifiers.PUBLIC) && !property.has(Modifiers.SET_VISIBILITY)
                        : property.isSettableFrom(frame.scope()))
                && !property.declaringClass.isTrait();
        return settled ? remember(frame, variable) : variable;
    }
}
