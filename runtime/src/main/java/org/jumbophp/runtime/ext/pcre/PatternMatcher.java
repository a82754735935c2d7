package org.jumbophp.runtime.ext.pcre;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.regex.MatchLimitException;
import org.jumbophp.runtime.regex.Search;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;

/** Runs one pattern for a request: walks a subject's matches, records errors, and turns groups into PHP values. */
final class PatternMatcher {
    static final PhpString MARK = PhpString.of("MARK").freeze();

    final DelimitedPattern pattern;
    final Search search;
    /** The string that last named the pattern. */
    PhpString source = PhpString.EMPTY;

    private final PcreState state;
    private final boolean isUtf;
    private PhpString subject = PhpString.EMPTY;
    private boolean busy;
    private boolean failed;

    PatternMatcher(PcreState state, DelimitedPattern pattern) {
        this.state = state;
        this.pattern = pattern;
        isUtf = pattern.regex.isUtf();
        search = new Search(pattern.regex);
    }

    /** Whether a callback is running in the midst of its matches. */
    boolean isBusy() {
        return busy;
    }

    void setBusy(boolean busy) {
        this.busy = busy;
    }

    /** Whether an error ended the matches. */
    boolean failed() {
        return failed;
    }

    boolean fail(int error) {
        state.lastError = error;
        failed = true;
        return false;
    }

    /** Finds the first match in a subject. */
    boolean first(PhpString text, int offset) {
        subject = text;
        failed = false;
        state.lastError = PcreConstants.PREG_NO_ERROR;
        if (isUtf && !checkEncoding(offset)) {
            return false;
        }

        search.reset(text.bytes(), text.length());
        return find(offset);
    }

    boolean next() {
        return find(-1);
    }

    private boolean find(int offset) {
        try {
            return offset >= 0 ? search.find(offset) : search.findNext();
        } catch (MatchLimitException exceeded) {
            return fail(
                    switch (exceeded.limit) {
                        case STEPS -> PcreConstants.PREG_BACKTRACK_LIMIT_ERROR;
                        case DEPTH -> PcreConstants.PREG_RECURSION_LIMIT_ERROR;
                        case BOUNDS -> PcreConstants.PREG_INTERNAL_ERROR;
                        case STACK -> PcreConstants.PREG_JIT_STACKLIMIT_ERROR;
                    });
        }
    }

    /** Lets go of the subject, and returns whether all went well. */
    boolean finish() {
        subject = PhpString.EMPTY;
        search.release();
        return !failed;
    }

    private boolean checkEncoding(int offset) {
        if (offset > 0 && offset < subject.length() && Utf8.isContinuation(subject.byteAt(offset))) {
            return fail(PcreConstants.PREG_BAD_UTF8_OFFSET_ERROR);
        }
        return subject.isUtf8()
                || Utf8.validUntil(subject.bytes(), offset, subject.length()) == subject.length()
                || fail(PcreConstants.PREG_BAD_UTF8_ERROR);
    }

    static PhpArray withOffset(@Nullable PhpString text, long offset) {
        return PhpArray.wrap(new Object[] {text, offset}, 2);
    }

    /** One group of the match, in the form that the flags ask for. */
    @Nullable
    Object group(int group, int flags) {
        int end = search.end(group);
        int start = end < 0 ? -1 : search.start(group);
        PhpString text = end >= 0
                ? state.captures.cut(subject, start, end)
                : (flags & PcreConstants.PREG_UNMATCHED_AS_NULL) != 0 ? null : PhpString.EMPTY;
        return (flags & PcreConstants.PREG_OFFSET_CAPTURE) != 0 ? withOffset(text, start) : text;
    }

    /** The match as {@code preg_match} gives it. */
    PhpArray groups(int flags) {
        int count = (flags & PcreConstants.PREG_UNMATCHED_AS_NULL) != 0
                ? pattern.regex.groupCount() + 1
                : search.groupsUsed();
        if (flags == 0 && pattern.hasDistinctNames && search.mark() == null) {
            return namedTexts(count);
        }
        @Nullable Object[] values = new Object[count];
        for (int group = 0; group < count; group++) {
            values[group] = group(group, flags);
        }
        PhpArray groups = keyed(values, true);
        String mark = search.mark();
        if (mark != null) {
            groups.put(MARK, PhpString.of(mark));
        }
        return groups;
    }

    /** The usual case of {@link #keyed}, in which each name just stands before its group's number. */
    private PhpArray namedTexts(int count) {
        PhpArray shape = pattern.shape(count);
        @Nullable PhpString[] names = Objects.requireNonNull(pattern.names);
        @Nullable Object[] values = new Object[shape.size()];
        int at = 0;
        for (int group = 0; group < count; group++) {
            Object text = group(group, 0);
            values[at++] = text;
            if (names[group] != null) {
                values[at++] = text;
            }
        }
        return PhpArray.shapedLike(shape, values);
    }

    /** Puts a value for each group under its number, and under its name. */
    PhpArray keyed(@Nullable Object[] values, boolean prefersMatched) {
        if (pattern.names == null) {
            return PhpArray.wrap(values, values.length);
        }
        PhpArray shape = pattern.shape(values.length);
        PhpArray keyed = PhpArray.shapedLike(shape);
        for (int at = 0; at < shape.size(); at++) {
            int group = ((Long) Objects.requireNonNull(shape.valueAt(at))).intValue();
            keyed.setAt(
                    at,
                    values[prefersMatched && search.end(group) < 0 ? matchedNamesake(shape.nameAt(at), group) : group]);
        }
        return keyed;
    }

    /** Of the groups up to one that share a name: the last that took part, or else that one. */
    private int matchedNamesake(@Nullable PhpString name, int last) {
        for (int group = last - 1; name != null && group > 0; group--) {
            if (search.end(group) >= 0 && name.equals(Objects.requireNonNull(pattern.names)[group])) {
                return group;
            }
        }
        return last;
    }
}
