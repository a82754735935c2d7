package org.jumbophp.runtime.ext.mbstring;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.ByteSearch;
import org.jumbophp.runtime.ext.standard.StringCase;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** The functions that find one text in another. They compare the two as UTF-8. */
public final class MbSearch {
    private static final int LAST = 1;
    private static final int ANY_CASE = 2;
    private static final int ERRORS_ALIKE = 4;

    private MbSearch() {}

    /** An error becomes a byte that is no part of UTF-8, so that it matches only another error. */
    private static PhpString comparable(Encoding encoding, PhpString string, int mode) {
        if (encoding == Encodings.UTF_8 && (mode & ANY_CASE) == 0 && (mode != ERRORS_ALIKE || string.isUtf8())) {
            return string;
        }
        if (encoding.extendsAscii() && string.isAscii()) {
            return (mode & ANY_CASE) == 0 ? string : StringCase.lower(string);
        }
        CodePoints text = encoding.decode(string);
        ByteBuilder result = new ByteBuilder(string.length());
        for (int i = 0; i < text.size(); i++) {
            int c = text.get(i);
            if (Character.isValidCodePoint(c)) {
                result.appendCodePoint((mode & ANY_CASE) == 0 ? c : MbCase.foldSimply(c));
            } else {
                result.append(0xFF);
            }
        }
        return result.finish();
    }

    private static @Nullable Long find(PhpString haystack, PhpString needle, long offset, Encoding encoding, int mode) {
        PhpString text = comparable(encoding, haystack, mode);
        PhpString wanted = comparable(encoding, needle, mode);
        int size = offset == 0 ? 0 : MbSlices.count(text, 0, text.length());
        if (offset > size || offset < -size) {
            throw Errors.argumentError(3, "must be contained in argument #1 ($haystack)");
        }
        int from = MbSlices.skip(Encodings.UTF_8, text, 0, offset < 0 ? size + offset : offset);
        int found;
        if ((mode & LAST) == 0) {
            found = ByteSearch.indexOf(text, wanted, from);
        } else if (offset >= 0) {
            found = ByteSearch.lastIndexOf(text, wanted, from, text.length());
        } else {
            found = ByteSearch.lastIndexOf(text, wanted, 0, Math.min(text.length(), from + wanted.length()));
        }
        return found < 0 ? null : Long.valueOf(MbSlices.count(text, 0, found));
    }

    private static @Nullable PhpString part(
            PhpString haystack, PhpString needle, boolean before, @Nullable String encoding, int mode) {
        Encoding chosen = Encodings.of(encoding, 4);
        Long found = find(haystack, needle, 0, chosen, mode);
        return found == null
                ? null
                : MbSlices.slice(chosen, haystack, before ? 0 : found, before ? found : Long.MAX_VALUE);
    }

    @Builtin(value = "mb_strpos", returns = "int|false")
    static @Nullable Long first(
            PhpString haystack,
            PhpString needle,
            @Default("0") long offset,
            @Default("null") @Nullable String encoding) {
        return find(haystack, needle, offset, Encodings.of(encoding, 4), 0);
    }

    @Builtin(value = "mb_strrpos", returns = "int|false")
    static @Nullable Long last(
            PhpString haystack,
            PhpString needle,
            @Default("0") long offset,
            @Default("null") @Nullable String encoding) {
        return find(haystack, needle, offset, Encodings.of(encoding, 4), LAST);
    }

    @Builtin(value = "mb_stripos", returns = "int|false")
    static @Nullable Long firstInAnyCase(
            PhpString haystack,
            PhpString needle,
            @Default("0") long offset,
            @Default("null") @Nullable String encoding) {
        return find(haystack, needle, offset, Encodings.of(encoding, 4), ANY_CASE);
    }

    @Builtin(value = "mb_strripos", returns = "int|false")
    static @Nullable Long lastInAnyCase(
            PhpString haystack,
            PhpString needle,
            @Default("0") long offset,
            @Default("null") @Nullable String encoding) {
        return find(haystack, needle, offset, Encodings.of(encoding, 4), LAST | ANY_CASE);
    }

    @Builtin(value = "mb_strstr", returns = "string|false")
    static @Nullable PhpString fromFirst(
            PhpString haystack,
            PhpString needle,
            @Default("false") boolean beforeNeedle,
            @Default("null") @Nullable String encoding) {
        return part(haystack, needle, beforeNeedle, encoding, 0);
    }

    @Builtin(value = "mb_strrchr", returns = "string|false")
    static @Nullable PhpString fromLast(
            PhpString haystack,
            PhpString needle,
            @Default("false") boolean beforeNeedle,
            @Default("null") @Nullable String encoding) {
        return part(haystack, needle, beforeNeedle, encoding, LAST);
    }

    @Builtin(value = "mb_stristr", returns = "string|false")
    static @Nullable PhpString fromFirstInAnyCase(
            PhpString haystack,
            PhpString needle,
            @Default("false") boolean beforeNeedle,
            @Default("null") @Nullable String encoding) {
        return part(haystack, needle, beforeNeedle, encoding, ANY_CASE);
    }

    @Builtin(value = "mb_strrichr", returns = "string|false")
    static @Nullable PhpString fromLastInAnyCase(
            PhpString haystack,
            PhpString needle,
            @Default("false") boolean beforeNeedle,
            @Default("null") @Nullable String encoding) {
        return part(haystack, needle, beforeNeedle, encoding, LAST | ANY_CASE);
    }

    @Builtin("mb_substr_count")
    static long count(PhpString haystack, PhpString needle, @Default("null") @Nullable String encoding) {
        Encoding chosen = Encodings.of(encoding, 3);
        PhpString text = comparable(chosen, haystack, ERRORS_ALIKE);
        PhpString wanted = comparable(chosen, needle, ERRORS_ALIKE);
        if (wanted.isEmpty()) {
            throw Errors.argumentError(2, "must not be empty");
        }
        long count = 0;
        for (int at = ByteSearch.indexOf(text, wanted, 0);
                at >= 0;
                at = ByteSearch.indexOf(text, wanted, at + wanted.length())) {
            count++;
        }
        return count;
    }
}
