package org.jumbophp.runtime.ext.libxml;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Variable;
import org.jumbophp.runtime.xml.XmlError;

/** A request's XML errors and its way of loading entities, with the functions that control them. */
public final class Libxml {
    static final RequestLocal<Libxml> CURRENT = new RequestLocal<>() {
        @Override
        protected Libxml create(Request request) {
            Libxml state = new Libxml();
            request.executor.staticStorage.add(state.context);
            request.executor.staticStorage.add(state.loader);
            return state;
        }
    };

    final Variable context = new Variable();
    /** The callable as it was given, which keeps {@link #loaderCallee} alive. */
    final Variable loader = new Variable();

    @Nullable
    Callee loaderCallee;
    /** Null unless errors are collected in place of warnings. */
    @Nullable
    List<XmlError> errors;

    @Nullable
    XmlError lastError;

    boolean refusesEntities;

    private Libxml() {}

    @BuiltinClass(
            value = "LibXMLError",
            properties = {
                "public int $level",
                "public int $code",
                "public int $column",
                "public string $message",
                "public string $file",
                "public int $line"
            })
    static final class ErrorClass {}

    private static PhpObject toObject(XmlError error) {
        PhpObject object = Classes.builtin("LibXMLError").instantiate();
        object.setDeclared("level", (long) error.level());
        object.setDeclared("code", (long) error.code());
        object.setDeclared("column", (long) error.column());
        object.setDeclared("message", PhpString.of(error.message() + "\n"));
        object.setDeclared("file", PhpString.of(Objects.requireNonNullElse(error.file(), "")));
        object.setDeclared("line", (long) error.line());
        return object;
    }

    @Builtin("libxml_set_streams_context")
    static void setContext(StreamContext context) {
        CURRENT.get().context.assign(context);
    }

    @Builtin("libxml_use_internal_errors")
    static boolean useInternalErrors(@Default("null") @Nullable Boolean useErrors) {
        Libxml state = CURRENT.get();
        boolean previous = state.errors != null;
        if (useErrors != null && useErrors != previous) {
            state.errors = useErrors ? new ArrayList<>() : null;
        }
        return previous;
    }

    @Builtin(value = "libxml_get_last_error", returns = "LibXMLError|false")
    static @Nullable PhpObject lastError() {
        XmlError error = CURRENT.get().lastError;
        return error == null ? null : toObject(error);
    }

    @Builtin("libxml_get_errors")
    static PhpArray errors() {
        PhpArray objects = new PhpArray();
        for (XmlError error : Objects.requireNonNullElse(CURRENT.get().errors, List.<XmlError>of())) {
            objects.append(toObject(error));
        }
        return objects;
    }

    @Builtin("libxml_clear_errors")
    static void clearErrors() {
        Libxml state = CURRENT.get();
        state.lastError = null;
        state.errors = state.errors == null ? null : new ArrayList<>();
    }

    @Builtin(
            value = "libxml_disable_entity_loader",
            deprecated = "8.0, as external entity loading is disabled by default")
    static boolean disableLoader(@Default("true") boolean disable) {
        boolean previous = CURRENT.get().refusesEntities;
        CURRENT.get().refusesEntities = disable;
        return previous;
    }

    @Builtin(value = "libxml_set_external_entity_loader", returns = "true")
    static void setLoader(@Type(value = "?callable", checked = false) @Nullable Object resolverFunction) {
        Object resolved = resolverFunction == null ? null : Callables.resolve(resolverFunction);
        if (resolved instanceof String problem) {
            throw Errors.argumentTypeError(1, problem.replace("callback,", "callback or null,"));
        }
        CURRENT.get().loader.assign(resolverFunction);
        CURRENT.get().loaderCallee = (Callee) resolved;
    }

    @Builtin(value = "libxml_get_external_entity_loader", returns = "?callable")
    static @Nullable Object loader() {
        return CURRENT.get().loader.get();
    }
}
