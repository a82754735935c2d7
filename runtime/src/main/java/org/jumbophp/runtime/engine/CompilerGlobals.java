package org.jumbophp.runtime.engine;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Adapter;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.interop.JavaNames;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.PhpString;

/** Zend's CG: the functions and classes that a request has declared, by lowercase name. Built-in ones are not copied in. */
public final class CompilerGlobals {
    private static final int MAX_SPELLINGS = 20_000;
    /** By the hash of a name, what some request has found under it. */
    private static final @Nullable PhpFunction[] LIKELY_FUNCTIONS = new PhpFunction[1 << 12];

    private final Map<PhpString, PhpClass> classesBySpelling = new HashMap<>();
    public final FunctionTable functions;
    public final Map<String, PhpClass> classes = new LinkedHashMap<>();
    /** The classes that each declaration has produced, including anonymous ones. */
    public final Map<ClassDeclaration, PhpClass> declared = new IdentityHashMap<>();
    /** The entries of {@link #classes} that {@code class_alias} made. */
    public final Map<String, PhpClass> aliases = new HashMap<>();

    /** The classes that are being linked. Until that ends they cannot be found, and are not autoloaded. */
    public final Set<String> linking = new HashSet<>();

    /** The built-ins that {@code disable_functions} names. */
    public final Set<String> disabledFunctions = new HashSet<>();

    public final @Nullable PackedUnits packedUnits;

    /** Whether a built-in is disabled, or a namespaced function has its short name, so that calls must look. */
    public boolean redirectsBuiltins;

    /** Whether that has been so for any request in this JVM. */
    public static boolean anyRedirects;

    private @Nullable JavaNames javaNames;

    CompilerGlobals(@Nullable PackedUnits packedUnits) {
        this.packedUnits = packedUnits;
        functions = new FunctionTable(packedUnits);
    }

    public @Nullable PhpFunction findFunction(String lowercaseName) {
        PhpFunction function = functions.find(lowercaseName);
        return function != null || disabledFunctions.contains(lowercaseName)
                ? function
                : Builtins.function(lowercaseName);
    }

    /** As {@link #findFunction}, for a name as a script spells it. */
    public @Nullable PhpFunction findSpelledFunction(PhpString name) {
        int index = name.hashCode() & LIKELY_FUNCTIONS.length - 1;
        PhpFunction likely = LIKELY_FUNCTIONS[index];
        if (likely != null && name.equals(likely.nameString()) && surelyHas(likely)) {
            return likely;
        }
        PhpFunction found = findFunction(Names.lower(Names.withoutLeadingSlash(name.toString())));
        if (found != null && surelyHas(found)) {
            LIKELY_FUNCTIONS[index] = found;
        }
        return found;
    }

    /** As {@link #findClass}, for a name as a script spells it. Asking again for the same spelling is quick. */
    public @Nullable PhpClass findSpelled(PhpString name) {
        PhpClass found = classesBySpelling.get(name);
        if (found == null) {
            String key = Names.lower(Names.withoutLeadingSlash(name.toString()));
            found = findClass(key);
            // There is no end to the ways of spelling a name.
            if (found != null && classesBySpelling.size() < MAX_SPELLINGS) {
                classesBySpelling.put(name.freeze(), found);
            }
        }
        return found;
    }

    /** Does not autoload; see {@link Classes}. */
    public @Nullable PhpClass findClass(String lowercaseName) {
        PhpClass found = classes.get(lowercaseName);
        found = found != null ? found : Builtins.phpClass(lowercaseName);
        return found != null || javaNames == null ? found : javaNames.find(lowercaseName);
    }

    void allowJavaClasses(Set<String> names, Sapi sapi) {
        if (javaNames == null) {
            javaNames = new JavaNames(sapi.classLoader());
        }
        javaNames.allow(names);
    }

    /** Whether a name that meant this function in another request is known to mean it here, without looking it up. */
    public boolean surelyHas(PhpFunction function) {
        return function.group != null
                ? functions.has(function.group)
                : !redirectsBuiltins && function.isBuiltin() && function.code() instanceof Adapter;
    }

    /** Adds the functions that a file declares before it runs. */
    void hoistFunctions(Unit unit) {
        if (unit.functionGroup == null || !functions.add(unit.functionGroup)) {
            for (PhpFunction function : unit.hoistedFunctions()) {
                declare(function);
            }
        } else if (unit.functionGroup.hidesBuiltin()) {
            redirectBuiltins();
        }
    }

    /** Adds the user function of a declaration. */
    public void declare(PhpFunction function) {
        String key = Names.lower(function.name);
        PhpFunction existing = findFunction(key);
        if (existing != null) {
            FunctionDeclaration first = existing.declaration;
            String where = existing.isBuiltin()
                    ? ""
                    : " (previously declared in " + first.origin().name() + ":" + first.startLine() + ")";
            FunctionDeclaration second = function.declaration;
            throw Errors.fatalAt(
                    ErrorLevel.COMPILE_ERROR,
                    "Cannot redeclare function " + function.name + "()" + where,
                    second.origin().name(),
                    second.startLine());
        }
        functions.add(key, function);
        if (FunctionTable.hidesBuiltin(key)) {
            redirectBuiltins();
        }
    }

    void redirectBuiltins() {
        redirectsBuiltins = true;
        anyRedirects = true;
    }
}
