package org.jumbophp.runtime.ext.standard;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Registry;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Quantity;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Reads and changes settings. */
final class IniFunctions {
    @Constant
    static final int INI_USER = Setting.USER;

    @Constant
    static final int INI_PERDIR = Setting.PER_DIRECTORY;

    @Constant
    static final int INI_SYSTEM = Setting.SYSTEM;

    @Constant
    static final int INI_ALL = Setting.ALL;

    private IniFunctions() {}

    @Builtin(value = "ini_get", returns = "string|false")
    static @Nullable String get(Request request, String option) {
        return Builtins.setting(option) == null ? null : request.core.string(option);
    }

    @Builtin(
            value = {"ini_set", "ini_alter"},
            returns = "string|false")
    static @Nullable String set(
            Request request,
            String option,
            @Type(value = "string|int|float|bool|null", checked = false) @Nullable Object value) {
        if (value instanceof Counted) {
            throw Errors.argumentTypeError(2, "must be of type string|int|float|bool|null");
        }
        String old = get(request, option);
        return request.core.set(option, Convert.toName(value)) ? old : null;
    }

    @Builtin("ini_restore")
    static void restore(Request request, String option) {
        request.core.restore(option);
    }

    @Builtin(value = "ini_get_all", returns = "array|false")
    static @Nullable PhpArray getAll(
            Request request, @Default("null") @Nullable String extension, @Default("true") boolean details) {
        if (extension != null
                && (Builtins.extensionName(extension) == null
                        || !Names.lower(extension).equals(extension))) {
            Errors.builtinWarning("Extension \"" + extension + "\" cannot be found");
            return null;
        }
        List<String> names = Builtins.names(Registry.SETTING, "core".equals(extension) ? null : extension);
        names.sort(String.CASE_INSENSITIVE_ORDER);
        PhpArray all = new PhpArray();
        for (String name : names) {
            PhpArray entry = new PhpArray();
            entry.put("global_value", orNull(request.core.original(name)));
            entry.put("local_value", orNull(request.core.value(name)));
            entry.put("access", (long)
                    Objects.requireNonNull(Builtins.setting(name)).access());
            all.put(name, details ? entry : entry.get("local_value"));
        }
        return all;
    }

    private static @Nullable PhpString orNull(@Nullable String text) {
        return text == null ? null : PhpString.of(text);
    }

    @Builtin(value = "get_cfg_var", returns = "string|array|false")
    static Object configured(Request request, String option) {
        String value = request.core.configured(option);
        PhpArray elements = request.core.configuredElements(option);
        return value != null ? PhpString.of(value) : elements.isEmpty() ? (Object) false : elements;
    }

    @Builtin("ini_parse_quantity")
    static long parseQuantity(String shorthand) {
        Quantity quantity = Quantity.parse(shorthand);
        if (quantity.problem() != null) {
            Errors.warning(quantity.problem());
        }
        return quantity.value();
    }

    @Builtin(value = "get_include_path", returns = "string|false")
    static @Nullable String includePath(Request request) {
        return request.core.value("include_path");
    }

    @Builtin(value = "set_include_path", returns = "string|false")
    static @Nullable String setIncludePath(Request request, @NoNulBytes String includePath) {
        return set(request, "include_path", PhpString.of(includePath));
    }

    @Builtin("set_time_limit")
    static boolean setTimeLimit(Request request, long seconds) {
        return request.core.set("max_execution_time", Long.toString(seconds));
    }
}
