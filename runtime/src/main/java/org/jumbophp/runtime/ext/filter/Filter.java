package org.jumbophp.runtime.ext.filter;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** A filter with its flags, and its options: an array, or the callback. */
record Filter(long id, long flags, @Nullable Object options) {
    static final List<String> NAMES = List.of(
            "int",
            "boolean",
            "float",
            "validate_regexp",
            "validate_domain",
            "validate_url",
            "validate_email",
            "validate_ip",
            "validate_mac",
            "string",
            "stripped",
            "encoded",
            "special_chars",
            "full_special_chars",
            "unsafe_raw",
            "email",
            "url",
            "number_int",
            "number_float",
            "add_slashes",
            "callback");
    static final List<Long> IDS = List.of(
            257L, 258L, 259L, 272L, 277L, 273L, 274L, 275L, 276L, 513L, 513L, 514L, 515L, 522L, 516L, 517L, 518L, 519L,
            520L, 523L, 1024L);

    /** Reads flags, or an array that may name the filter, flags and options. */
    static Filter of(long givenId, Object arguments, long givenFlags) {
        long id = givenId;
        Object options = null;
        Object flags = arguments;
        if (arguments instanceof PhpArray array) {
            id = array.get("filter") == null ? id : Convert.toLong(array.get("filter"));
            options = array.get("options");
            flags = array.get("flags");
        }
        long bits = flags == null ? givenFlags : Convert.toLong(flags);
        if (flags != null
                && (bits & (FilterConstants.FILTER_REQUIRE_ARRAY | FilterConstants.FILTER_FORCE_ARRAY)) == 0) {
            bits |= FilterConstants.FILTER_REQUIRE_SCALAR;
        }
        Filter filter = new Filter(
                id, id == FilterConstants.FILTER_CALLBACK && options != null && flags == null ? 0 : bits, options);
        if (filter.has(FilterConstants.FILTER_NULL_ON_FAILURE) && filter.has(FilterConstants.FILTER_THROW_ON_FAILURE)) {
            throw Errors.argumentError(
                    Errors.activeFunction().equals("filter_input")
                            ? 4
                            : Errors.activeFunction().equals("filter_var") ? 3 : 2,
                    "cannot use both FILTER_NULL_ON_FAILURE and FILTER_THROW_ON_FAILURE");
        }
        return filter;
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    @Nullable
    Object option(String name) {
        return options instanceof PhpArray array ? array.get(name) : null;
    }

    /** Null when the option is absent or no string. */
    @Nullable
    String textOption(String name) {
        return option(name) instanceof PhpString text ? text.toString() : null;
    }

    boolean hasDefault() {
        return options instanceof PhpArray array && array.containsKey(PhpString.of("default"));
    }

    static PhpException failure(String message) {
        return Errors.exception("Filter\\FilterFailedException", message);
    }

    private @Nullable Object fail(String reason) {
        if (has(FilterConstants.FILTER_THROW_ON_FAILURE)) {
            throw failure("filter validation failed: " + reason);
        }
        return has(FilterConstants.FILTER_NULL_ON_FAILURE) ? null : false;
    }

    @Nullable
    Object apply(@Nullable Object value) {
        if (value instanceof PhpArray array) {
            return has(FilterConstants.FILTER_REQUIRE_SCALAR)
                    ? fail("not a scalar value (got an array)")
                    : applyToAll(array, new ArrayList<>());
        } else if (has(FilterConstants.FILTER_REQUIRE_ARRAY)) {
            return fail("not an array (got " + TypeNames.of(value) + ")");
        }
        Object result = applyToScalar(value);
        return has(FilterConstants.FILTER_FORCE_ARRAY) ? PhpArray.of(new Object[] {result}) : result;
    }

    private PhpArray applyToAll(PhpArray array, List<PhpArray> open) {
        if (open.contains(array)) {
            return array;
        }
        open.add(array);
        PhpArray results = Temporaries.hold(new PhpArray(array.size()));
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            Object result = array.valueAt(at) instanceof PhpArray inner
                    ? applyToAll(inner, open)
                    : applyToScalar(array.valueAt(at));
            if (array.elementAt(at) instanceof Reference shared) {
                shared.set(result);
                result = shared;
            }
            results.put(array.keyAt(at), result);
        }
        open.remove(open.size() - 1);
        return results;
    }

    private @Nullable Object applyToScalar(@Nullable Object value) {
        Object result;
        if (value instanceof PhpObject object && object.phpClass.magicToString == null) {
            result = fail("object of type " + object.phpClass.name + " has no __toString() method");
        } else {
            result = applyToText(Convert.toPhpString(value));
        }
        boolean failed = has(FilterConstants.FILTER_NULL_ON_FAILURE) ? result == null : Boolean.FALSE.equals(result);
        return failed && hasDefault() ? option("default") : result;
    }

    private @Nullable Object applyToText(PhpString text) {
        if (id == FilterConstants.FILTER_CALLBACK) {
            Callee callback = options == null ? null : Callables.resolveOrNull(options);
            if (callback == null) {
                throw Errors.typeError(Errors.activeFunction() + "(): Option must be a valid callback");
            }
            return callback.call(text);
        } else if (id > FilterConstants.FILTER_VALIDATE_DOMAIN || !IDS.contains(id)) {
            return Sanitizers.apply(this, text);
        }
        Object valid = Validators.apply(this, text);
        return valid != null
                ? valid
                : fail("filter " + NAMES.get(IDS.indexOf(id)) + " not satisfied by '" + text + "'");
    }
}
