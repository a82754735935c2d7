package org.jumbophp.runtime.ext.core;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Registry;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Constants;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Symbols;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.engine.Version;
import org.jumbophp.runtime.object.ClassConstant;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.Arithmetic;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Defining constants, and listing what a request has declared, loaded and opened. */
final class SymbolFunctions {
    private static final int MAX_CONSTANT_DEPTH = 10_000;

    private SymbolFunctions() {}

    @Builtin("zend_version")
    static String version() {
        return Version.ZEND;
    }

    @Builtin("define")
    static boolean define(
            Request request, String constantName, @Nullable Object value, @Default("false") boolean caseInsensitive) {
        if (constantName.contains("::")) {
            throw Errors.argumentError(1, "cannot be a class constant");
        } else if (caseInsensitive) {
            Errors.builtinWarning(
                    "Argument #3 ($case_insensitive) is ignored since declaration of case-insensitive constants is no longer supported");
        }
        Object fixed = Temporaries.hold(withoutReferences(value, 0));
        return request.executor.constants.define(
                new Constants.Constant(constantName, fixed, null, Errors.currentFile()));
    }

    private static @Nullable Object withoutReferences(@Nullable Object value, int depth) {
        if (!(value instanceof PhpArray array) || array.isImmortal()) {
            return value;
        } else if (depth > MAX_CONSTANT_DEPTH) {
            throw Errors.argumentError(2, "cannot be a recursive array");
        }
        PhpArray copy = Temporaries.hold(new PhpArray());
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            copy.addAbsent(array.keyAt(at), withoutReferences(array.valueAt(at), depth + 1));
        }
        return copy;
    }

    @Builtin("defined")
    static boolean defined(Request request, String constantName) {
        int colons = constantName.lastIndexOf("::");
        if (colons < 0) {
            return request.executor.constants.find(Names.withoutLeadingSlash(constantName)) != Reference.UNDEFINED;
        }
        String className = constantName.substring(0, colons);
        Frame caller = Frame.scopeFrame();
        PhpClass owner = Names.isReservedForClass(Names.lower(className))
                ? Classes.resolve(caller, className)
                : Classes.find(className);
        ClassConstant constant =
                owner == null || owner.isTrait() ? null : owner.constants.get(constantName.substring(colons + 2));
        return constant != null && constant.isVisibleFrom(caller.scope());
    }

    @Builtin("function_exists")
    static boolean functionExists(Request request, PhpString function) {
        return request.compiler.findSpelledFunction(function) != null;
    }

    private static PhpArray strings(Collection<String> texts) {
        PhpArray list = new PhpArray();
        for (String text : texts) {
            list.append(PhpString.of(text));
        }
        return list;
    }

    @Builtin({"get_included_files", "get_required_files"})
    static PhpArray includedFiles(Request request) {
        return strings(request.executor.includedFiles);
    }

    private static PhpArray declared(Request request, ClassDeclaration.Kind... kinds) {
        PhpArray names = kinds[0] == ClassDeclaration.Kind.TRAIT
                ? new PhpArray()
                : Builtins.classNames(kinds[0] == ClassDeclaration.Kind.INTERFACE)
                        .copy();
        for (Map.Entry<String, PhpClass> entry : request.compiler.classes.entrySet()) {
            PhpClass declared = entry.getValue();
            if (declared.kind() == kinds[0] || declared.kind() == kinds[kinds.length - 1]) {
                names.append(
                        request.compiler.aliases.containsKey(entry.getKey())
                                ? PhpString.of(entry.getKey())
                                : declared.nameString);
            }
        }
        return names;
    }

    @Builtin("get_declared_classes")
    static PhpArray classes(Request request) {
        return declared(request, ClassDeclaration.Kind.CLASS, ClassDeclaration.Kind.ENUM);
    }

    @Builtin("get_declared_traits")
    static PhpArray traits(Request request) {
        return declared(request, ClassDeclaration.Kind.TRAIT);
    }

    @Builtin("get_declared_interfaces")
    static PhpArray interfaces(Request request) {
        return declared(request, ClassDeclaration.Kind.INTERFACE);
    }

    @Builtin("get_defined_functions")
    static PhpArray functions(Frame frame, @Default("true") boolean excludeDisabled) {
        if (frame.argumentCount() > 0) {
            Errors.builtinDeprecated("The $exclude_disabled parameter has no effect since PHP 8.0");
        }
        List<String> builtins = Builtins.functionNames();
        builtins.removeAll(frame.request.compiler.disabledFunctions);
        PhpArray functions = new PhpArray();
        functions.put("internal", strings(builtins));
        functions.put("user", strings(frame.request.compiler.functions.keys()));
        return functions;
    }

    @Builtin("get_defined_vars")
    static PhpArray variables() {
        return Symbols.ofCaller().toArray();
    }

    @Builtin("get_resource_type")
    static String resourceType(PhpResource resource) {
        return resource.typeName();
    }

    @Builtin("get_resource_id")
    static long resourceId(PhpResource resource) {
        return resource.id;
    }

    @Builtin("get_resources")
    static PhpArray resources(Request request, @Default("null") @Nullable String type) {
        if (type != null
                && !List.of("Unknown", "stream", "persistent stream", "stream-context", "stream filter", "process")
                        .contains(type)) {
            throw Errors.argumentError(1, "must be a valid resource type");
        }
        PhpArray found = new PhpArray();
        for (PhpResource resource : request.objects.resources.values()) {
            if (type == null || type.equals(resource.typeName())) {
                found.put(resource.id, resource);
            }
        }
        return found;
    }

    @Builtin("get_loaded_extensions")
    static PhpArray extensions(@Default("false") boolean zendExtensions) {
        return zendExtensions ? PhpArray.EMPTY : strings(Builtins.extensions());
    }

    @Builtin("get_defined_constants")
    static PhpArray constants(Request request, @Default("false") boolean categorize) {
        PhpArray all = Temporaries.hold(new PhpArray());
        for (String extension : Builtins.extensions()) {
            PhpArray group = Temporaries.hold(new PhpArray());
            for (String name : Builtins.names(Registry.CONSTANT, extension)) {
                if (Builtins.constant(name) != Reference.UNDEFINED) {
                    group.put(name, Builtins.constant(name));
                }
            }
            if (extension.equals("Core")) {
                group.put("TRUE", true);
                group.put("FALSE", false);
                group.put("NULL", null);
            }
            addGroup(all, categorize ? extension : null, group);
        }
        PhpArray own = Temporaries.hold(new PhpArray());
        for (Constants.Constant constant : request.executor.constants.all()) {
            own.put(constant.name(), constant.value());
        }
        addGroup(all, categorize ? "user" : null, own);
        return all;
    }

    private static void addGroup(PhpArray all, @Nullable String category, PhpArray group) {
        if (category == null) {
            Arithmetic.addMissing(all, group);
        } else if (!group.isEmpty()) {
            all.put(category, group);
        }
    }

    @Builtin("extension_loaded")
    static boolean extensionLoaded(String extension) {
        return Builtins.extensionName(extension) != null;
    }

    @Builtin(value = "get_extension_funcs", returns = "array|false")
    static @Nullable PhpArray extensionFunctions(String extension) {
        List<String> names = Builtins.names(Registry.FUNCTION, extension.equalsIgnoreCase("zend") ? "core" : extension);
        return names.isEmpty() ? null : strings(names);
    }
}
