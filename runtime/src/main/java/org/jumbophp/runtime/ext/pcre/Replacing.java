package org.jumbophp.runtime.ext.pcre;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.regex.Search;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** One call of a function that replaces matches. A replacement is a template, an array of them, or a Callee. */
public final class Replacing {
    private final Request request;
    private final long limit;
    private final int flags;
    private long total;

    private Replacing(Request request, long limit, long flags) {
        this.request = request;
        this.limit = limit < 0 ? Long.MAX_VALUE : limit;
        this.flags = (int) flags;
    }

    @Builtin(value = "preg_replace", returns = "array|string|null")
    static @Nullable Object replace(
            Request request,
            @Type("array|string") Object pattern,
            @Type("array|string") Object replacement,
            @Type("array|string") Object subject,
            @Default("-1") long limit,
            @Default("null") @Nullable Reference count) {
        return new Replacing(request, limit, 0).run(pattern, replacement, subject, false, count);
    }

    @Builtin(value = "preg_filter", returns = "array|string|null")
    static @Nullable Object filter(
            Request request,
            @Type("array|string") Object pattern,
            @Type("array|string") Object replacement,
            @Type("array|string") Object subject,
            @Default("-1") long limit,
            @Default("null") @Nullable Reference count) {
        return new Replacing(request, limit, 0).run(pattern, replacement, subject, true, count);
    }

    @Builtin(value = "preg_replace_callback", returns = "array|string|null")
    static @Nullable Object replaceCallback(
            Request request,
            @Type("array|string") Object pattern,
            Callee callback,
            @Type("array|string") Object subject,
            @Default("-1") long limit,
            @Default("null") @Nullable Reference count,
            @Default("0") long flags) {
        return new Replacing(request, limit, flags).run(pattern, callback, subject, false, count);
    }

    @Builtin(value = "preg_replace_callback_array", returns = "array|string|null")
    static @Nullable Object replaceCallbacks(
            Request request,
            PhpArray pattern,
            @Type("array|string") Object subject,
            @Default("-1") long limit,
            @Default("null") @Nullable Reference count,
            @Default("0") long flags) {
        Replacing replacing = new Replacing(request, limit, flags);
        Object result = subject;
        for (int at = pattern.first(); at >= 0 && result != null; at = pattern.next(at)) {
            PhpString source = pattern.nameAt(at);
            if (source == null) {
                throw Errors.argumentError(1, "must contain only string patterns as keys");
            }
            Callee callback = Callables.resolveOrNull(pattern.valueAt(at));
            if (callback == null) {
                throw Errors.argumentTypeError(1, "must contain only valid callbacks");
            }
            result = replacing.run(source, callback, result, false, null);
        }
        if (count != null && result != null) {
            count.set(replacing.total);
        }
        return result;
    }

    private @Nullable Object run(
            Object patterns, Object replacement, Object subjects, boolean dropsUnchanged, @Nullable Reference count) {
        if (replacement instanceof PhpArray && !(patterns instanceof PhpArray)) {
            throw Errors.argumentTypeError(
                    1, "must be of type array when argument #2 ($replacement) is an array, string given");
        }
        Object result;
        if (subjects instanceof PhpArray array) {
            PhpArray results = Temporaries.hold(new PhpArray(array.size()));
            for (int at = array.first(); at >= 0; at = array.next(at)) {
                long before = total;
                PhpString replaced = replaceEach(patterns, replacement, Convert.toPhpString(array.valueAt(at)));
                if (replaced != null && (total > before || !dropsUnchanged)) {
                    results.put(array.keyAt(at), replaced);
                }
            }
            result = results;
        } else {
            result = replaceEach(patterns, replacement, (PhpString) subjects);
            result = total > 0 || !dropsUnchanged ? result : null;
        }
        if (count != null) {
            count.set(total);
        }
        return result;
    }

    private @Nullable PhpString replaceEach(Object patterns, Object replacement, PhpString subject) {
        if (!(patterns instanceof PhpArray sources)) {
            return replaceMatches((PhpString) patterns, replacement, subject);
        }
        PhpString result = subject;
        int templateAt = replacement instanceof PhpArray templates ? templates.first() : -1;
        for (int at = sources.first(); at >= 0 && result != null; at = sources.next(at)) {
            PhpString source = Convert.toPhpString(sources.valueAt(at));
            Object current = replacement;
            if (replacement instanceof PhpArray templates) {
                current = templateAt < 0 ? PhpString.EMPTY : Convert.toPhpString(templates.valueAt(templateAt));
                templateAt = templateAt < 0 ? -1 : templates.next(templateAt);
            }
            result = replaceMatches(source, current, result);
        }
        return result;
    }

    private @Nullable PhpString replaceMatches(PhpString source, Object replacement, PhpString subject) {
        PatternMatcher matcher = PcreState.matcher(request, source);
        if (matcher == null) {
            return null;
        } else if (!matcher.first(replacement instanceof Callee ? subject.freeze() : subject, 0) || limit == 0) {
            return matcher.finish() ? subject : null;
        }
        ByteBuilder result = new ByteBuilder(subject.length());
        Search search = matcher.search;
        int last = 0;
        long left = limit;
        // After an exception the matcher stays busy, and the next call makes another.
        matcher.setBusy(true);
        do {
            total++;
            result.append(subject, last, Math.max(last, search.start(0)));
            last = search.end(0);
            if (replacement instanceof Callee callback) {
                result.append(call(callback, matcher.groups(flags)));
            } else {
                expand((PhpString) replacement, subject, search, result);
            }
        } while (--left > 0 && matcher.next());
        matcher.setBusy(false);
        result.append(subject, last, subject.length());
        PhpString replaced = result.finish();
        return matcher.finish() ? replaced : null;
    }

    private PhpString call(Callee callback, PhpArray groups) {
        Object value = null;
        Counts.retain(groups);
        try {
            value = callback.callOwned(Frame.top(), groups);
            return Convert.toPhpString(value);
        } finally {
            Counts.release(groups);
            Counts.release(value);
        }
    }

    private static int peek(PhpString template, int at) {
        return at < template.length() ? template.byteAt(at) : -1;
    }

    /** Writes a template with its {@code \1}, {@code $1} and <code>${1}</code> filled in. */
    private static void expand(PhpString template, PhpString subject, Search search, ByteBuilder result) {
        int at = 0;
        while (at < template.length()) {
            int c = template.byteAt(at++);
            if (c != '\\' && c != '$') {
                result.append(c);
                continue;
            }
            int next = peek(template, at);
            boolean isBraced = c == '$' && next == '{';
            int digits = isBraced ? at + 1 : at;
            int end = digits;
            int group = 0;
            while (end < digits + 2 && peek(template, end) >= '0' && peek(template, end) <= '9') {
                group = group * 10 + template.byteAt(end++) - '0';
            }
            if (c == '\\' && (next == '\\' || next == '$')) {
                result.append(next);
                at++;
            } else if (end == digits || (isBraced && peek(template, end) != '}')) {
                result.append(c);
            } else {
                if (group < search.groupsUsed() && search.end(group) >= 0) {
                    result.append(subject, search.start(group), search.end(group));
                }
                at = isBraced ? end + 1 : end;
            }
        }
    }
}
