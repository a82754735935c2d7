package org.jumbophp.runtime.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.Diagnostic;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.UnitDeclaration;
import org.jumbophp.runtime.link.ClassLinker;
import org.jumbophp.runtime.object.Layout;

/** A compiled file or {@code eval} string. It is immutable, and shared between requests. Its classes load on first use. */
public final class Unit implements CodeSource {
    public final UnitDeclaration declaration;
    /** What {@link Origin#ROOT_MARKER} stands for in its literals. */
    public final String root;
    /** What the linker has made of this unit's classes in earlier requests. */
    public final Map<Integer, Object> linkCache = new ConcurrentHashMap<>();
    /** By class index, the layouts made for it. Guarded by {@link #classLock()}. */
    public final Map<Integer, Object> layouts = new HashMap<>();

    final ClassFiles classFiles;

    /** Set for a packed file whose top-level functions are in the catalogue. */
    FunctionCatalogue.@Nullable Group functionGroup;

    private @Nullable List<PhpFunction> hoistedFunctions;
    private final Loader loader;
    private final @Nullable Code[] codes;
    private final @Nullable PhpFunction[] functions;
    private final Map<String, Object> sites = new ConcurrentHashMap<>();

    /** Supplies class files: from a jar, or by generating them when asked. */
    public interface ClassFiles {
        byte[] read(String className);
    }

    public Unit(UnitDeclaration declaration, String root, ClassFiles classFiles) {
        this.declaration = declaration;
        this.root = root;
        this.classFiles = classFiles;
        loader = new Loader(this, classFiles);
        codes = new Code[declaration.functions().size()];
        functions = new PhpFunction[codes.length];
        declaration.origin().attach(this);
    }

    /** The unit of a generated class. */
    public static Unit of(Class<?> generated) {
        return ((Loader) generated.getClassLoader()).unit;
    }

    public String path() {
        return declaration.origin().name();
    }

    public FunctionDeclaration functionDeclaration(int index) {
        return declaration.functions().get(index);
    }

    /** A function outside any class, or a closure's. */
    public PhpFunction function(int index) {
        PhpFunction function = functions[index];
        return function != null ? function : createFunction(index);
    }

    /** The functions that are declared before the file runs. */
    List<PhpFunction> hoistedFunctions() {
        List<PhpFunction> known = hoistedFunctions;
        if (known == null) {
            List<PhpFunction> found = new ArrayList<>();
            for (FunctionDeclaration function : declaration.functions()) {
                if (function.has(Modifiers.TOP_LEVEL) && function.classIndex() < 0 && function.index() > 0) {
                    found.add(function(function.index()));
                }
            }
            known = List.copyOf(found);
            hoistedFunctions = known;
        }
        return known;
    }

    private synchronized PhpFunction createFunction(int index) {
        if (functions[index] == null) {
            functions[index] = new PhpFunction(functionDeclaration(index), null);
        }
        return functions[index];
    }

    /** Called as a function's class initialises. */
    public void register(Code code) {
        FunctionDeclaration function = code.declaration;
        boolean isMethod = function.classIndex() >= 0 && !function.has(Modifiers.SCRIPT | Modifiers.INITIALIZER);
        if (!isMethod && !function.has(Modifiers.CLOSURE)) {
            code.function = function(function.index());
        }
        codes[function.index()] = code;
    }

    @Override
    public Code codeOf(FunctionDeclaration function) {
        if (codes[function.index()] == null) {
            try {
                Class.forName(JvmNames.functionClass(declaration, function), true, loader);
            } catch (ClassNotFoundException missing) {
                throw new IllegalStateException(missing);
            }
        }
        return codes[function.index()];
    }

    public @Nullable Object shared(String key) {
        return sites.get(key);
    }

    /** Lets this unit's functions share one cache for the same name. */
    @SuppressWarnings("unchecked")
    public <T> T share(String key, T site) {
        Object earlier = sites.putIfAbsent(key, site);
        return earlier == null ? site : (T) earlier;
    }

    /** Whether the name of a class from elsewhere means something else to this unit's code. */
    public boolean knowsAnotherClassAs(Class<?> foreign) {
        boolean taken = loader.superclasses.getOrDefault(foreign.getName(), foreign) != foreign;
        for (ClassDeclaration own : declaration.classes()) {
            taken |= JvmNames.layoutClass(own).equals(foreign.getName());
        }
        return taken && foreign.getClassLoader() != loader;
    }

    public Class<?> defineClass(String name, byte[] bytes, Class<?> superclass) {
        loader.superclasses.put(superclass.getName(), superclass);
        return loader.define(name, bytes);
    }

    /** The lock under which this unit's classes are defined. */
    public Object classLock() {
        return loader;
    }

    /** Declares what the file hoists, then runs its top-level code. The caller gets a count on the result. */
    public @Nullable Object run(Frame caller, ScriptScope scope) {
        Request request = caller.request;
        // A handler may use the file's classes, so for a file PHP calls it only once they are declared.
        boolean defers = request.executor.errorHandlers.errorHandler != null && !"eval".equals(scope.keyword());
        if (!defers) {
            replayDiagnostics(declaration.diagnostics(), path());
        }
        if (declaration.haltOffset() >= 0) {
            request.executor.constants.setHaltOffset(path(), declaration.haltOffset());
        }
        request.compiler.hoistFunctions(this);
        if (!declaration.origin().javaNames().isEmpty()) {
            request.compiler.allowJavaClasses(declaration.origin().javaNames(), request.sapi);
        }
        ClassLinker.hoist(request, this);
        if (defers) {
            replayDiagnostics(declaration.diagnostics(), path());
        }
        return codeOf(functionDeclaration(0)).call0(caller, scope);
    }

    public static void replayDiagnostics(List<Diagnostic> diagnostics, String path) {
        for (Diagnostic diagnostic : diagnostics) {
            Errors.raiseAt(diagnostic.level(), diagnostic.message(), path, diagnostic.line());
        }
    }

    private static final class Loader extends ClassLoader {
        private final Map<String, Class<?>> superclasses = new HashMap<>();
        private final Unit unit;
        private final ClassFiles classFiles;

        Loader(Unit unit, ClassFiles classFiles) {
            super(Unit.class.getClassLoader());
            this.unit = unit;
            this.classFiles = classFiles;
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith(JvmNames.PACKAGE)) {
                return getParent().loadClass(name);
            }
            Class<?> loaded = superclasses.getOrDefault(name, findLoadedClass(name));
            if (loaded != null) {
                return loaded;
            }
            if (name.contains(JvmNames.LAYOUT_MARK + "$")) {
                return Layout.predicted(unit, JvmNames.indexIn(name)).type();
            }
            return define(name, classFiles.read(name));
        }

        Class<?> define(String name, byte[] bytes) {
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
