package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Replaces parts of strings. */
public final class StringReplacement {
    private static final String TEXTS = "array|string";

    private final boolean ignoresCase;
    private long count;

    private StringReplacement(boolean ignoresCase) {
        this.ignoresCase = ignoresCase;
    }

    @Builtin(value = "str_replace", returns = TEXTS)
    static Object replace(
            @Type(TEXTS) Object search,
            @Type(TEXTS) Object replace,
            @Type(TEXTS) Object subject,
            @Default("null") @Nullable Reference count) {
        return new StringReplacement(false).inSubjects(search, replace, subject, count);
    }

    @Builtin(value = "str_ireplace", returns = TEXTS)
    static Object replaceIgnoringCase(
            @Type(TEXTS) Object search,
            @Type(TEXTS) Object replace,
            @Type(TEXTS) Object subject,
            @Default("null") @Nullable Reference count) {
        return new StringReplacement(true).inSubjects(search, replace, subject, count);
    }

    public static PhpString replaceAll(PhpString subject, PhpString search, PhpString replacement) {
        return new StringReplacement(false).replaceOne(subject, search, replacement);
    }

    private Object inSubjects(Object search, Object replace, Object subject, @Nullable Reference counter) {
        if (search instanceof PhpString && replace instanceof PhpArray) {
            throw Errors.argumentTypeError(2, "must be of type string when argument #1 ($search) is a string");
        }
        Object result;
        if (subject instanceof PhpArray subjects) {
            PhpArray results = new PhpArray(subjects.size());
            for (int at = subjects.first(); at >= 0; at = subjects.next(at)) {
                results.put(subjects.keyAt(at), inSubject(search, replace, Convert.toPhpString(subjects.valueAt(at))));
            }
            result = results;
        } else {
            result = inSubject(search, replace, (PhpString) subject);
        }
        if (counter != null) {
            counter.set(count);
        }
        return result;
    }

    private PhpString inSubject(Object search, Object replace, PhpString subject) {
        if (!(search instanceof PhpArray searches)) {
            return replaceOne(subject, (PhpString) search, (PhpString) replace);
        }
        PhpString result = subject;
        int next = replace instanceof PhpArray replacements ? replacements.first() : -1;
        for (int at = searches.first(); at >= 0 && !result.isEmpty(); at = searches.next(at)) {
            PhpString needle = Convert.toPhpString(searches.valueAt(at));
            PhpString replacement = replace instanceof PhpString same ? same : PhpString.EMPTY;
            if (next >= 0) {
                replacement = Convert.toPhpString(((PhpArray) replace).valueAt(next));
                next = ((PhpArray) replace).next(next);
            }
            result = replaceOne(result, needle, replacement);
        }
        return result;
    }

    private PhpString replaceOne(PhpString subject, PhpString search, PhpString replacement) {
        PhpString haystack = ignoresCase ? StringCase.lower(subject) : subject;
        PhpString needle = ignoresCase ? StringCase.lower(search) : search;
        int found = needle.isEmpty() ? -1 : ByteSearch.indexOf(haystack, needle, 0);
        if (found < 0) {
            return subject;
        }
        if (needle.length() == replacement.length()) {
            byte[] changed = subject.toByteArray();
            for (; found >= 0; found = ByteSearch.indexOf(haystack, needle, found + needle.length())) {
                System.arraycopy(replacement.bytes(), 0, changed, found, needle.length());
                count++;
            }
            return PhpString.wrap(changed);
        }
        ByteBuilder out = new ByteBuilder((long) subject.length() + replacement.length());
        int copied = 0;
        for (; found >= 0; found = ByteSearch.indexOf(haystack, needle, copied)) {
            out.append(subject, copied, found).append(replacement);
            copied = found + needle.length();
            count++;
        }
        return out.append(subject, copied, subject.length()).finish();
    }

    @Builtin(value = "substr_replace", returns = TEXTS)
    static Object replaceRange(
            @Type(TEXTS) Object string,
            @Type(TEXTS) Object replace,
            @Type("array|int") Object offset,
            @Type("array|int") @Default("null") @Nullable Object length) {
        Supply replacements = new Supply(replace, PhpString.EMPTY);
        if (!(string instanceof PhpArray strings)) {
            if (offset instanceof PhpArray || length instanceof PhpArray) {
                int number = offset instanceof PhpArray ? 3 : 4;
                throw Errors.argumentTypeError(number, "cannot be an array when working on a single string");
            }
            return splice((PhpString) string, (Long) offset, (Long) length, replacements);
        }
        Supply offsets = new Supply(offset, 0L);
        Supply lengths = new Supply(length, Long.MAX_VALUE);
        PhpArray results = new PhpArray();
        for (int at = strings.first(); at >= 0; at = strings.next(at)) {
            PhpString subject = Convert.toPhpString(strings.valueAt(at));
            long start = Convert.toLong(offsets.next());
            long size = length == null ? Long.MAX_VALUE : Convert.toLong(lengths.next());
            results.put(strings.keyAt(at), splice(subject, start, size, replacements));
        }
        return results;
    }

    private static PhpString splice(PhpString subject, long offset, @Nullable Long length, Supply replacements) {
        int start = Slices.start(subject.length(), offset);
        int end = Slices.end(subject.length(), start, length);
        PhpString replacement = Convert.toPhpString(replacements.next());
        byte[] result = PhpString.allocate((long) subject.length() - (end - start) + replacement.length());
        System.arraycopy(subject.bytes(), 0, result, 0, start);
        System.arraycopy(replacement.bytes(), 0, result, start, replacement.length());
        System.arraycopy(subject.bytes(), end, result, start + replacement.length(), subject.length() - end);
        return PhpString.wrap(result);
    }

    /** An argument that is one value for every subject, or an array with one for each. */
    private static final class Supply {
        private final @Nullable Object argument;
        private final Object whenExhausted;
        private int position = -1;

        Supply(@Nullable Object argument, Object whenExhausted) {
            this.argument = argument;
            this.whenExhausted = whenExhausted;
        }

        @Nullable
        Object next() {
            if (!(argument instanceof PhpArray array)) {
                return argument;
            } else if (array.next(position) < 0) {
                return whenExhausted;
            }
            position = array.next(position);
            return array.valueAt(position);
        }
    }
}
