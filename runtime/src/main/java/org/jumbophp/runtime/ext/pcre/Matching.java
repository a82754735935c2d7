package org.jumbophp.runtime.ext.pcre;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.regex.Search;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** The functions that find, filter and split. */
public final class Matching {
    private static final int ORDER_BITS = 0xFF;

    private Matching() {}

    @Builtin(value = "preg_match", returns = "int|false")
    public static @Nullable Long match(
            Request request,
            PhpString pattern,
            PhpString subject,
            @Default("null") @Nullable Reference matches,
            @Default("0") long flags,
            @Default("0") long offset) {
        PatternMatcher matcher = PcreState.matcher(request, pattern);
        if (matcher == null) {
            return null;
        } else if ((flags & ORDER_BITS) != 0) {
            throw badFlags();
        }
        boolean found = first(matcher, subject, offset);
        PhpArray groups = matches == null ? null : found ? matcher.groups((int) flags) : noMatch(matcher);
        boolean succeeded = matcher.finish();
        if (matches != null) {
            matches.set(groups);
        }
        return succeeded ? Long.valueOf(found ? 1 : 0) : null;
    }

    private static PhpArray noMatch(PatternMatcher matcher) {
        String mark = matcher.failed() ? null : matcher.search.mark();
        if (mark == null) {
            return PhpArray.EMPTY;
        }
        PhpArray marked = new PhpArray();
        marked.put(PatternMatcher.MARK, PhpString.of(mark));
        return marked;
    }

    private static PhpException badFlags() {
        return Errors.argumentError(4, "must be a PREG_* constant");
    }

    private static boolean first(PatternMatcher matcher, PhpString subject, long offset) {
        if (offset == Long.MIN_VALUE) {
            throw Errors.argumentError(5, "must be greater than " + Long.MIN_VALUE);
        } else if (offset > subject.length()) {
            return matcher.fail(PcreConstants.PREG_INTERNAL_ERROR);
        }
        return matcher.first(subject, (int) (offset < 0 ? Math.max(0, subject.length() + offset) : offset));
    }

    @Builtin(value = "preg_match_all", returns = "int|false")
    public static @Nullable Long matchAll(
            Request request,
            PhpString pattern,
            PhpString subject,
            @Default("null") @Nullable Reference matches,
            @Default("0") long flags,
            @Default("0") long offset) {
        PatternMatcher matcher = PcreState.matcher(request, pattern);
        long order = flags & ORDER_BITS;
        if (matcher == null) {
            return null;
        } else if (order > PcreConstants.PREG_SET_ORDER) {
            throw badFlags();
        }
        boolean bySet = order == PcreConstants.PREG_SET_ORDER;
        PhpArray[] lists = new PhpArray[matches == null ? 0 : bySet ? 1 : matcher.pattern.regex.groupCount() + 1];
        for (int i = 0; i < lists.length; i++) {
            lists[i] = new PhpArray();
        }
        PhpArray marks = null;
        long count = 0;
        for (boolean found = first(matcher, subject, offset); found; found = matcher.next()) {
            for (int i = 0; i < lists.length; i++) {
                lists[i].append(bySet ? matcher.groups((int) flags) : matcher.group(i, (int) flags));
            }
            String mark = bySet ? null : matcher.search.mark();
            if (mark != null) {
                marks = marks == null ? new PhpArray() : marks;
                marks.put(count, PhpString.of(mark));
            }
            count++;
        }
        boolean succeeded = matcher.finish();
        if (matches != null) {
            PhpArray all = bySet ? lists[0] : matcher.keyed(Arrays.copyOf(lists, lists.length, Object[].class), false);
            if (marks != null) {
                all.put(PatternMatcher.MARK, marks);
            }
            matches.set(offset > subject.length() ? PhpArray.EMPTY : all);
        }
        return succeeded ? count : null;
    }

    @Builtin(value = "preg_split", returns = "array|false")
    static @Nullable PhpArray split(
            Request request,
            PhpString pattern,
            PhpString subject,
            @Default("-1") long limit,
            @Default("0") long flags) {
        PatternMatcher matcher = PcreState.matcher(request, pattern);
        if (matcher == null) {
            return null;
        }
        Search search = matcher.search;
        PhpArray pieces = new PhpArray();
        long left = limit == 0 || limit == -1 ? Long.MAX_VALUE : limit;
        int last = 0;
        boolean found = matcher.first(left > 1 ? subject : PhpString.EMPTY, 0);
        for (; found && left > 1; found = left > 1 && matcher.next()) {
            left -= addPiece(pieces, subject, last, search.start(0), flags) ? 1 : 0;
            int groups = (flags & PcreConstants.PREG_SPLIT_DELIM_CAPTURE) != 0 ? search.groupsUsed() : 0;
            for (int group = 1; group < groups; group++) {
                addPiece(pieces, subject, search.start(group), search.end(group), flags);
            }
            last = search.end(0);
        }
        addPiece(pieces, subject, last, subject.length(), flags);
        return matcher.finish() ? pieces : null;
    }

    private static boolean addPiece(PhpArray pieces, PhpString subject, int start, int end, long flags) {
        if (start >= end && (flags & PcreConstants.PREG_SPLIT_NO_EMPTY) != 0) {
            return false;
        }
        PhpString piece = start >= end ? PhpString.EMPTY : subject.substring(start, end);
        return pieces.append(
                (flags & PcreConstants.PREG_SPLIT_OFFSET_CAPTURE) != 0
                        ? PatternMatcher.withOffset(piece, start)
                        : piece);
    }

    @Builtin(value = "preg_grep", returns = "array|false")
    static @Nullable PhpArray grep(Request request, PhpString pattern, PhpArray array, @Default("0") long flags) {
        PatternMatcher matcher = PcreState.matcher(request, pattern);
        if (matcher == null) {
            return null;
        }
        PcreState.CURRENT.get(request).lastError = PcreConstants.PREG_NO_ERROR;
        PhpArray kept = Temporaries.hold(new PhpArray());
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            boolean found = matcher.first(Convert.toPhpString(array.valueAt(at)), 0);
            if (!matcher.finish()) {
                break;
            } else if (found == ((flags & PcreConstants.PREG_GREP_INVERT) == 0)) {
                kept.put(array.keyAt(at), array.elementAt(at));
            }
        }
        return kept;
    }

    @Builtin(value = "preg_quote")
    static PhpString quote(PhpString str, @Default("null") @Nullable PhpString delimiter) {
        int extra = delimiter == null || delimiter.isEmpty() ? -1 : delimiter.byteAt(0);
        ByteBuilder quoted = new ByteBuilder(str.length() + 8L);
        for (int at = 0; at < str.length(); at++) {
            int c = str.byteAt(at);
            switch (c) {
                case 0 -> quoted.append("\\000");
                case '.',
                        '\\',
                        '+',
                        '*',
                        '?',
                        '[',
                        '^',
                        '$',
                        '(',
                        ')',
                        '{',
                        '}',
                        '=',
                        '!',
                        '>',
                        '<',
                        '|',
                        ':',
                        '-',
                        '#',
                        ']' -> quoted.append('\\').append(c);
                default -> (c == extra ? quoted.append('\\') : quoted).append(c);
            }
        }
        return quoted.finish();
    }

    @Builtin("preg_last_error")
    static long lastError(Request request) {
        return PcreState.CURRENT.get(request).lastError;
    }

    @Builtin("preg_last_error_msg")
    static String lastErrorMessage(Request request) {
        return switch (PcreState.CURRENT.get(request).lastError) {
            case PcreConstants.PREG_NO_ERROR -> "No error";
            case PcreConstants.PREG_BACKTRACK_LIMIT_ERROR -> "Backtrack limit exhausted";
            case PcreConstants.PREG_RECURSION_LIMIT_ERROR -> "Recursion limit exhausted";
            case PcreConstants.PREG_BAD_UTF8_ERROR -> "Malformed UTF-8 characters, possibly incorrectly encoded";
            case PcreConstants.PREG_BAD_UTF8_OFFSET_ERROR ->
                "The offset did not correspond to the beginning of a valid UTF-8 code point";
            case PcreConstants.PREG_JIT_STACKLIMIT_ERROR -> "JIT stack limit exhausted";
            default -> "Internal error";
        };
    }
}
