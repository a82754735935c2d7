package org.jumbophp.runtime.ext.intl;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.Normalizer2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Utf8;

/** The functions that count in grapheme clusters. */
public final class Graphemes {
    private Graphemes() {}

    private static @Nullable List<String> split(PhpString string) {
        String text = IntlState.decode(string);
        if (text == null) {
            return null;
        }
        boolean isPlain = text.length() == string.length() && text.indexOf('\r') < 0;
        List<String> clusters = new ArrayList<>();
        BreakIterator breaks = isPlain ? null : BreakIterator.getCharacterInstance();
        if (breaks != null) {
            breaks.setText(text);
        }
        for (int start = 0; start < text.length(); ) {
            int end = breaks == null ? start + 1 : breaks.next();
            clusters.add(text.substring(start, end));
            start = end;
        }
        return clusters;
    }

    private static PhpString join(List<String> clusters) {
        return PhpString.ofUtf8(String.join("", clusters));
    }

    @Builtin(value = "grapheme_strlen", returns = "int|false|null")
    static @Nullable Object length(PhpString string) {
        List<String> clusters = split(string);
        return clusters == null ? null : Long.valueOf(clusters.size());
    }

    @Builtin(value = "grapheme_substr", returns = "string|false")
    static @Nullable PhpString substring(
            PhpString string, long offset, @Default("null") @Nullable Long length, @Default("\"\"") String locale) {
        List<String> clusters = split(string);
        long size = clusters == null ? 0 : clusters.size();
        long from = offset < 0 ? Math.max(0, size + offset) : Math.min(size, offset);
        long to = length == null
                ? size
                : length < 0 ? Math.max(from, size + length) : from + Math.min(length, size - from);
        return clusters == null ? null : join(clusters.subList((int) from, (int) to));
    }

    @Builtin(value = "grapheme_str_split", returns = "array|false")
    static @Nullable PhpArray pieces(PhpString string, @Default("1") long length) {
        if (length <= 0 || length > 0x3FFF_FFFF) {
            throw Errors.argumentError(2, "must be greater than 0 and less than or equal to 1073741823");
        }
        List<String> clusters = split(string);
        PhpArray pieces = new PhpArray();
        for (long at = 0; clusters != null && at < clusters.size(); at += length) {
            pieces.append(join(clusters.subList((int) at, (int) Math.min(clusters.size(), at + length))));
        }
        return clusters == null ? null : pieces;
    }

    private static @Nullable List<String> comparable(PhpString string, boolean anyCase) {
        List<String> clusters = split(string);
        if (clusters != null) {
            clusters.replaceAll(cluster ->
                    Normalizer2.getNFDInstance().normalize(anyCase ? UCharacter.foldCase(cluster, true) : cluster));
        }
        return clusters;
    }

    private static @Nullable Long find(
            PhpString haystack, PhpString needle, long offset, boolean anyCase, boolean last) {
        List<String> text = comparable(haystack, anyCase);
        List<String> wanted = comparable(needle, anyCase);
        if (text == null || wanted == null) {
            return null;
        } else if (offset > text.size() || offset < -text.size()) {
            throw Errors.argumentError(3, "must be contained in argument #1 ($haystack)");
        }
        int position = (int) (offset < 0 ? text.size() + offset : offset);
        int from = last && offset < 0 ? 0 : position;
        List<String> range =
                text.subList(from, last && offset < 0 ? Math.min(text.size(), position + wanted.size()) : text.size());
        int found = last ? Collections.lastIndexOfSubList(range, wanted) : Collections.indexOfSubList(range, wanted);
        return found < 0 ? null : Long.valueOf((long) from + found);
    }

    @Builtin(value = "grapheme_strpos", returns = "int|false")
    static @Nullable Long first(
            PhpString haystack, PhpString needle, @Default("0") long offset, @Default("\"\"") String locale) {
        return find(haystack, needle, offset, false, false);
    }

    @Builtin(value = "grapheme_stripos", returns = "int|false")
    static @Nullable Long firstInAnyCase(
            PhpString haystack, PhpString needle, @Default("0") long offset, @Default("\"\"") String locale) {
        return find(haystack, needle, offset, true, false);
    }

    @Builtin(value = "grapheme_strrpos", returns = "int|false")
    static @Nullable Long last(
            PhpString haystack, PhpString needle, @Default("0") long offset, @Default("\"\"") String locale) {
        return find(haystack, needle, offset, false, true);
    }

    @Builtin(value = "grapheme_strripos", returns = "int|false")
    static @Nullable Long lastInAnyCase(
            PhpString haystack, PhpString needle, @Default("0") long offset, @Default("\"\"") String locale) {
        return find(haystack, needle, offset, true, true);
    }

    private static @Nullable PhpString part(PhpString haystack, @Nullable Long found, boolean before) {
        return found == null ? null : substring(haystack, before ? 0 : found, before ? found : null, "");
    }

    @Builtin(value = "grapheme_strstr", returns = "string|false")
    static @Nullable PhpString fromFirst(
            PhpString haystack,
            PhpString needle,
            @Named("beforeNeedle") @Default("false") boolean before,
            @Default("\"\"") String locale) {
        return part(haystack, first(haystack, needle, 0, locale), before);
    }

    @Builtin(value = "grapheme_stristr", returns = "string|false")
    static @Nullable PhpString fromFirstInAnyCase(
            PhpString haystack,
            PhpString needle,
            @Named("beforeNeedle") @Default("false") boolean before,
            @Default("\"\"") String locale) {
        return part(haystack, firstInAnyCase(haystack, needle, 0, locale), before);
    }

    @Builtin(value = "grapheme_extract", returns = "string|false")
    static @Nullable PhpString extract(
            PhpString haystack,
            long size,
            @Default("GRAPHEME_EXTR_COUNT") long type,
            @Default("0") long offset,
            @Default("null") @Nullable Reference next) {
        long start = offset < 0 ? haystack.length() + offset : offset;
        if (size < 0) {
            throw Errors.argumentError(2, "must be greater than or equal to 0");
        } else if (start < 0 || start >= haystack.length()) {
            return null;
        }
        int from = (int) start;
        while (from < haystack.length() && Utf8.isContinuation(haystack.byteAt(from))) {
            from++;
        }
        int end = from;
        long left = size;
        for (String cluster : Objects.requireNonNullElse(split(haystack.substring(from)), List.<String>of())) {
            int bytes = PhpString.ofUtf8(cluster).length();
            left -= type == IntlConstants.GRAPHEME_EXTR_COUNT
                    ? 1
                    : type == IntlConstants.GRAPHEME_EXTR_MAXBYTES
                            ? bytes
                            : cluster.codePoints().count();
            end += left < 0 ? 0 : bytes;
        }
        if (next != null) {
            next.set((long) end);
        }
        return haystack.substring(from, end);
    }
}
