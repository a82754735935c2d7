package org.jumbophp.runtime.ext.standard;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Arguments;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;

/** Writes nested data as a query string. */
final class QueryBuilder {
    @Constant
    static final int PHP_QUERY_RFC1738 = 1;

    @Constant
    static final int PHP_QUERY_RFC3986 = 2;

    private static final int MAX_DEPTH = 10_000;

    private final ByteBuilder out = new ByteBuilder();
    private final Set<Object> entered = Collections.newSetFromMap(new IdentityHashMap<>(4));
    private final String separator;
    private final String numericPrefix;
    private final boolean raw;

    private QueryBuilder(String separator, String numericPrefix, boolean raw) {
        this.separator = separator;
        this.numericPrefix = numericPrefix;
        this.raw = raw;
    }

    @Builtin("http_build_query")
    static PhpString build(
            Request request,
            @Type(value = "object|array", checked = false) @Nullable Object data,
            @Default("\"\"") String numericPrefix,
            @Default("null") @Nullable String argSeparator,
            @Default("PHP_QUERY_RFC1738") long encodingType) {
        if (data instanceof PhpObject object && object.phpClass.isEnum()) {
            throw Errors.argumentTypeError(1, "must not be an enum, " + object.phpClass + " given");
        } else if (!(data instanceof PhpObject || data instanceof PhpArray)) {
            throw Arguments.mismatch(0, "array", data);
        }
        String separator = argSeparator != null ? argSeparator : request.core.string("arg_separator.output");
        QueryBuilder builder = new QueryBuilder(separator, numericPrefix, encodingType == PHP_QUERY_RFC3986);
        builder.writeAll(data, null);
        return builder.out.finish();
    }

    private void writeAll(Object container, @Nullable String prefix) {
        if (!entered.add(container)) {
            return;
        } else if (entered.size() > MAX_DEPTH) {
            throw Errors.error("Maximum call stack size reached.");
        }
        PhpArray table = container instanceof PhpObject object
                ? Temporaries.hold(object.visibleProperties(Frame.currentScope()))
                : (PhpArray) container;
        for (int at = table.first(); at >= 0; at = table.next(at)) {
            PhpString name = table.nameAt(at);
            String key = name != null
                    ? UrlEncoding.encode(name, raw).toString()
                    : (prefix == null ? numericPrefix : "") + table.numberAt(at);
            write(prefix == null ? key : prefix + "%5B" + key + "%5D", table.valueAt(at));
        }
        entered.remove(container);
    }

    private void write(String key, @Nullable Object value) {
        if (value instanceof PhpObject object && object.phpClass.isEnum()) {
            if (!object.isInstanceOf("BackedEnum")) {
                throw Errors.valueError("Unbacked enum " + object.phpClass + " cannot be converted to a string");
            }
            write(key, object.getDeclared("value"));
        } else if (value instanceof PhpObject || value instanceof PhpArray) {
            writeAll(value, key);
        } else if (value != null && !(value instanceof PhpResource)) {
            PhpString text = Boolean.FALSE.equals(value) ? PhpString.ofByte('0') : Convert.toPhpString(value);
            out.append(out.isEmpty() ? "" : separator).append(key).append('=').append(UrlEncoding.encode(text, raw));
        }
    }
}
