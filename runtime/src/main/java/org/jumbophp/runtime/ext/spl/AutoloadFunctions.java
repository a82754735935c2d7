package org.jumbophp.runtime.ext.spl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Inclusion;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Registers autoloaders, and supplies the default one. */
final class AutoloadFunctions {
    private static final RequestLocal<StringBuilder> EXTENSIONS = new RequestLocal<>() {
        @Override
        protected StringBuilder create(Request request) {
            return new StringBuilder(".inc,.php");
        }
    };

    private AutoloadFunctions() {}

    @Builtin("spl_autoload")
    static void load(@Named("class") String name, @Default("null") @Nullable String fileExtensions) {
        String extensions =
                fileExtensions != null ? fileExtensions : EXTENSIONS.get().toString();
        if (extensions.isEmpty()) {
            return;
        }
        for (String extension : extensions.split(",")) {
            Inclusion.runIsolated(Names.lower(name).replace('\\', '/') + extension);
            if (Classes.findLoaded(name) != null) {
                return;
            }
        }
    }

    @Builtin(value = "spl_autoload_extensions", returns = "string")
    static @Nullable Object extensions(@Default("null") @Nullable String fileExtensions) {
        StringBuilder extensions = EXTENSIONS.get();
        if (fileExtensions == null) {
            return PhpString.of(extensions.toString());
        }
        extensions.replace(0, extensions.length(), fileExtensions);
        return PhpString.of(fileExtensions);
    }

    @Builtin("spl_autoload_call")
    static void call(Request request, @Named("class") String name) {
        request.executor.autoloading.runLoaders(name);
    }

    @Builtin("spl_autoload_register")
    static boolean register(
            Request request,
            @Default("null") @Nullable Callee callback,
            @Named("throw") @Default("true") boolean throwsOnFailure,
            @Default("false") boolean prepend) {
        if (!throwsOnFailure) {
            Errors.builtinNotice("Argument #2 ($do_throw) has been ignored, spl_autoload_register() will always throw");
        }
        Callee loader = callback != null ? callback : new Callee(Builtins.function("spl_autoload"), null);
        if (isAutoloadCall(loader)) {
            throw Errors.argumentError(1, "must not be the spl_autoload_call() function");
        }
        List<Callee> loaders = request.executor.autoloading.loaders;
        if (positionOf(loader, loaders) < 0) {
            loaders.add(prepend ? 0 : loaders.size(), loader.retain());
        }
        return true;
    }

    @Builtin("spl_autoload_unregister")
    static boolean unregister(Request request, Callee callback) {
        List<Callee> loaders = request.executor.autoloading.loaders;
        if (isAutoloadCall(callback)) {
            Errors.builtinDeprecated("Using spl_autoload_call() as a callback for spl_autoload_unregister() is"
                    + " deprecated, to remove all registered autoloaders, call spl_autoload_unregister() for all values"
                    + " returned from spl_autoload_functions()");
            while (!loaders.isEmpty()) {
                loaders.remove(0).release();
            }
            return true;
        }
        int position = positionOf(callback, loaders);
        if (position >= 0) {
            loaders.remove(position).release();
        }
        return position >= 0;
    }

    @Builtin("spl_autoload_functions")
    static PhpArray functions(Request request) {
        PhpArray callables = new PhpArray();
        for (Callee loader : request.executor.autoloading.loaders) {
            PhpString name = PhpString.of(loader.function().name);
            if (loader.self() instanceof PhpClass phpClass) {
                callables.append(PhpArray.of(phpClass.nameString, name));
            } else if (loader.self() instanceof PhpObject object) {
                boolean invoked =
                        object instanceof Closure || loader.function().name.equals("__invoke");
                callables.append(invoked ? object : PhpArray.of(object, name));
            } else {
                callables.append(name);
            }
        }
        return callables;
    }

    private static boolean isAutoloadCall(Callee loader) {
        return loader.function().isBuiltin() && loader.function().name.equals("spl_autoload_call");
    }

    private static int positionOf(Callee loader, List<Callee> loaders) {
        for (int i = 0; i < loaders.size(); i++) {
            Callee known = loaders.get(i);
            // Names are compared because each resolution of a magic method makes a new function.
            if (known.self() == loader.self()
                    && known.function().scope == loader.function().scope
                    && known.function().name.equals(loader.function().name)) {
                return i;
            }
        }
        return -1;
    }
}
