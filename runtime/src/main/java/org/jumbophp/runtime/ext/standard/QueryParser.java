package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.ElementPlace;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Reads query strings and form fields, whose names may nest with brackets, into arrays. */
public final class QueryParser {
    private QueryParser() {}

    @Builtin("parse_str")
    static void parseInto(Request request, PhpString string, Reference result) {
        result.set(PhpArray.EMPTY);
        int nul = string.indexOf(0, 0);
        result.set(parse(
                request, nul < 0 ? string : string.substring(0, nul), request.core.string("arg_separator.input")));
    }

    /** A new array of the pairs, which any one of the separators divides. */
    public static PhpArray parse(Request request, PhpString query, String separators) {
        PhpArray result = new PhpArray();
        long limit = request.core.number("max_input_vars");
        long maxDepth = maxDepth(request);
        PhpString dividers = PhpString.of(separators);
        long count = 0;
        int start = 0;
        while (start < query.length()) {
            int end = StringSearch.firstOf(query, dividers, start, query.length());
            int equals = ByteWords.indexOf(query.bytes(), '=', start, end);
            if (end > start) {
                if (++count > limit) {
                    Errors.warning("Input variables exceeded " + limit
                            + ". To increase the limit change max_input_vars in php.ini.");
                    break;
                }
                PhpString value =
                        equals == end ? PhpString.EMPTY : UrlEncoding.decodeForm(query.substring(equals + 1, end));
                register(
                        request,
                        result,
                        UrlEncoding.decodeForm(query.substring(start, equals)).toString(),
                        value,
                        true,
                        maxDepth);
            }
            start = end + 1;
        }
        return result;
    }

    /** Stores one field in an array that nothing shares. Cookies do not replace an earlier field of the same name. */
    public static void register(Request request, PhpArray target, String field, Object value, boolean replaces) {
        register(request, target, field, value, replaces, maxDepth(request));
    }

    private static long maxDepth(Request request) {
        return request.core.number("max_input_nesting_level");
    }

    private static void register(
            Request request, PhpArray target, String field, Object value, boolean replaces, long maxDepth) {
        String name = Names.printable(field);
        int start = 0;
        while (name.startsWith(" ", start)) {
            start++;
        }
        int bracket = name.indexOf('[', start);
        if (bracket == start || start == name.length()) {
            return;
        }
        boolean nests = bracket >= 0 && name.indexOf(']', bracket) >= 0;
        String base = name.substring(start, nests ? bracket : name.length())
                .replace(' ', '_')
                .replace('.', '_')
                .replace('[', '_');
        PhpArray table = target;
        String key = base;
        for (int depth = 1; nests && name.startsWith("[", bracket); depth++) {
            if (depth > maxDepth) {
                target.remove(PhpString.of(base));
                if (!request.core.flag("display_errors")) {
                    Errors.warning("Input variable nesting level exceeded " + (depth - 1)
                            + ". To increase the limit change max_input_nesting_level in php.ini.");
                }
                return;
            }
            int close = name.indexOf(']', bracket);
            if (close < 0) {
                break;
            }
            if (isForged(key, name, start)) {
                return;
            }
            table = descend(table, key);
            boolean appends = close == bracket + 1 || (close == bracket + 2 && Ascii.isSpace(name.charAt(bracket + 1)));
            key = appends ? null : name.substring(bracket + 1, close);
            bracket = close + 1;
        }
        if (key == null) {
            table.append(value);
        } else if (!isForged(key, name, start)
                && (replaces || table != target || !table.containsKey(PhpString.of(key)))) {
            table.put(key, value);
        }
    }

    /** Browsers protect cookies with these prefixes, so no other name may turn into one. */
    private static boolean isForged(@Nullable String key, String name, int start) {
        return key != null
                && ((key.startsWith("__Host-") && !name.startsWith("__Host-", start))
                        || (key.startsWith("__Secure-") && !name.startsWith("__Secure-", start)));
    }

    private static PhpArray descend(PhpArray table, @Nullable String key) {
        int position = key == null ? -1 : table.find(PhpString.of(key));
        if (position >= 0 && table.valueAt(position) instanceof PhpArray) {
            return new ElementPlace(table, position).writableArray();
        }
        PhpArray inner = new PhpArray();
        if (key == null) {
            table.append(inner);
        } else {
            table.put(key, inner);
        }
        return inner;
    }
}
