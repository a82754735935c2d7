package org.jumbophp.runtime.ext.filter;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The extension's functions and classes. */
@Setting(name = "filter.default", value = "unsafe_raw", access = Setting.PER_DIRECTORY | Setting.SYSTEM)
@Setting(name = "filter.default_flags", access = Setting.PER_DIRECTORY | Setting.SYSTEM)
public final class FilterFunctions {
    private FilterFunctions() {}

    @BuiltinClass(value = "Filter\\FilterException", parent = "Exception")
    static final class FilterException {}

    @BuiltinClass(value = "Filter\\FilterFailedException", parent = "Filter\\FilterException")
    static final class FilterFailedException {}

    private static PhpArray input(Request request, long type) {
        String name = type == FilterConstants.INPUT_POST
                ? "_POST"
                : type == FilterConstants.INPUT_GET
                        ? "_GET"
                        : type == FilterConstants.INPUT_COOKIE
                                ? "_COOKIE"
                                : type == FilterConstants.INPUT_ENV
                                        ? "_ENV"
                                        : type == FilterConstants.INPUT_SERVER ? "_SERVER" : null;
        if (name == null) {
            throw Errors.argumentError(1, "must be an INPUT_* constant");
        }
        return request.executor.input(name);
    }

    private static boolean isKnown(Object filter) {
        if (filter instanceof Long id && !Filter.IDS.contains(id)) {
            Errors.builtinWarning("Unknown filter with ID " + id);
            return false;
        }
        return true;
    }

    @Builtin("filter_has_var")
    static boolean hasVariable(Request request, long inputType, PhpString varName) {
        return input(request, inputType).containsKey(varName);
    }

    @Builtin("filter_input")
    static @Nullable Object filterInput(
            Request request,
            long type,
            PhpString varName,
            @Default("FILTER_DEFAULT") long filter,
            @Type("array|int") @Default("0") Object options) {
        if (!isKnown(filter)) {
            return false;
        }
        PhpArray input = input(request, type);
        Filter chosen = Filter.of(filter, options, FilterConstants.FILTER_REQUIRE_SCALAR);
        if (input.containsKey(varName)) {
            return chosen.apply(input.get(varName));
        } else if (chosen.hasDefault()) {
            return chosen.option("default");
        } else if (chosen.has(FilterConstants.FILTER_THROW_ON_FAILURE)) {
            throw Filter.failure("input value '" + varName + "' not found");
        }
        return chosen.has(FilterConstants.FILTER_NULL_ON_FAILURE) ? false : null;
    }

    @Builtin("filter_var")
    static @Nullable Object filterValue(
            @Nullable Object value,
            @Default("FILTER_DEFAULT") long filter,
            @Type("array|int") @Default("0") Object options) {
        return isKnown(filter)
                ? Filter.of(filter, options, FilterConstants.FILTER_REQUIRE_SCALAR)
                        .apply(value)
                : false;
    }

    @Builtin(value = "filter_input_array", returns = "array|false|null")
    static @Nullable Object filterInputs(
            Request request,
            long type,
            @Type("array|int") @Default("FILTER_DEFAULT") Object options,
            @Default("true") boolean addEmpty) {
        if (!isKnown(options)) {
            return false;
        }
        PhpArray input = input(request, type);
        return input.isEmpty() ? null : filterValues(input, options, addEmpty);
    }

    @Builtin(value = "filter_var_array", returns = "array|false|null")
    static @Nullable Object filterValues(
            PhpArray array,
            @Type("array|int") @Default("FILTER_DEFAULT") Object options,
            @Default("true") boolean addEmpty) {
        if (!(options instanceof PhpArray definitions)) {
            return isKnown(options)
                    ? new Filter((Long) options, FilterConstants.FILTER_REQUIRE_ARRAY, null).apply(array)
                    : false;
        }
        PhpArray results = Temporaries.hold(new PhpArray());
        for (int at = definitions.first(); at >= 0; at = definitions.next(at)) {
            PhpString key = definitions.nameAt(at);
            if (key == null) {
                throw Errors.argumentTypeError(2, "must contain only string keys");
            } else if (key.isEmpty()) {
                throw Errors.argumentError(2, "cannot contain empty keys");
            } else if (array.containsKey(key)) {
                Object definition = definitions.valueAt(at);
                boolean isFull = definition instanceof PhpArray;
                results.put(
                        key,
                        Filter.of(
                                        isFull ? FilterConstants.FILTER_DEFAULT : Convert.toLong(definition),
                                        isFull ? definition : PhpArray.EMPTY,
                                        FilterConstants.FILTER_REQUIRE_SCALAR)
                                .apply(array.get(key)));
            } else if (addEmpty) {
                results.put(key, null);
            }
        }
        return results;
    }

    @Builtin("filter_list")
    static PhpArray names() {
        PhpArray names = new PhpArray();
        for (String name : Filter.NAMES) {
            names.append(PhpString.of(name));
        }
        return names;
    }

    @Builtin(value = "filter_id", returns = "int|false")
    static @Nullable Long id(String name) {
        return Filter.NAMES.contains(name) ? Filter.IDS.get(Filter.NAMES.indexOf(name)) : null;
    }
}
