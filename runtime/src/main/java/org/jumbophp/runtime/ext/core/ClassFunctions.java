package org.jumbophp.runtime.ext.core;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.ClassDeclaration.Kind;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.link.ClassLinker;
import org.jumbophp.runtime.object.InstanceChecks;
import org.jumbophp.runtime.object.ObjectTemplate;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.object.PropertyTables;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.object.Visibility;
import org.jumbophp.runtime.ops.StaticMembers;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** Asking about classes and their members. */
final class ClassFunctions {
    private ClassFunctions() {}

    @Builtin("get_class")
    static PhpString className(Frame frame, @Default("?") @Nullable PhpObject object) {
        return StaticMembers.getClassOf(object == null ? Reference.UNDEFINED : object, Frame.scopeFrame());
    }

    @Builtin("get_called_class")
    static PhpString calledClass() {
        return StaticMembers.getCalledClass(Frame.scopeFrame());
    }

    private static @Nullable PhpClass classOf(@Nullable Object value) {
        return value instanceof PhpObject object
                ? object.phpClass
                : value instanceof PhpString name ? Classes.find(name, true) : null;
    }

    private static PhpClass requireValid(@Nullable Object value) {
        PhpClass found = classOf(value);
        if (found == null) {
            throw Errors.argumentTypeError(
                    1, "must be an object or a valid class name, " + TypeNames.ofValue(value) + " given");
        }
        return found;
    }

    private static @Nullable PhpClass requireObjectOrName(@Nullable Object value) {
        if (!(value instanceof PhpObject || value instanceof PhpString)) {
            throw Errors.argumentTypeError(1, "must be of type object|string, " + TypeNames.ofValue(value) + " given");
        }
        return classOf(value);
    }

    @Builtin(value = "get_parent_class", returns = "string|false")
    static @Nullable PhpString parent(
            @Default("?") @Type(value = "object|string", checked = false) @Nullable Object objectOrClass) {
        if (objectOrClass == Reference.UNDEFINED) {
            Errors.deprecated("Calling get_parent_class() without arguments is deprecated");
        }
        PhpClass child = objectOrClass == Reference.UNDEFINED ? Frame.currentScope() : requireValid(objectOrClass);
        return child == null || child.parent == null ? null : child.parent.nameString;
    }

    @Builtin("is_subclass_of")
    static boolean isSubclass(
            @Nullable Object objectOrClass, @Named("class") PhpString name, @Default("true") boolean allowString) {
        return inherits(objectOrClass, name, allowString, false);
    }

    @Builtin("is_a")
    static boolean isA(
            @Nullable Object objectOrClass, @Named("class") PhpString name, @Default("false") boolean allowString) {
        return inherits(objectOrClass, name, allowString, true);
    }

    private static boolean inherits(
            @Nullable Object objectOrClass, PhpString name, boolean allowString, boolean mayBeSame) {
        PhpClass actual = allowString || objectOrClass instanceof PhpObject ? classOf(objectOrClass) : null;
        PhpClass wanted = actual == null ? null : Classes.find(name, false);
        return wanted != null && (mayBeSame || actual != wanted) && actual.isSubtypeOf(wanted);
    }

    @Builtin("get_class_vars")
    static PhpArray defaults(Request request, @Named("class") String name) {
        PhpClass phpClass = Classes.find(name);
        if (phpClass == null) {
            throw Errors.argumentTypeError(1, "must be a valid class name, " + name + " given");
        }
        ObjectTemplate.evaluateConstantExpressions(phpClass, request);
        PhpArray defaults = Temporaries.hold(new PhpArray());
        for (boolean statics : new boolean[] {false, true}) {
            for (PropertyInfo property : phpClass.properties.values()) {
                if (property.has(Modifiers.STATIC) == statics
                        && !property.has(Modifiers.VIRTUAL)
                        && property.isVisibleFrom(Frame.currentScope())) {
                    defaults.put(property.name, Reference.unwrap(Frame.top().hold(property.evaluateDefault())));
                }
            }
        }
        return defaults;
    }

    @Builtin("get_object_vars")
    static PhpArray visibleProperties(PhpObject object) {
        return object.visibleProperties(Frame.currentScope());
    }

    @Builtin("get_mangled_object_vars")
    static PhpArray mangledProperties(PhpObject object) {
        return PropertyTables.all(object, PhpObject.Purpose.ARRAY_CAST);
    }

    @Builtin("get_class_methods")
    static PhpArray methods(@Type(value = "object|string", checked = false) @Nullable Object objectOrClass) {
        PhpArray names = new PhpArray();
        for (PhpFunction method : requireValid(objectOrClass).methods.values()) {
            if (Visibility.allows(method, Frame.currentScope())) {
                names.append(PhpString.of(method.name));
            }
        }
        return names;
    }

    @Builtin("method_exists")
    static boolean methodExists(@Type("") @Nullable Object objectOrClass, String method) {
        PhpClass phpClass = requireObjectOrName(objectOrClass);
        PhpFunction found = phpClass == null ? null : phpClass.methods.get(Names.lower(method));
        if (found != null) {
            return objectOrClass instanceof PhpObject || !found.has(Modifiers.PRIVATE) || found.scope == phpClass;
        }
        return phpClass != null && phpClass.name.equals("Closure") && method.equalsIgnoreCase("__invoke");
    }

    @Builtin("property_exists")
    static boolean propertyExists(@Type("") @Nullable Object objectOrClass, PhpString property) {
        PhpClass phpClass = requireObjectOrName(objectOrClass);
        PropertyInfo found = phpClass == null ? null : phpClass.properties.get(property.toString());
        if (found != null && (!found.has(Modifiers.PRIVATE) || found.declaringClass == phpClass)) {
            return true;
        }
        return objectOrClass instanceof PhpObject object
                && object.hasProperty(Selector.uncached(property), Frame.currentScope(), Presence.EXISTS);
    }

    private static @Nullable Kind kindOf(PhpString name, boolean autoload) {
        PhpClass found = Classes.find(name, autoload);
        return found == null ? null : found.kind();
    }

    @Builtin("class_exists")
    static boolean classExists(@Named("class") PhpString name, @Default("true") boolean autoload) {
        Kind kind = kindOf(name, autoload);
        return kind == Kind.CLASS || kind == Kind.ENUM;
    }

    @Builtin("interface_exists")
    static boolean interfaceExists(@Named("interface") PhpString name, @Default("true") boolean autoload) {
        return kindOf(name, autoload) == Kind.INTERFACE;
    }

    @Builtin("trait_exists")
    static boolean traitExists(PhpString trait, @Default("true") boolean autoload) {
        return kindOf(trait, autoload) == Kind.TRAIT;
    }

    @Builtin("enum_exists")
    static boolean enumExists(@Named("enum") PhpString name, @Default("true") boolean autoload) {
        return kindOf(name, autoload) == Kind.ENUM;
    }

    @Builtin("class_alias")
    static boolean alias(
            Request request, @Named("class") String name, String alias, @Default("true") boolean autoload) {
        PhpClass original = autoload ? Classes.find(name) : Classes.findLoaded(name);
        if (original == null) {
            Errors.warning("Class \"" + name + "\" not found");
            return false;
        }
        String key = Names.lower(Names.withoutLeadingSlash(alias));
        if (Names.isReservedForClass(key)) {
            throw Errors.fatal("Cannot use \"" + key + "\" as a class alias as it is reserved");
        } else if (key.equals("_")) {
            Errors.deprecated("Using \"_\" as a class alias is deprecated since 8.4");
        }
        if (request.compiler.findClass(key) != null) {
            Errors.warning(ClassLinker.redeclaration(original.declaration, alias));
            return false;
        }
        request.compiler.classes.put(key, original);
        request.compiler.aliases.put(key, original);
        InstanceChecks.noteAlias(key);
        return true;
    }
}
