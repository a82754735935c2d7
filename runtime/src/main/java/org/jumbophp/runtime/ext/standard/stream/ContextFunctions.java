package org.jumbophp.runtime.ext.standard.stream;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** The {@code stream_context_} functions. */
final class ContextFunctions {
    private ContextFunctions() {}

    @Builtin("stream_context_create")
    static PhpResource create(@Default("null") @Nullable PhpArray options, @Default("null") @Nullable PhpArray params) {
        StreamContext context = Temporaries.hold(new StreamContext());
        if (options != null) {
            setOptions(context, options);
        }
        if (params != null) {
            setParameters(context, params);
        }
        return context;
    }

    @Builtin("stream_context_get_default")
    static PhpResource getDefault(@Default("null") @Nullable PhpArray options) {
        return setDefault(options == null ? PhpArray.EMPTY : options);
    }

    @Builtin("stream_context_set_default")
    static PhpResource setDefault(PhpArray options) {
        StreamContext context = StreamContext.orDefault(null);
        setOptions(context, options);
        return context;
    }

    @Builtin("stream_context_get_options")
    static PhpArray getOptions(PhpResource streamOrContext) {
        return contextOf(streamOrContext).options();
    }

    @Builtin(value = "stream_context_set_options", returns = "true")
    static void setOptions(PhpResource context, PhpArray options) {
        StreamContext target = contextOf(context);
        for (int at = options.first(); at >= 0; at = options.next(at)) {
            PhpString wrapper = options.nameAt(at);
            if (wrapper == null || !(options.valueAt(at) instanceof PhpArray named)) {
                throw Errors.valueError("Options should have the form [\"wrappername\"][\"optionname\"] = $value");
            }
            for (int inner = named.first(); inner >= 0; inner = named.next(inner)) {
                PhpString name = named.nameAt(inner);
                if (name != null) {
                    target.setOption(wrapper, name, named.valueAt(inner));
                }
            }
        }
    }

    @Builtin(value = "stream_context_set_option", returns = "true")
    static void setOption(
            Frame frame,
            PhpResource context,
            @Type("array|string") Object wrapperOrOptions,
            @Default("null") @Nullable PhpString optionName,
            @Default("?") @Nullable Object value) {
        if (frame.argumentCount() == 2) {
            Errors.deprecated(
                    "Calling stream_context_set_option() with 2 arguments is deprecated, use stream_context_set_options() instead");
        }
        StreamContext target = contextOf(context);
        boolean hasValue = !Reference.UNDEFINED.equals(value);
        if (wrapperOrOptions instanceof PhpArray options) {
            if (optionName != null) {
                throw Errors.argumentError(3, "must be null when argument #2 ($wrapper_or_options) is an array");
            }
            if (hasValue) {
                throw Errors.argumentError(4, "cannot be provided when argument #2 ($wrapper_or_options) is an array");
            }
            setOptions(target, options);
        } else if (optionName == null) {
            throw Errors.argumentError(3, "cannot be null when argument #2 ($wrapper_or_options) is a string");
        } else if (!hasValue) {
            throw Errors.argumentError(4, "must be provided when argument #2 ($wrapper_or_options) is a string");
        } else {
            target.setOption((PhpString) wrapperOrOptions, optionName, value);
        }
    }

    @Builtin("stream_context_get_params")
    static PhpArray getParameters(PhpResource context) {
        StreamContext source = contextOf(context);
        PhpArray parameters = new PhpArray();
        if (source.notifier() != null) {
            parameters.put("notification", source.notifier());
        }
        parameters.put("options", source.options());
        return parameters;
    }

    @Builtin(value = "stream_context_set_params", returns = "true")
    static void setParameters(PhpResource context, PhpArray params) {
        StreamContext target = contextOf(context);
        if (params.containsKey(PhpString.of("notification"))) {
            Object callback = params.get("notification");
            if (Callables.resolve(callback) instanceof String problem) {
                throw Errors.argumentTypeError(1, "must be an array with valid callbacks as values, " + problem);
            }
            target.setNotifier(callback);
        }
        if (params.containsKey(PhpString.of("options"))) {
            if (!(params.get("options") instanceof PhpArray options)) {
                throw Errors.typeError("Invalid stream/context parameter");
            }
            setOptions(target, options);
        }
    }

    private static StreamContext contextOf(PhpResource resource) {
        if (resource instanceof StreamContext context) {
            return context;
        }
        if (!(resource instanceof Stream stream) || stream.isClosed()) {
            throw Errors.argumentTypeError(1, "must be a valid stream/context");
        }
        if (stream.context() == null) {
            stream.setContext(new StreamContext());
        }
        return stream.context();
    }
}
